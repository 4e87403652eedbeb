import type { Range } from '../base/index.ts';

/** A stretch of the parsed text. */
export interface Node {
  pos: number;
  end: number;
}

export interface Redirect extends Range {
  text: string;
  direction: 'read' | 'write';
  target: string;
}

/**
 * What a word is made of. `variable` is `$x` alone, `expansion` `${x}` or `$((x))` alone, `substitution` `$(x)` alone
 * and `process` `<(x)` alone. `with-substitution` is text or quotes around `$(x)`.
 */
export type WordShape =
  'literal' | 'variable' | 'expansion' | 'substitution' | 'process' | 'with-substitution' | 'mixed';

/** A simple command: a program, its arguments and the assignments before it. */
export interface BashCommand extends Range {
  /** As written, without its redirects. */
  text: string;
  /** Unquoted. A value that only the run can tell holds `UNKNOWN`. */
  words: string[];
  /** One for the program and each argument. */
  shapes: WordShape[];
  assignments: string[];
  /** Where each assignment, then each word, starts in `text`. */
  offsets: number[];
  redirects: Redirect[];
  /** Whether it is inside a command or process substitution. */
  nested: boolean;
  /** Whether an unquoted `*`, `?` or `[…]` is among its words. */
  hasGlob: boolean;
  /** Whether it has the text of a here-document as anything but a message. */
  hasLooseText?: boolean;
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
  /** In a line with an opaque feature: its words with no value put in, without bare variables, and up to its first bare substitution. */
  fixedWords?: string[];
  /** Where an opaque feature is: in the command itself, or in a loop, `case` or function around it. */
  opaqueIn?: 'itself' | 'block';
}

/** The features at which Claude Code stops following a line. */
export type OpaqueKind =
  | 'syntax-error'
  | 'unchecked-syntax'
  | 'variable'
  | 'substitution'
  | 'lookalike'
  | 'raw-text'
  | 'stray-dollar'
  | 'here-document'
  | 'here-document-after-and'
  | 'joined-assignments'
  | 'subshell-list'
  | 'too-long';

export type FeatureKind =
  | OpaqueKind
  | 'list'
  | 'pipeline'
  /** The whole line is one pipeline. */
  | 'whole-pipeline'
  /** The second step of a pipeline inside a loop or an `if`. */
  | 'pipeline-in-block'
  /** A `|` with a backslash and a line break beside it. */
  | 'continued-pipe'
  | 'subshell'
  | 'group'
  /** A loop, a condition, a function, or anything else that holds commands. */
  | 'block'
  | 'background'
  /** An assignment that stands as a command of its own. */
  | 'assignment'
  | 'redirect'
  /** A redirect with no program before it. It is harmless if it writes no file and a program follows. */
  | 'leading-redirect'
  | 'harmless-leading-redirect'
  /** A nested command that Claude Code does not search for rules, and one that it notices but cannot read. */
  | 'unsearched'
  | 'unreadable'
  /** Where the line stops being plain. */
  | 'not-plain';

/** Something in a line beyond its commands' words. */
export interface Feature extends Range {
  kind: FeatureKind;
  /** Whether it is inside a command or process substitution. */
  nested: boolean;
}

export interface OpaqueFeature extends Feature {
  kind: OpaqueKind;
  /** Names it, as the object of a sentence. */
  what: string;
  /** For a here-document, where its text begins. */
  bodyStart?: number;
  /** Set where only the allow rules give up, and Claude Code still knows every command. */
  isParsed?: true;
}

/** A line's commands and features, as written or with its variables resolved. */
export interface View {
  commands: BashCommand[];
  /** The `cat` of each `"$(cat <<'EOF' …)"`, which is read as its text and needs no rule. */
  inlined: BashCommand[];
  /** Redirects from and to files. */
  redirects: Redirect[];
  /** The variables that a loop, or an assignment that stands alone, sets. */
  assigned: string[];
  /** In the order in which Claude Code comes to them. */
  features: Feature[];
  /** What a rule is compared with, where it is compared with the line as a whole. */
  joined: () => string;
}

export const isOpaque = (feature: Feature): feature is OpaqueFeature => 'what' in feature;
export const featureOf = ({ features }: View, kind: FeatureKind) => features.find((one) => one.kind === kind);
export const opaqueFeatureOf = ({ features }: View) => features.find(isOpaque);
export const writesFile = ({ direction, target }: Redirect) =>
  direction === 'write' && target !== '/dev/null';
