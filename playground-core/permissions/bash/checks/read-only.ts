import { featureOf, opaqueFeatureOf, writesFile, type BashCommand, type View } from '../../../bash/index.ts';
import { programIn, programsOf, readArguments, UNKNOWN, unwrap } from '../../../catalog/index.ts';
import type { Behaviour } from '../../../versions/index.ts';
import { runsGit } from '../directory-change.ts';
import { isSafeAssignment } from '../safe-variables.ts';

/** Why a command is not one of the built-in read-only ones. */
export type NotReadOnly =
  { why: 'program' } | { why: 'arguments' } | { why: 'glob' } | { why: 'flag'; flag: string };

const ARGUMENTS: NotReadOnly = { why: 'arguments' };

const mayExpand = (arg: string) =>
  /[$`]|%G/.test(arg) || arg.includes(UNKNOWN) || (arg.includes('{') && /,|\.\./.test(arg));

/** This check looks past fewer wrappers than rules do. */
function withoutWrapper(words: readonly string[], behaviour: Behaviour): readonly string[] {
  const [first = '', second = '', third] = words;
  const isTimed =
    behaviour.timeoutKeepsReadOnly && first === 'timeout' && /^\d/.test(second) && third !== 'cd';
  if (isTimed) return withoutWrapper(words.slice(2), behaviour);
  return /^(command|builtin|noglob)$/.test(first) ? unwrap(words) : words;
}

export function whyNotReadOnly(
  { words, hasGlob, hasVariable, text }: BashCommand,
  behaviour: Behaviour,
): NotReadOnly | undefined {
  const { program, args } = programIn(withoutWrapper(words, behaviour), behaviour);
  const { readOnly, readOnlyWith, globs, wrapper, respell, operands } = program;
  if (readOnlyWith?.test(args.map((arg) => arg || '""').join(' '))) return undefined;
  if (!readOnly) return { why: 'program' };
  if (hasGlob) return globs ? undefined : { why: 'glob' };
  if (typeof readOnly !== 'object') {
    const hasUnknownStatus = !hasVariable && text.includes('$?') && args.join().includes(UNKNOWN);
    return hasUnknownStatus || (readOnly !== true && !readOnly(args)) ? ARGUMENTS : undefined;
  }
  if (args.some(mayExpand)) return ARGUMENTS;
  const inner = wrapper && readArguments(args, readOnly).operands[0];
  if (inner !== undefined && programsOf(behaviour).get(inner)?.behindXargs !== 'read-only') return ARGUMENTS;
  const own = inner === undefined ? args : args.slice(0, args.indexOf(inner));
  const read = readArguments(respell?.(own) ?? own, readOnly);
  if (read.stray) return { why: 'flag', flag: read.stray };
  return operands?.(read) === false ? ARGUMENTS : undefined;
}

/** Whether a line only reads, wherever its files are and whatever the rules say. */
export function onlyReads(view: View, behaviour: Behaviour): boolean {
  const { commands, redirects } = view;
  const reads = (command: BashCommand) =>
    !command.hasVariable &&
    command.assignments.every((assignment) => isSafeAssignment(assignment, behaviour)) &&
    !whyNotReadOnly(command, behaviour);
  const movesGit = commands.some(({ words }) => words[0] === 'cd') && commands.some(runsGit);
  const stop = opaqueFeatureOf(view) ?? featureOf(view, 'subshell') ?? featureOf(view, 'background');
  return !stop && !redirects.some(writesFile) && !movesGit && commands.every(reads);
}
