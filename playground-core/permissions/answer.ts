import type { Call, ClaimId, Explanation, FieldPath, Span, Step } from '../base/index.ts';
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
  decidedBy: 'rule' | 'no-rule' | 'built-in' | 'mode' | 'hook' | 'sandbox';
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

/** Something outside the question that could change the verdict. */
export interface Dependency extends Step {
  kind: 'hook' | 'hook-order' | 'skill' | 'shell' | 'folder' | 'plan';
  /** Completes "Up to…". */
  name: string;
  /** The other verdicts that it could lead to. */
  could: Decision[];
}

/** A hook that fires for the call. */
export interface FiringHook {
  event: 'PreToolUse' | 'PermissionRequest';
  /** Its command with any arguments, URL or prompt. Empty for a result that names no hook of the settings. */
  action: string;
  /** Its script's name, or else the start of `action`. */
  name: string;
  scope?: RuleScope;
  field?: FieldPath;
  span?: Span;
  async: boolean;
  onFailure: 'continue' | 'block';
  /** Absent while its result is unknown. */
  says?: 'allow' | 'ask' | 'deny' | 'nothing';
}

export interface PermissionAnswer extends Explanation, Verdict {
  /** The verdict in a few words, with whatever it depends on: "Up to `guard.sh`; otherwise Ask". */
  headline: string;
  /** Empty when the verdict is certain. Otherwise `decision` is the verdict if none of these steps in. */
  dependsOn: Dependency[];
  hooks: FiringHook[];
  /** The call as hooks rewrote it. The verdict and its `parts` are then about this one. */
  rewritten?: Call;
  /** For a Bash call, whether it would run inside the sandbox. */
  sandboxed?: boolean;
  /** The path of shared settings at the top of the repository that are not read from where the session started. */
  unreadSettings?: string;
  /** The mode in force, which the settings can choose or rule out. */
  mode: Mode;
  /** In order of appearance and never overlapping. Empty for a tool that is no shell. */
  parts: PartVerdict[];
  /** The scope of an ignored file without which the call has this verdict, and with which it has another. */
  lostToFile?: RuleScope;
}
