/** A stretch of the command line. */
export interface Range {
  start: number;
  end: number;
}

export interface ShellRedirect extends Range {
  text: string;
  direction: 'read' | 'write';
  target: string;
}

/** A simple command: a program, its arguments and the assignments before it. */
export interface ShellCommand extends Range {
  /** As written, without its redirects. */
  text: string;
  /** Unquoted. A value that only the run can tell holds `UNKNOWN`. */
  words: string[];
  assignments: string[];
  /** Where each assignment, then each word, starts in `text`. */
  offsets: number[];
  redirects: ShellRedirect[];
  /** Whether it is inside a command or process substitution. */
  nested: boolean;
  /** Whether an unquoted `*`, `?` or `[…]` is among its words. */
  hasGlob: boolean;
  /** Whether a variable in it was replaced by its value. */
  hasVariable: boolean;
  /** Whether it is a step of the list or pipeline that makes up the line, outside any block. */
  topLevel: boolean;
  /** Whether it is a step of a pipeline. */
  piped: boolean;
  /** How many of its assignments and words come before a redirect that does not end it. */
  redirectAt?: number;
  /** Where there is such a redirect, what rules see: a leading one is kept, and a later one ends the text. */
  textAtRedirect?: string;
  /** In a line with an obstacle: its words without bare variables, and up to its first bare substitution. */
  fixedWords?: string[];
  /** Where there is an obstacle: in the command itself, or in a loop, `case` or function around it. */
  obscuredBy?: 'itself' | 'block';
}

/** A construct at which Claude Code's analysis of the line gives up. */
export interface Obstacle extends Range {
  /** Names the construct, as the object of a sentence. */
  what: string;
  claim: string;
  /** For a here-document, where its text begins. */
  bodyStart?: number;
}

export interface ShellScript {
  /** What a rule is compared with, where it is compared with the line as a whole. */
  wholeLine: string;
  commands: ShellCommand[];
  /** The `cat` of each `"$(cat <<'EOF' …)"`, which is read as its text and needs no rule. */
  inlined: ShellCommand[];
  /** Redirects from and to files. */
  redirects: ShellRedirect[];
  /** The first nested command that Claude Code does not search for rules. */
  unsearched?: Range;
  /** The first one that it notices, but cannot read. */
  unreadable?: Range;
  /** Whether the whole line is one pipeline. */
  isPipeline?: boolean;
  obstacle?: Obstacle;
  /** Whether an assignment stands as a command of its own. */
  assigns?: boolean;
  /** A redirect with no program before it. The line prompts, but its files are still checked. */
  leadingRedirect?: Range & { isHarmless: boolean };
  subshell?: Range;
  /** The second step of a pipeline inside a loop or an `if`. */
  pipelineInBlock?: Range;
  background?: Range;
}

/** Stands for text that is known only when the command runs. */
export const UNKNOWN = '\u{fffc}';

export const LEADING_REDIRECT = 'a redirect with no program before it';

export const OBSTACLE_CLAIMS = {
  syntax: 'bash-unchecked-syntax-prompts',
  variables: 'bash-variables-prompt',
  substitutions: 'bash-substitutions-prompt',
  lookalikes: 'bash-lookalikes-prompt',
  hereDocuments: 'bash-here-documents',
};
