import type { Diagnostic } from '../explanation.ts';

/** What is wrong with one rule. */
export interface Mistake {
  code: string;
  severity: Diagnostic['severity'];
  /** Completes a sentence that begins with the rule. */
  says: string;
  claim: string;
  /** The rule that was meant. */
  replacement?: string;
  /** A rule to add beside this one. */
  companion?: string;
  /** Whether another rule does all that this one was meant to, so that removing it loses nothing. */
  isSpare?: true;
}

/** Puts a backslash before the characters that would end a rule's parentheses. */
export function ruleText(tool: string, content: string): string {
  return `${tool}(${content.replace(/[\\()]/g, '\\$&')})`;
}
