import type { Behaviour } from '../versions/table.ts';
import { baseName, isAssignment } from './bash/wrappers.ts';
import type { Rule } from './rule.ts';
import { wordSet } from './word-set.ts';

const RUNNERS = [
  ...wordSet(
    'python python2 python3 node deno tsx ruby perl php lua npx bunx bash sh zsh fish ssh eval exec env xargs sudo',
  ),
  ...['npm run', 'yarn run', 'pnpm run', 'bun run'],
];
const LATER_RUNNERS = [
  ...RUNNERS,
  ...wordSet('bun nodejs dash ksh csh tclsh pwsh powershell osascript parallel busybox su'),
  ...['pnpm exec', 'npm exec', 'pnpm dlx', 'yarn dlx', 'bun x', 'deno run'],
];
const WRAPPERS = wordSet('timeout time nice nohup stdbuf command builtin noglob doas env');

/** A runner alone, with a wildcard, or with a flag and then a wildcard. */
const namesRunner = (content: string, runners: string[]) =>
  runners.some(
    (runner) => content.startsWith(runner) && /^([: ]?\*| -.*\*)?$/.test(content.slice(runner.length)),
  );

/** Whether the text before a rule's first wildcard leaves open which program runs, or what a runner is given. */
function leavesCodeOpen(head: string): boolean {
  const words = head.split(/ +/);
  let isWrapped = false;
  const start = words.findIndex((word) => {
    isWrapped ||= WRAPPERS.has(word);
    return !(isAssignment(word) || WRAPPERS.has(word) || (isWrapped && /^[-\d]/.test(word)));
  });
  const [program = '', ...args] = start < 0 ? [] : words.slice(start);
  const name = baseName(program).replace(/^(python\d)[\d.]+$/, '$1');
  if (name === '') return program === '' || program.endsWith('bin/');
  const text = [name, ...args].join(' ');
  return LATER_RUNNERS.some(
    (runner) =>
      text === `${runner} ` ||
      (runner.startsWith(text) && runner.includes(' ') === text.includes(' ') && !text.endsWith(' ')),
  );
}

/** Whether an allow rule would let any code run. */
export function isBroad({ list, tool, content }: Rule, { autoModeDropsMoreRunners }: Behaviour): boolean {
  if (list !== 'allow') return false;
  if (tool === 'Agent' || tool === 'Monitor') return true;
  if (tool !== 'Bash' && tool !== 'PowerShell') return false;
  if (content === undefined || /^\*.*\*/.test(content)) return true;
  if (!autoModeDropsMoreRunners) return namesRunner(content, RUNNERS);
  // A rule for the test `[` goes too, even one with no wildcard.
  if (content.startsWith('[ ') || content === '[:*') return true;
  const [head = '', afterWildcard] = content.replace(/:\*$/, ' *').split('*');
  return namesRunner(content, LATER_RUNNERS) || (afterWildcard !== undefined && leavesCodeOpen(head));
}
