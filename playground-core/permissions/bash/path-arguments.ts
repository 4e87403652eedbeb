import type { Behaviour } from '../../versions/table.ts';
import { wordSet } from '../word-set.ts';
import { flagsOf, readArguments, type Flags } from './flags.ts';
import { sedForm } from './sed.ts';

/** The files that a command is known to touch. */
export interface PathArguments {
  access: 'read' | 'write';
  paths: string[];
  /** Those of a writing command that it reads too. */
  sources?: string[];
}

const READERS =
  wordSet(`ls cat head tail wc sort uniq cut paste column file stat diff strings hexdump od base64 nl
  md5sum sha1sum sha256sum`);
const LATER_READERS = wordSet('cmp comm tac rev fold expand unexpand fmt pr tsort numfmt egrep fgrep tee');
const WRITERS = wordSet('mkdir touch rm rmdir cp mv tee');

const NO_FLAGS = flagsOf('');
const GREP = flagsOf(
  '-e= -f= -A= -B= -C= -m= --regexp= --file= --exclude= --include= --exclude-dir= --max-count= --context=',
);

/** Flags whose value is no file, or a file of its own kind. */
const VALUED_FLAGS = new Map<string, Flags>([
  ['cut', flagsOf('-d= -f= -b= -c= --delimiter= --fields= --output-delimiter=')],
  ['paste', flagsOf('-d= --delimiters=')],
  ['column', flagsOf('-s= -o= -c=')],
  ['grep', GREP],
  ['egrep', GREP],
  ['fgrep', GREP],
  [
    'rg',
    flagsOf('-e= -f= -t= -T= -g= -m= -r= -A= -B= -C= --regexp= --type= --glob= --max-count= --max-depth='),
  ],
  ['sed', flagsOf('-e= -f= --expression= --file=')],
  ['awk', flagsOf('-F= -v= -e= -f=')],
  ['jq', flagsOf('-f= --from-file= --indent=')],
]);

/** Options with a file attached that the program reads. `--files0` is short for `--files0-from`. */
const FILE_LIST = /^--files0[-a-z]*=(.+)/;
const FILE_OPTIONS = new Map([
  ['wc', FILE_LIST],
  ['sort', FILE_LIST],
  ['diff', /^--(?:from|to)-file=(.+)/],
]);

function attachedFiles(program: string, args: readonly string[], behaviour: Behaviour): string[] {
  const option = behaviour.checksFileOptions ? FILE_OPTIONS.get(program) : undefined;
  return option ? args.flatMap((arg) => option.exec(arg)?.[1] ?? []) : [];
}

/** The operands of a program whose first operand is its pattern or script, unless a flag gave that. */
function afterScript(program: string, args: readonly string[]): string[] {
  const { operands, given } = readArguments(args, VALUED_FLAGS.get(program) ?? NO_FLAGS);
  const scripts = given.filter(([flag]) => /^(-[ef]|--(regexp|expression|file|from-file))$/.test(flag));
  const scriptFiles = scripts.flatMap(([flag, value = '']) => (/^-f|file$/.test(flag) ? [value] : []));
  return [...scriptFiles, ...operands.slice(scripts.length > 0 ? 0 : 1)];
}

/** The operands of a search, with its files of patterns and of exclusions however they are given. */
function searchedFiles(program: string, args: readonly string[]): string[] {
  const files: string[] = [];
  const rest: string[] = [];
  for (let index = 0; index < args.length; index++) {
    const arg = args[index] ?? '';
    const exclusions = /^--(?:exclude-from|ignore-file)(?:=(.*))?$/.exec(arg);
    if (exclusions) files.push(exclusions[1] ?? args[++index] ?? '');
    else rest.push(arg.replace(/^(-[ef])(?=[^=])/, '$1='));
  }
  return [...files, ...afterScript(program, rest)];
}

const orElse = (paths: string[], fallback: string) => (paths.length > 0 ? paths : [fallback]);

function findPaths(args: readonly string[]): string[] {
  const rest = args.filter((arg) => !/^-[HLP]$/.test(arg));
  const firstTest = rest.findIndex((arg) => arg.startsWith('-'));
  const compared = rest.filter((_, index) =>
    /^-([ac]?newer|samefile|path|wholename)$/.test(rest[index - 1] ?? ''),
  );
  return [...(firstTest < 0 ? rest : rest.slice(0, firstTest)), ...compared];
}

function gitPaths([subcommand, ...args]: readonly string[], behaviour: Behaviour): string[] {
  const { operands } = readArguments(args, NO_FLAGS);
  if (subcommand === 'diff' && (behaviour.checksMorePaths || args.includes('--no-index'))) return operands;
  return subcommand === 'grep' && behaviour.checksMorePaths ? orElse(afterScript('grep', args), '.') : [];
}

export function pathArgumentsOf(
  [program = '', ...args]: readonly string[],
  behaviour: Behaviour,
): PathArguments | undefined {
  if (LATER_READERS.has(program) && !behaviour.checksMorePaths) return undefined;
  const operands = () => readArguments(args, VALUED_FLAGS.get(program) ?? NO_FLAGS).operands;
  const read = (paths: string[]): PathArguments => ({
    access: 'read',
    paths: [...paths, ...attachedFiles(program, args, behaviour)],
  });
  switch (program) {
    case 'cd':
      return read(orElse(operands(), '~'));
    case 'ls':
      return read(orElse(operands(), '.'));
    case 'find':
      return read(orElse(findPaths(args), '.'));
    case 'git':
      return args[0] === 'diff' || args[0] === 'grep' ? read(gitPaths(args, behaviour)) : undefined;
    case 'tr':
      return read(operands().slice(args.some((arg) => /^-\w*d|^--delete/.test(arg)) ? 1 : 2));
    case 'sed': {
      const paths = afterScript(program, args);
      return sedForm(args) === 'prints' ? read(paths) : { access: 'write', paths, sources: paths };
    }
    case 'cp':
    case 'mv':
      return { access: 'write', paths: operands(), sources: operands().slice(0, -1) };
    case 'tee':
      return {
        access: 'write',
        paths: operands().filter((path) => !/^\/dev\/(null|stdout|stderr)$/.test(path)),
      };
    case 'grep':
    case 'egrep':
    case 'fgrep':
    case 'rg': {
      const isRecursive = program === 'rg' || args.some((arg) => /^-[a-zA-Z]*[rR]|^--recursive$/.test(arg));
      const paths = behaviour.checksMorePaths ? searchedFiles(program, args) : afterScript(program, args);
      return read(isRecursive ? orElse(paths, '.') : paths);
    }
    case 'awk':
    case 'jq':
      return read(afterScript(program, args));
  }
  if (WRITERS.has(program)) return { access: 'write', paths: operands() };
  return READERS.has(program) || LATER_READERS.has(program) ? read(operands()) : undefined;
}
