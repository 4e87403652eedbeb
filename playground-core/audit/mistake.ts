import type { Diagnostic } from '../explanation.ts';

/** What is wrong with one rule. */
export interface Mistake {
  code: string;
  severity: Diagnostic['severity'];
  /** Completes a sentence that begins with the rule. */
  says: string;
  claim: string;
  /** The rule that was meant. Without one, the fix is to remove the rule. */
  replacement?: string;
}

/** Puts a backslash before the characters that would end a rule's parentheses. */
export function ruleText(tool: string, content: string): string {
  return `${tool}(${content.replace(/[\\()]/g, '\\$&')})`;
}
