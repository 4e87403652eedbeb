// Which arguments of a program are files. `valued` lists the flags whose value is not an operand.
import { flagsOf, readArguments, type Arguments } from './arguments.ts';

type Files = (args: readonly string[]) => string[];

export const GREP_VALUES =
  '-e= -f= -A= -B= -C= -m= --regexp= --file= --exclude= --include= --exclude-dir= --max-count= --context=';

export const hasNone = (read: Arguments) => read.operands.length === 0;

export function operands(valued = ''): Files {
  const flags = flagsOf(valued);
  return (args) => readArguments(args, flags).operands;
}

/** The operands of a program whose first operand is its pattern or script, unless a flag gave that. */
export function afterScript(valued: string): Files {
  const flags = flagsOf(valued);
  return (args) => {
    const { operands, given } = readArguments(args, flags);
    const scripts = given.filter(([flag]) => /^(-[ef]|--(regexp|expression|file|from-file))$/.test(flag));
    const scriptFiles = scripts.flatMap(([flag, value = '']) => (/^-f|file$/.test(flag) ? [value] : []));
    return [...scriptFiles, ...operands.slice(scripts.length > 0 ? 0 : 1)];
  };
}

/** The operands of a search, with its files of patterns and of exclusions however they are given. */
export function searched(valued: string): Files {
  const others = afterScript(valued);
  return (args) => {
    const [files, rest]: [string[], string[]] = [[], []];
    for (let index = 0; index < args.length; index++) {
      const arg = args[index] ?? '';
      const exclusions = /^--(?:exclude-from|ignore-file)(?:=(.*))?$/.exec(arg);
      if (exclusions) files.push(exclusions[1] ?? args[++index] ?? '');
      else rest.push(arg.replace(/^(-[ef])(?=[^=])/, '$1='));
    }
    return [...files, ...others(rest)];
  };
}

/** The operands, and the files that are attached to an option. */
export function withAttached(option: RegExp): Files {
  const named = operands();
  return (args) => [...named(args), ...args.flatMap((arg) => option.exec(arg)?.[1] ?? [])];
}

const TARGET_FLAGS = flagsOf('-t= --target-directory=');

/** The operands of a copy, with its target last even where a flag gives it. */
export const sourcesAndTarget: Files = (args) => {
  const { operands, given } = readArguments(
    args.map((arg) => arg.replace(/^-t(?=[^=])/, '-t=')),
    TARGET_FLAGS,
  );
  return [...operands, ...given.flatMap(([, target]) => target ?? [])];
};

/** The place that a program goes to when it is given none, provided that an argument looks like `given`. */
export function orElse(place: string, files: Files, given?: RegExp): Files {
  return (args) => {
    const named = files(args);
    return named.length === 0 && (!given || args.some((arg) => given.test(arg))) ? [place] : named;
  };
}

export const startingPoints: Files = (args) => {
  const rest = args.filter((arg) => !/^-[HLP]$/.test(arg));
  const firstTest = rest.findIndex((arg) => arg.startsWith('-'));
  const compared = rest.filter((_, index) =>
    /^-([ac]?newer|samefile|path|wholename)$/.test(rest[index - 1] ?? ''),
  );
  return [...(firstTest < 0 ? rest : rest.slice(0, firstTest)), ...compared];
};
