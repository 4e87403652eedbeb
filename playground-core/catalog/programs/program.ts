import type { Behaviour } from '../../versions/index.ts';
import type { Arguments, Flags } from './arguments.ts';

/** Picks files out of a program's arguments. Nothing means that it has no such role with these. */
export type Role = (args: readonly string[]) => string[] | undefined;

/** How a wrapper's own arguments are read. The patterns are for those arguments, each followed by a space. */
export interface Wrapper {
  /** Options that take a separate value. */
  valued?: string;
  /** What an argument before the wrapped command looks like, if the wrapper takes one. */
  operand?: RegExp;
  /** Options whose value is the wrapped command, as one word. */
  quoting?: string;
  /** The forms that every rule sees past. */
  basic?: RegExp;
  /** The forms that the checks on paths see past, where these are not the basic ones. */
  checked?: RegExp;
  /** Whether a `--` after a basic form hides the command from allow rules. */
  dashesHide?: true;
  /** The forms behind which deny and ask rules go on looking for any wrapper. Unless given, all. */
  open?: RegExp;
}

/** What Claude Code was seen to know of a program, or of one subcommand. */
export interface Program {
  /** Whether it needs no rule: always, never, with these flags only, or when a test passes. Not given: not tried. */
  readOnly?: boolean | Flags | ((args: string[]) => boolean);
  /** Arguments with which it is read-only all the same. */
  readOnlyWith?: RegExp;
  /** What its operands must be, where a listed flag is not enough. */
  operands?: (read: Arguments) => boolean;
  /** Spells out short forms before the flags are looked up. */
  respell?: (args: string[]) => string[];
  /** It stays read-only with an unquoted glob. The others could be handed a flag by a file's name. */
  globs?: true;

  reads?: Role;
  writes?: Role;
  /** What it does to the files that it writes. Not given: it changes their text. */
  effect?: 'creates' | 'makes-folders' | 'copies' | 'removes';
  /** Whether `acceptEdits` mode allows it. Given only for the file commands of that mode. */
  acceptEdits?: boolean | 'unwrapped';
  /** Behind `xargs` it stays read-only, or an argument could steer it to write a file or run a program. */
  behindXargs?: 'read-only' | 'steerable';

  wrapper?: Wrapper;
  /** Deny rules see the command behind this wrapper with its quotes on. */
  keepsQuotes?: true;
  /** Auto mode drops an open-ended allow rule for it. `through`: it looks on, to the program that follows. */
  runsCode?: true | 'through';
  /** Claude Code's parser reads it as syntax, so its search for commands passes it by. A declaration is found where it opens a subshell. */
  isSyntax?: true | 'declaration';

  /** It is opaque because it runs its arguments as shell text, or as a program. */
  runs?: 'text' | 'program';
  /** It is opaque with an unquoted glob, with an argument like this, or with an option that passes this test. */
  opaqueGlob?: true;
  opaqueArgument?: RegExp;
  unknownOption?: (args: readonly string[]) => boolean;
  comparesNumbers?: true;

  /** What holds instead on the releases for which a row of the version table is true. */
  when?: { [Row in keyof Behaviour]?: Program };
}

/** By name. Programs that share an entry are joined by commas. */
export type Programs = Record<string, Program>;
