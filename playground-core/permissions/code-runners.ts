import { baseName } from '../base/index.ts';
import { isAssignment, programsOf } from '../catalog/index.ts';
import type { Behaviour } from '../versions/index.ts';
import type { Rule } from './rule.ts';

const lists = new WeakMap<Behaviour, string[]>();

function runnersOf(behaviour: Behaviour): string[] {
  const runners =
    lists.get(behaviour) ??
    [...programsOf(behaviour)].flatMap(([name, { runsCode }]) => (runsCode === true ? name : []));
  lists.set(behaviour, runners);
  return runners;
}

/** A runner alone, with a wildcard, or with a flag and then a wildcard. */
const namesRunner = (content: string, runners: string[]) =>
  runners.some(
    (runner) => content.startsWith(runner) && /^([: ]?\*| -.*\*)?$/.test(content.slice(runner.length)),
  );

/** Whether the text before a rule's first wildcard leaves open which program runs, or what a runner is given. */
function leavesCodeOpen(head: string, behaviour: Behaviour): boolean {
  const wraps = (word: string) => word === 'env' || programsOf(behaviour).get(word)?.runsCode === 'through';
  const words = head.split(/ +/);
  let isWrapped = false;
  const start = words.findIndex((word) => {
    isWrapped ||= wraps(word);
    return !(isAssignment(word) || wraps(word) || (isWrapped && /^[-\d]/.test(word)));
  });
  const [program = '', ...args] = start < 0 ? [] : words.slice(start);
  const name = baseName(program).replace(/^(python\d)[\d.]+$/, '$1');
  if (name === '') return program === '' || program.endsWith('bin/');
  const text = [name, ...args].join(' ');
  return runnersOf(behaviour).some(
    (runner) =>
      text === `${runner} ` ||
      (runner.startsWith(text) && runner.includes(' ') === text.includes(' ') && !text.endsWith(' ')),
  );
}

/** Whether an allow rule would let any code run. */
export function isBroad({ list, tool, content }: Rule, behaviour: Behaviour): boolean {
  if (list !== 'allow') return false;
  if (tool === 'Agent' || tool === 'Monitor') return true;
  if (tool !== 'Bash' && tool !== 'PowerShell') return false;
  if (content === undefined || /^\*.*\*/.test(content)) return true;
  if (namesRunner(content, runnersOf(behaviour))) return true;
  if (!behaviour.autoModeDropsOpenRules) return false;
  // A rule for the test `[` goes too, even one with no wildcard.
  if (content.startsWith('[ ') || content === '[:*') return true;
  const [head = '', afterWildcard] = content.replace(/:\*$/, ' *').split('*');
  return afterWildcard !== undefined && leavesCodeOpen(head, behaviour);
}
