// `blockReadsOutsideWorkingDirectories` in a shell command: a prompt that no rule or mode lifts.
import { absolutePath, code, type ClaimId } from '../../../base/index.ts';
import { filesOf, innerCommand, programsOf, sedOnlyPrints } from '../../../catalog/index.ts';
import { isReadBlocked } from '../../files.ts';
import { builtIn, type Finding } from '../../finding.ts';
import type { Line } from '../line.ts';

const prompt = (what: string, claim: ClaimId = 'block-reads-outside-in-bash') =>
  builtIn('ask', `\`blockReadsOutsideWorkingDirectories\` asks about ${what}.`, claim, 'blocked-read');

export function checkBlockedReads({ policy, view, stop, moves, resolves }: Line): Finding | undefined {
  if (!policy.switches.blocksReads) return undefined;
  if (stop && !resolves) return prompt('a line that Claude Code cannot follow');
  for (const { words, redirects, start, text } of view.commands) {
    const inner = innerCommand(words);
    const [name = '', ...args] = inner;
    if (name === 'sed' && !sedOnlyPrints(args)) return prompt(`the script of ${code(text, 40)}`);
    if (name === 'xargs') return prompt(`the files that ${code(text, 40)} is given`);
    if (
      programsOf(policy.behaviour).get(name)?.runsCode === true &&
      (args.length === 0 || args.some((arg) => /^-[ce]?$/.test(arg))) &&
      name !== 'env'
    )
      return prompt(`the code in ${code(text, 40)}`);
    const { reads, writes } = filesOf(inner, policy.behaviour);
    const named =
      reads ??
      (writes || /^(echo|printf)$/.test(name)
        ? []
        : args.flatMap((arg) => /^(?:--[\w-]+=)?((?:~?\/|\.\.(?:\/|$)).*)/s.exec(arg)?.[1] ?? []));
    const inputs = redirects
      .filter(({ direction, target }) => direction === 'read' && target !== '/dev/null')
      .map(({ target }) => target);
    const { cwd, maybeCwd } = moves.placeAt(start);
    if (maybeCwd)
      return prompt('what follows a `cd` that cannot be relied on', 'block-reads-outside-after-cd');
    const path = [...named, ...inputs].find((one) =>
      isReadBlocked(policy, absolutePath(one, { ...policy.directories, cwd })),
    );
    if (path) return prompt(`${code(path)}, which is outside the working directories`);
  }
  return undefined;
}
