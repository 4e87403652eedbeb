// What the checks are given.
import type { Range } from '../../base/index.ts';
import type { BashCommand, View } from '../../bash/index.ts';
import { filesOf } from '../../catalog/index.ts';
import type { Finding } from '../finding.ts';
import type { Policy } from '../policy.ts';
import type { Found } from './checks/check.ts';
import type { DirectoryChange, Place } from './directory-change.ts';

/** One view of a line, in one session. */
export interface Line {
  policy: Policy;
  text: string;
  view: View;
  /** The prompt for what keeps Claude Code from following the line, and the check that found it. */
  stop?: Found<'opaque-feature' | 'opaque-command' | 'subshell'>;
  /** Whether the line's own assignments are all that make it opaque. */
  resolves: boolean;
  /** An allow rule that spells out the whole line. */
  exactRule?: Finding;
  /** The text at which the line stops being plain, where that matters. */
  notPlain?: string;
  moves: DirectoryChange;
  /** Whether it runs in a sandbox that skips prompts. */
  autoAllows: boolean;
}

/** One command of a line. */
export interface InLine {
  line: Line;
  command: BashCommand;
  /** The command that runs in the end, past its wrappers. */
  words: string[];
  files: ReturnType<typeof filesOf>;
  place: Place;
}

/** A command or a file redirect, and what holds for it. */
export interface Part extends Range {
  text: string;
  finding: Finding;
}

/** A line whose parts have been checked. */
export interface WithParts {
  line: Line;
  parts: Part[];
}

export const isOpaqueLine = ({ stop }: Pick<Line, 'stop'>) => stop !== undefined && stop.check !== 'subshell';
