import { wordSet } from '../../base/index.ts';

/**
 * A command's flags, each with the mark of what it takes: `-v` nothing, `-e=` any value, `-n#` a number,
 * and `--format:` a value that must be attached with `=`.
 */
export type Flags = ReadonlyMap<string, string>;

export function flagsOf(notation: string): Flags {
  return new Map(
    [...wordSet(notation)].map((flag) => [flag.replace(/[=#:]$/, ''), /[=#:]$/.exec(flag)?.[0] ?? '']),
  );
}

export interface Arguments {
  operands: string[];
  /** Each flag that was given, with its value. */
  given: [flag: string, value?: string][];
  /** The first flag that is not listed, or is used in a way that the list does not allow. */
  stray?: string;
}

/** Splits a command's arguments into flags and operands. */
export function readArguments(args: readonly string[], flags: Flags): Arguments {
  const read: Arguments = { operands: [], given: [] };
  for (let index = 0; index < args.length; index++) {
    const word = args[index] ?? '';
    if (word === '--') return { ...read, operands: read.operands.concat(args.slice(index + 1)) };
    if (!/^-./.test(word)) {
      read.operands.push(word);
      continue;
    }
    const [flag = word, attached] = word.split(/=(.*)/s);
    const takes = flags.get(flag);
    if (takes === undefined) {
      const isBundle =
        !word.startsWith('--') && [...word.slice(1)].every((letter) => flags.get(`-${letter}`) === '');
      if (isBundle) for (const letter of word.slice(1)) read.given.push([`-${letter}`]);
      else read.stray ??= word;
      continue;
    }
    const value = attached ?? (takes === '=' || takes === '#' ? args[++index] : undefined);
    const isMissing = value === undefined || (attached === undefined && /^-./.test(value));
    if (takes === '' ? value !== undefined : isMissing || (takes === '#' && !/^\d+$/.test(value)))
      read.stray ??= word;
    read.given.push([flag, value]);
  }
  return read;
}

/** Stands, in an argument, for text that is known only when the command runs. */
export const UNKNOWN = '\u{fffc}';
