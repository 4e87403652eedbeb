import type { Behaviour } from '../../versions/table.ts';
import { wordSet } from '../word-set.ts';
import { flagsOf, readArguments, type Arguments, type Flags } from './flags.ts';
import { GIT_FLAGS } from './git-flags.ts';
import { PROGRAM_FLAGS } from './program-flags.ts';
import { UNKNOWN, type ShellCommand } from './script.ts';
import { sedForm } from './sed.ts';
import { unwrap } from './wrappers.ts';

const ANY_ARGUMENTS = wordSet(`ls cat echo head tail wc type diff cmp comm stat du df cut paste tr column tac
  rev fold expand unexpand fmt nl pr numfmt tsort od hexdump strings basename dirname realpath readlink cal uptime
  id groups uname nproc free locale sleep true false seq expr`);

/** The others could be handed a flag by a file's name. */
const TAKES_GLOBS =
  wordSet(`ls cat echo head tail wc grep egrep fgrep diff cmp stat du df cd cut tr column tac rev
  nl od hexdump strings basename dirname realpath readlink md5sum sha1sum sha256sum`);

const WHOLE_COMMANDS = new Set([
  ...['pwd', 'whoami', 'arch', 'arch --help', 'ip addr', 'claude -h', 'claude --help'],
  ...['node -v', 'node --version', 'python --version', 'python3 --version'],
]);

const SAME_FLAGS = new Map(
  Object.entries({ egrep: 'grep', fgrep: 'grep', fdfind: 'fd', sha1sum: 'md5sum', sha256sum: 'md5sum' }),
);
const FLAGS = new Map<string, Flags>(
  Object.entries({ ...GIT_FLAGS, ...PROGRAM_FLAGS }).map(([name, notation]) => [name, flagsOf(notation)]),
);

export const FIND_ACTIONS = wordSet(
  '-delete -exec -execdir -ok -okdir -fprint -fprint0 -fprintf -fls -files0-from',
);
const XARGS_TARGETS = wordSet('echo printf wc grep head tail');

type Test = (args: string[]) => boolean;
const isDockerListing: Test = (args) =>
  !args.some((arg) => /^(-H|-c$|--(host|context|config|url|connection))/.test(arg));

/** Programs with a test of their own in place of a list of flags. */
const TESTS = new Map<string, Test>(
  Object.entries<Test>({
    cd: (args) => args.length <= 1,
    find: (args) => !args.some((arg) => FIND_ACTIONS.has(arg)),
    sed: (args) => ['prints', 'filters'].includes(sedForm(args) ?? '') && !args.join().includes('$'),
    uniq: (args) => args.every((arg, index) => arg.startsWith('-') || /^-[fsw]$/.test(args[index - 1] ?? '')),
    history: (args) => /^\d*$/.test(args.join(' ')),
    ifconfig: (args) => /^([a-zA-Z][\w.-]*)?$/.test(args.join(' ')),
    printf: ([format = '']) => !format.startsWith('-') || format === '--',
    test: (args) => !args.some((arg) => /^(-[vRao]|-[-\d].*)$/.test(arg)),
    '[': (args) => !args.some((arg) => /^-[vRao]$/.test(arg)),
    '[[': () => true,
    jq: (args) => args.some((arg) => !arg.startsWith('-')) && !/\benv\b|\$ENV/.test(args.join(' ')),
    'docker ps': isDockerListing,
    'docker images': isDockerListing,
    'git remote show': (args) => args.length === 2 && args.includes('-n'),
  }),
);

const lists = ({ operands, given }: Arguments) =>
  operands.length === 0 || given.some(([flag]) => /^(-l|--list|--(no-)?merged)$/.test(flag));
const hasNoOperands = ({ operands }: Arguments) => operands.length === 0;

/** What the operands must be, for programs on which a listed flag is not enough. */
const OPERAND_TESTS = new Map<string, (read: Arguments) => boolean>([
  ['git branch', lists],
  ['git tag', lists],
  ['git remote', hasNoOperands],
  ['git ls-remote', hasNoOperands],
  ['git reflog', ({ operands: [first = 'show'] }) => /^(show|list|\d+)$/.test(first)],
  ['hostname', hasNoOperands],
  ['date', ({ operands }) => operands.every((operand) => operand.startsWith('+'))],
  ['ps', ({ operands }) => operands.every((operand) => /^([a-df-zA-Z]+|\d+)$/.test(operand))],
  ['ss', ({ operands }) => operands.every((operand) => /^\d+$/.test(operand))],
  ['man', ({ operands }) => !operands.join().includes('/')],
  ['help', ({ operands }) => !operands.join().includes('/')],
]);

/** The longest run of leading words that names a known command, such as `git stash list`. */
function splitName(words: readonly string[]): [name: string, args: string[]] {
  for (const length of [3, 2]) {
    const name = words.slice(0, length).join(' ');
    if (FLAGS.has(name) || TESTS.has(name)) return [name, words.slice(length)];
  }
  const [program = ''] = words;
  return [SAME_FLAGS.get(program) ?? program, words.slice(1)];
}

/** `git log -5` and `grep -A3` are short for a flag and its number. */
function expandNumbers(name: string, args: string[]): string[] {
  if (name.startsWith('git ')) return args.filter((arg) => !/^-\d+$/.test(arg));
  return name === 'grep' || name === 'rg'
    ? args.map((arg) => arg.replace(/^(-[a-zA-Z])(\d+)$/, '$1=$2'))
    : args;
}

/** Why a command is not one of the built-in read-only ones, or `undefined` when it is. */
export type NotReadOnly = { why: 'program' | 'arguments' | 'glob' } | { why: 'flag'; flag: string };

function checkFlags(name: string, args: string[], flags: Flags): NotReadOnly | undefined {
  if (
    args.some(
      (arg) => /[$`]|%G/.test(arg) || arg.includes(UNKNOWN) || (arg.includes('{') && /,|\.\./.test(arg)),
    )
  ) {
    return { why: 'arguments' };
  }
  const target = name === 'xargs' ? readArguments(args, flags).operands[0] : undefined;
  if (target !== undefined && !XARGS_TARGETS.has(target)) return { why: 'arguments' };
  const own = target === undefined ? args : args.slice(0, args.indexOf(target));
  const read = readArguments(expandNumbers(name, own), flags);
  if (read.stray) return { why: 'flag', flag: read.stray };
  return OPERAND_TESTS.get(name)?.(read) === false ? { why: 'arguments' } : undefined;
}

/** This check looks past fewer wrappers than rules do. */
function withoutWrapper(words: readonly string[], behaviour: Behaviour): readonly string[] {
  const [first = '', second = '', third] = words;
  const isTimed =
    behaviour.timeoutKeepsReadOnly && first === 'timeout' && /^\d/.test(second) && third !== 'cd';
  if (isTimed) return withoutWrapper(words.slice(2), behaviour);
  return /^(command|builtin|noglob)$/.test(first) ? unwrap(words) : words;
}

export function whyNotReadOnly(
  { words: written, hasGlob, hasVariable, text }: ShellCommand,
  behaviour: Behaviour,
): NotReadOnly | undefined {
  const words = withoutWrapper(written, behaviour);
  if (WHOLE_COMMANDS.has(words.join(' ')) || (words[0] === 'pyright' && behaviour.pyrightIsReadOnly))
    return undefined;
  const [name, args] = splitName(words);
  const [flags, test] = [FLAGS.get(name), TESTS.get(name)];
  if (!flags && !test && !ANY_ARGUMENTS.has(name)) return { why: 'program' };
  if (hasGlob) return TAKES_GLOBS.has(words[0] ?? '') ? undefined : { why: 'glob' };
  if (flags) return checkFlags(name, args, flags);
  if (!hasVariable && text.includes('$?') && args.join().includes(UNKNOWN)) return { why: 'arguments' };
  return test?.(args) === false ? { why: 'arguments' } : undefined;
}
