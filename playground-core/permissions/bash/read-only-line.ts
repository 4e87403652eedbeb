import type { Behaviour } from '../../versions/table.ts';
import { runsGit } from './directory-change.ts';
import { whyNotReadOnly } from './read-only.ts';
import { isSafeAssignment } from './safe-variables.ts';
import type { ShellCommand, ShellScript } from './script.ts';

/** Whether a line only reads, wherever its files are and whatever the rules say. */
export function onlyReads(script: ShellScript, behaviour: Behaviour): boolean {
  const { commands, redirects } = script;
  const reads = (command: ShellCommand) =>
    !command.hasVariable &&
    command.assignments.every((assignment) => isSafeAssignment(assignment, behaviour)) &&
    !whyNotReadOnly(command, behaviour);
  const writes = redirects.some(({ direction, target }) => direction === 'write' && target !== '/dev/null');
  const movesGit = commands.some(({ words }) => words[0] === 'cd') && commands.some(runsGit);
  const isFollowed = !script.obstacle && !script.subshell && !script.background;
  return isFollowed && !writes && !movesGit && commands.every(reads);
}
