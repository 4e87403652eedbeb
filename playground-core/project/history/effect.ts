// What a change does to the calls that the reader has really made.
import { counted, figure, groupBy, listed } from '../../base/index.ts';
import { subjectOf } from '../../catalog/index.ts';
import type { Decision, Policy } from '../../permissions/index.ts';
import { timesOf, type PastCall } from './past-call.ts';
import { byPlace, settlePast } from './places.ts';
import type { HistoryEffect } from '../compare/answer.ts';
import { directionOf, type Start } from '../compare/sides.ts';

/** For one call, and for several. */
const OUTCOMES: Record<Decision | 'undenied', [string, string]> = {
  undenied: ['prompts instead of being denied', 'prompt instead of being denied'],
  allow: ['starts to run without a prompt', 'start to run without a prompt'],
  ask: ['starts to prompt', 'start to prompt'],
  deny: ['is denied', 'are denied'],
  classifier: ['starts to go to the classifier', 'start to go to the classifier'],
};

const outcomeOf = ({ before, after }: HistoryEffect['shifts'][number]) =>
  before === 'deny' && after === 'ask' ? 'undenied' : after;

/** `change` completes "After this…". */
export function historyEffect(
  history: PastCall[],
  sessions: Start['sessions'],
  change: string,
): HistoryEffect {
  const moved: (PastCall & { before: Decision; after: Decision })[] = [];
  for (const { calls, policies } of byPlace(history, sessions))
    for (const call of calls) {
      const [before, after] = policies.map((policy: Policy) => settlePast(policy, call)?.final.decision);
      if (before && after && before !== after) moved.push({ ...call, before, after });
    }
  const shifts = [...groupBy(moved, ({ before, after }) => before + after).values()]
    .map((alike) => {
      const [{ before, after }] = alike as [(typeof alike)[number]];
      const example = alike
        .map((call) => subjectOf(call) ?? call.tool)
        .reduce((a, b) => (b.length < a.length ? b : a));
      return {
        direction: directionOf(before, after),
        before,
        after,
        calls: timesOf(alike),
        example: example.slice(0, 200),
      };
    })
    .sort((a, b) => b.calls - a.calls);
  const calls = timesOf(history);
  const all = `of your ${counted(calls, 'call')}`;
  const clauses = [...groupBy(shifts, outcomeOf)].map(([outcome, alike], index) => {
    const count = alike.reduce((sum, one) => sum + one.calls, 0);
    return [figure(count), index === 0 && all, OUTCOMES[outcome][count === 1 ? 0 : 1]]
      .filter(Boolean)
      .join(' ');
  });
  return {
    calls,
    shifts,
    summary: `After this ${change}, ${listed(clauses) || `none ${all} gets another verdict`}.`,
  };
}
