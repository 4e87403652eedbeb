import { absolutePath } from '../../base/index.ts';
import type { BashCommand } from '../../bash/index.ts';
import { innerCommand } from '../../catalog/index.ts';
import { workingDirectoryOf } from '../files.ts';
import type { Policy } from '../policy.ts';

/** Where a command of the line runs, as far as Claude Code can tell. */
export interface Place {
  /** What relative paths are checked against. */
  cwd: string;
  /** Where a `cd` that cannot be relied on would lead. */
  maybeCwd?: string;
  /** Everywhere that the `cd` commands so far may have led. Deny rules are tried in each. */
  reached?: string[];
  readsUnsure?: boolean;
  writesUnsure?: boolean;
}

/** What the `cd` commands of a line mean for the rest of it. */
export interface DirectoryChange {
  placeAt: (offset: number) => Place;
  /** Where deny rules see a command run, when they can tell from its step of a pipeline. */
  placeInStep?: (offset: number) => Place | undefined;
  /** The command that changes directory a second time. */
  second?: BashCommand;
  /** Whether `git` runs in a line that leaves the directory. */
  movesGit?: boolean;
  /** A `cd` to the directory that the shell is already in counts for nothing. */
  isIdle: (command: BashCommand) => boolean;
}

const programOf = ({ words }: BashCommand) => innerCommand(words)[0] ?? '';
const targetOf = ({ words }: BashCommand) => innerCommand(words)[1] ?? '~';
export const runsGit = (command: BashCommand) =>
  /^(xargs )?git( |$)/.test(`${programOf(command)} ${targetOf(command)}`);

/** A line that opens with a `cd` to the current directory loses it before any rule is compared with the whole. */
export function withoutIdleCd({ directories }: Policy, text: string): string {
  const idle = `cd ${directories.cwd} && `;
  return text.startsWith(idle) ? text.slice(idle.length) : text;
}

const MOST_PLACES = 16;

/** Where each `cd` may leave the shell. Any may fail, so the count doubles with each, up to a cap. */
function placesAfter(moves: readonly BashCommand[], { home, cwd }: Policy['directories']): string[][] {
  let places = [cwd];
  return moves.map((move) => {
    const further = places.map((place) => absolutePath(targetOf(move), { home, cwd: place }));
    return (places = [...new Set([...further, ...places])].slice(0, MOST_PLACES));
  });
}

const isMove = (command: BashCommand) => /^(cd|pushd|popd)$/.test(programOf(command));

/** For an offset among these commands, everywhere that the shell may be by then, the likeliest first. */
export function placesReached(
  commands: readonly BashCommand[],
  directories: Policy['directories'],
): (offset: number) => string[] {
  const moves = commands.filter(isMove);
  const reached = placesAfter(moves, directories);
  return (offset) => reached[moves.findLastIndex(({ start }) => start < offset)] ?? [directories.cwd];
}

export function directoryChangeOf(
  policy: Policy,
  line: string,
  commands: readonly BashCommand[],
): DirectoryChange {
  const { directories, behaviour } = policy;
  const here = { cwd: directories.cwd };
  // One that opens the line is dropped even where the rest cannot be followed, and `commands` is empty.
  const isIdle = ({ text, start }: BashCommand) =>
    text === `cd ${here.cwd}` &&
    (commands.length > 1 || line.trim() === text || (start === 0 && line.startsWith(`${text} && `)));
  const moves = commands.filter((command) => isMove(command) && !isIdle(command));
  const [first, second] = moves;
  if (!first) return { placeAt: () => here, isIdle };

  // A bare name could be found through CDPATH, and a command after `;` runs even when the `cd` fails.
  const destination = absolutePath(targetOf(first), directories);
  const isExplicit = /^(\/|\.\.?(\/|$))/.test(targetOf(first)) && first === commands[0] && !second;
  const isChained = !/[;&\n]|\|\|/.test(line.replaceAll('&&', ''));
  const isFollowed = isExplicit && isChained && workingDirectoryOf(policy, destination);
  const pipeAt = commands.filter(({ piped }) => piped)[1]?.start;
  const unsure = {
    ...here,
    maybeCwd: destination,
    writesUnsure: true,
    readsUnsure: isExplicit ? behaviour.fearsReadsAfterExplicitCd : behaviour.fearsReadsAfterCd,
  };
  const after = isFollowed && pipeAt === undefined ? { cwd: destination } : unsure;
  // Each step of a pipeline is also checked alone, and only the first holds the `cd`.
  const isInFirstStep = (offset: number) => isFollowed && offset > first.start && offset < (pipeAt ?? 0);
  const afterPipe = behaviour.fileRulesSeeIntoBlocks ? after : { ...after, maybeCwd: undefined };
  const staysPut = destination === here.cwd && !second && !targetOf(first).split('/').includes('..');
  const reached = placesAfter(moves, directories);
  function placeAt(offset: number): Place {
    if (offset === first?.start) return here;
    const place: Place = offset < (pipeAt ?? Infinity) ? after : afterPipe;
    const last = moves.findLastIndex(({ start }) => start <= offset);
    // The folder that a `cd` names is looked for from where the line starts.
    return place.maybeCwd && moves[last]?.start !== offset ? { ...place, reached: reached[last] } : place;
  }
  return {
    isIdle,
    second,
    movesGit: !staysPut && commands.some(runsGit),
    placeAt,
    placeInStep: (offset) => (isInFirstStep(offset) ? { cwd: destination } : undefined),
  };
}
