import type { Behaviour } from '../../versions/index.ts';
import { FILES } from './files.ts';
import { GIT } from './git.ts';
import type { Program } from './program.ts';
import { RUNNERS } from './runners.ts';
import { SYSTEM } from './system.ts';

/** Every program that Claude Code was seen to treat in a way of its own, or was tried and does not. */
export const PROGRAMS = [FILES, GIT, SYSTEM, RUNNERS]
  .flatMap((programs) => Object.entries(programs))
  .flatMap(([names, program]) => names.split(/,\s+/).map((name) => [name, program] as const));

const HAS_SUBCOMMANDS = new Set(PROGRAMS.flatMap(([name]) => name.split(' ').slice(0, -1)));

const UNLISTED: Program = {};

const releases = new WeakMap<Behaviour, Map<string, Program>>();

/** The table as it holds for one release. */
export function programsOf(behaviour: Behaviour): ReadonlyMap<string, Program> {
  let programs = releases.get(behaviour);
  if (!programs) {
    const held = (program: Program): Program =>
      Object.entries(program.when ?? {}).reduce(
        (all, [row, changes]) => (behaviour[row as keyof Behaviour] ? { ...all, ...changes } : all),
        program,
      );
    programs = new Map(PROGRAMS.map(([name, program]) => [name, held(program)]));
    releases.set(behaviour, programs);
  }
  return programs;
}

/** The entry for the longest run of leading words that has one, such as `git stash list`, and the words after it. */
export function programIn(
  words: readonly string[],
  behaviour: Behaviour,
): { program: Program; args: string[] } {
  const programs = programsOf(behaviour);
  const first = words[0] ?? '';
  for (let length = HAS_SUBCOMMANDS.has(first) ? 3 : 1; length > 0 && !first.includes(' '); length--) {
    const program = programs.get(length > 1 ? words.slice(0, length).join(' ') : first);
    if (program) return { program, args: words.slice(length) };
  }
  return { program: UNLISTED, args: words.slice(1) };
}

/** The files that a command is known to touch. */
export function filesOf(
  words: readonly string[],
  behaviour: Behaviour,
): { reads?: string[]; writes?: string[] } {
  const { program, args } = programIn(words, behaviour);
  return { reads: program.reads?.(args), writes: program.writes?.(args) };
}
