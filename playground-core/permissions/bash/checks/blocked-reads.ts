// `blockReadsOutsideWorkingDirectories` in a shell command: a prompt that no rule or mode lifts.
import { absolutePath, code } from '../../../base/index.ts';
import { filesOf, innerCommand, programsOf, sedOnlyPrints } from '../../../catalog/index.ts';
import { isReadBlocked } from '../../files.ts';
import { builtIn, type Finding } from '../../finding.ts';
import type { Line } from '../line.ts';

const prompt = (what: string) =>
  builtIn(
    'ask',
    `\`blockReadsOutsideWorkingDirectories\` asks about ${what}.`,
    'block-reads-outside-in-bash',
    'blocked-read',
  );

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
    const { cwd, maybeCwd = cwd } = moves.placeAt(start);
    const path = [...named, ...inputs].find((one) =>
      isReadBlocked(policy, absolutePath(one, { ...policy.directories, cwd: maybeCwd })),
    );
    if (path) return prompt(`${code(path)}, which is outside the working directories`);
  }
  return undefined;
}
