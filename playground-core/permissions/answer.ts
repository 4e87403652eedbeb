import type { ClaimId, Explanation, FieldPath, Span } from '../base/index.ts';
import type { RuleList, RuleScope } from '../settings/index.ts';
import type { Mode } from './question.ts';

export type Decision = 'allow' | 'ask' | 'deny' | 'classifier';
/** A rule, and where the reader wrote it. */
export interface RuleReference {
  text: string;
  list: RuleList;
  scope: RuleScope;
  /** The file's usual name, or the flag. */
  file: string;
  /** The field of the question that holds it. */
  field: FieldPath;
  /** Its place in the file, when the file was given as text. */
  span?: Span;
  /** For a path rule, the absolute pattern that it stands for. */
  resolvedPath?: string;
}

export interface Verdict {
  decision: Decision;
  /** `no-rule`: nothing matched, so an allow rule would change it. `built-in`: one of Claude Code's own checks. */
  decidedBy: 'rule' | 'no-rule' | 'built-in' | 'mode' | 'hook';
  rule?: RuleReference;
  /** One plain sentence, and the claim that it rests on. */
  reason: string;
  claim: ClaimId;
}

/** One command or redirect of a shell command line. `start` and `end` are offsets into the line. */
export interface PartVerdict extends Verdict {
  text: string;
  start: number;
  end: number;
}

export interface PermissionAnswer extends Explanation, Verdict {
  /** The mode in force, which the settings can choose or rule out. */
  mode: Mode;
  /** In order of appearance and never overlapping. Empty for a tool that is no shell. */
  parts: PartVerdict[];
  /** The scope of an ignored file without which the call has this verdict, and with which it has another. */
  lostToFile?: RuleScope;
}
