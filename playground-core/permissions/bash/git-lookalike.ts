import { code } from '../../explanation.ts';
import { builtIn, type Finding } from '../finding.ts';
import { absolutePath } from '../paths.ts';
import type { Policy } from '../policy.ts';
import { runsGit } from './directory-change.ts';
import { pathArgumentsOf } from './path-arguments.ts';
import type { ShellCommand, ShellScript } from './script.ts';
import { innerCommand } from './wrappers.ts';

/** With these in it, git would take the working directory for a bare repository, and run its hooks. */
const REPOSITORY_ENTRY = /^\/(head$|(objects|refs|hooks)(\/|$))/i;

function pathsCreatedBy({ words, redirects }: ShellCommand, { behaviour }: Policy): string[] {
  const inner = innerCommand(words);
  const creates = /^(mkdir|touch|cp|mv|tee)$/.test(inner[0] ?? '');
  return [
    ...((creates && pathArgumentsOf(inner, behaviour)?.paths) || []),
    ...redirects.filter(({ direction }) => direction === 'write').map(({ target }) => target),
  ];
}

/** The prompt for a line that runs `git` and also creates what looks like part of a repository. */
export function checkGitLookalike(policy: Policy, { commands }: ShellScript): Finding | undefined {
  if (!commands.some(runsGit)) return undefined;
  const { directories } = policy;
  const entry = commands
    .flatMap((command) => pathsCreatedBy(command, policy))
    .find((path) => {
      const absolute = absolutePath(path, directories);
      return (
        absolute.startsWith(directories.cwd) && REPOSITORY_ENTRY.test(absolute.slice(directories.cwd.length))
      );
    });
  if (entry === undefined) return undefined;
  const reason = `\`git\` needs approval in a line that writes ${code(entry)}, which could pass for part of a repository.`;
  return builtIn('ask', reason, 'bash-git-with-repository-files-prompts');
}
