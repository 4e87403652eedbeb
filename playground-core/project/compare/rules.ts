// The rules that are in force on one side only, and how to say so.
import { code, LIMITS, refuseOver, type Step } from '../../base/index.ts';
import { clause, type Policy, type Rule, type RuleReference } from '../../permissions/index.ts';
import { programOf } from '../../settings/index.ts';
import type { Direction } from './answer.ts';
import { both, onlyIn, type Pair } from './sides.ts';

export interface ChangedRule {
  rule: Rule;
  isNew: boolean;
  /** What such a change usually does. */
  direction: Direction;
  /** Rules with one cause, such as a void file, have the same. */
  summary: string;
}

/** A path rule in user settings is another rule than the same text in a project's. */
export const keyOf = ({ list, text, resolvedPath }: RuleReference) => `${list} ${text} ${resolvedPath}`;

const gistOf = (text: string) => programOf(/\((.*)\)/s.exec(text)?.[1] ?? text).replace(/:\*$|[\W_]/g, '');

const isIdle = (text: string) => /^(Write|MultiEdit|NotebookEdit|Glob)\((?!\*\))/.test(text);

/** Why a rule of the other side is not in force on this one, if that is not because nobody wrote it. */
function whyAbsent({ scope, text, list }: Rule, { files, setAside }: Policy): Step | undefined {
  const group = setAside.find(({ rules }) => rules.some((one) => one.text === text && one.list === list));
  return group
    ? { text: `Rules outside managed settings are not used, because ${group.because}.`, claim: group.claim }
    : files.find((file) => file.scope === scope)?.ignored;
}

export function changedRules(policies: Pair<Policy>): ChangedRule[] {
  const only = onlyIn(
    both(policies, ({ rules }) => [...rules]),
    keyOf,
  );
  refuseOver(only.flat().length, LIMITS.comparedRules, 'The change', 'added and removed rules');
  const written = onlyIn(
    both(policies, ({ files }) => files.flatMap(({ rules }) => rules)),
    ({ list, text }) => list + text,
  );
  const byGist = both(
    written,
    (entries) => new Map(entries.map((entry) => [entry.list + gistOf(entry.text), entry.text])),
  );
  const byText = both(written, (entries) => new Map(entries.map((entry) => [entry.text, entry.list])));

  function summaryOf(rule: Rule, isNew: boolean): string {
    const other = isNew ? 0 : 1;
    const cause = whyAbsent(rule, policies[other]);
    if (cause) return isNew ? `Rules are in force that were not. Before, ${clause(cause.text)}.` : cause.text;
    const [own, { list }] = [code(rule.text, 80), rule];
    const moved = byText[other].get(rule.text);
    if (moved) return `${own} moves from ${isNew ? `${moved} to ${list}` : `${list} to ${moved}`}.`;
    const twin = byGist[other].get(list + gistOf(rule.text));
    if (twin)
      return `The ${list} rule ${isNew ? `${code(twin, 80)} becomes ${own}` : `${own} becomes ${code(twin, 80)}${isIdle(twin) ? ', which no path is checked against' : ''}`}.`;
    if (byText[isNew ? 1 : 0].has(rule.text)) return `The ${list} rule ${own} is ${isNew ? 'new' : 'gone'}.`;
    return `The ${list} rule ${own} ${isNew ? 'now takes' : 'no longer takes'} effect${rule.resolvedPath ? ` on ${code(rule.resolvedPath)}` : ''}.`;
  }

  return only.flatMap((rules, side) =>
    rules.map((rule): ChangedRule => {
      const grants = (rule.list === 'allow') !== (rule.path?.negated === true);
      return {
        rule,
        isNew: side === 1,
        direction: grants === (side === 1) ? 'looser' : 'stricter',
        summary: summaryOf(rule, side === 1),
      };
    }),
  );
}
