import type { Call, ClaimId, Diagnostic, Explanation, FieldPath, Severity } from '../../base/index.ts';
import type { HookEvent } from '../../catalog/index.ts';
import type { Asked } from '../../permissions/index.ts';

/** The question of another kind that shows a finding at work, without the files. `folder` is where its session starts. */
export type Closer =
  | ({ kind: 'permission'; folder: string; call?: Call } & Partial<
      Pick<Asked, 'mode' | 'hookResults' | 'permissionRequestResults' | 'projectRoot'>
    >)
  | { kind: 'hook-settings'; event: HookEvent }
  | { kind: 'hook-output'; event: HookEvent; exitCode: number; stdout?: string; async?: boolean }
  | { kind: 'context' }
  | { kind: 'skills'; path: string };

/** A diagnostic of the review. */
export interface Found extends Diagnostic {
  closer?: Closer;
  /** Whether its fix cannot loosen anything. Absent where the fix is a choice for the team, and is never applied. */
  isSafe?: boolean;
}

/** One place where something was found. */
export interface Sighting {
  /** From the top of the project. Empty for the project as a whole, and for a text that `field` names. */
  file: string;
  field: FieldPath;
  line: number;
  column: number;
  message: string;
  /** What its fix does. */
  fix?: string;
  isSafe?: boolean;
  closer?: Closer;
}

export interface Finding extends Sighting {
  severity: Severity;
  code: string;
  /** What the code stands for, in a few words. */
  title: string;
  claim?: ClaimId;
  /** The repeats that are folded into it. */
  also: Sighting[];
}

/** A command hook of the project that fires for an expectation's call. */
export interface HookToRun {
  id: string;
  command: string;
  /** With these, the command is run with no shell. */
  args?: string[];
  timeoutSeconds: number;
  env: Record<string, string>;
  /** What it reads on standard input. */
  input: { cwd: string } & Record<string, unknown>;
  /** The folder that holds the expectations' `.claude`, and the paths that `input` and `env` use for it and for home. */
  folder: string;
  root: string;
  home: string;
}

/** `diagnostics` has each finding unfolded, with the edits of its fix. */
export interface ProjectAnswer extends Explanation {
  diagnostics: Found[];
  passed: boolean;
  /** What matters most comes first. */
  findings: Finding[];
  silenced: (Finding & { reason: string })[];
  /** The configuration files that were checked. */
  files: string[];
  rules: number;
  expectations: number;
  hooksToRun: HookToRun[];
}
