import { code } from '../../explanation.ts';
import { wordSet } from '../word-set.ts';
import { FIND_ACTIONS } from './read-only.ts';
import { UNKNOWN, type Obstacle, type ShellCommand } from './script.ts';
import { innerCommand } from './wrappers.ts';

const RUNS_TEXT = wordSet(
  'eval source . exec trap alias nocorrect let hash enable fc bind complete compgen mapfile readarray',
);
const RUNS_PROGRAMS = wordSet('watch setsid ionice flock strace ltrace taskset chrt nsenter unshare script');

/** Arguments with which a program could run code or open files unseen. */
const OPAQUE_ARGUMENTS = new Map([
  ['jq', /^(-[fL]|--(from-file|rawfile|slurpfile|library-path))|\b(system\s*\(|import\s|include\s)/],
  ['awk', /^(-[fEil]|--(file|exec|include|load))|\bsystem\s*\(|(?<!\|)\|\s*("|getline)/],
  ['test', /^=$/],
  ['export', new RegExp(UNKNOWN)],
]);

const COMPARES_NUMBERS = /^-(eq|ne|lt|le|gt|ge)$/;
const INTEGER = /^-?(0x[\da-f]+|\d+)$/i;

/** The shell may evaluate an operand that should be a number as arithmetic, which can run commands. */
function testsNonNumber(args: readonly string[]): boolean {
  return args.some((arg, index) => {
    const [before = '', after] = [args[index - 1], args[index + 1]];
    const isNumeric = before === '-t' || COMPARES_NUMBERS.test(before) || COMPARES_NUMBERS.test(after ?? '');
    return isNumeric && !INTEGER.test(arg);
  });
}

/** A wrapper is left at the head of a command when it has an option that Claude Code does not know. */
function hasUnknownOption(program: string, args: readonly string[]): boolean {
  if (program === 'env') return args.some((arg) => /^-(?![i0vu]$)/.test(arg));
  return /^(timeout|time|nice|stdbuf|nohup)$/.test(program) && args[0]?.startsWith('-') === true;
}

function whatIsOpaque({ words, hasGlob }: ShellCommand): string | undefined {
  const [program = '', ...args] = innerCommand(words);
  const isBare = args.length === 0;
  if (RUNS_TEXT.has(program) || (RUNS_PROGRAMS.has(program) && !isBare)) return `what ${code(program)} runs`;
  if (program === 'find' && hasGlob) return '`find` with an unquoted glob';
  if (/^(test|\[\[?)$/.test(program) && testsNonNumber(args)) return 'a numeric test on what is not a number';
  const opaque = args.find((arg) =>
    program === 'find' ? FIND_ACTIONS.has(arg) : OPAQUE_ARGUMENTS.get(program)?.test(arg),
  );
  if (opaque) return `${code(program)} with ${code(opaque.replaceAll(UNKNOWN, '…'), 30)}`;
  if (hasUnknownOption(program, args)) return `this option of ${code(program)}`;
  if (args.some((arg) => arg.startsWith('-') && arg.includes(UNKNOWN)))
    return 'a flag that is known only at run time';
  if (args.some((arg) => /\n[ \t]*#/.test(arg))) return 'a quoted line that starts with `#`';
  return args.some((arg) => arg.includes('/proc/') && arg.includes('/environ'))
    ? "a process's environment"
    : undefined;
}

/** The first command that parses well, but does something that Claude Code does not follow. */
export function findOpaqueCommand(commands: readonly ShellCommand[]): Obstacle | undefined {
  for (const command of commands) {
    const what = whatIsOpaque(command);
    if (what) return { start: command.start, end: command.end, what, claim: 'bash-opaque-commands-prompt' };
  }
  return undefined;
}
