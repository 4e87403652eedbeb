import { canonical, counted, type Caveat, type Draft } from '../../base/index.ts';
import type { Policy } from '../../permissions/index.ts';
import { defineKind } from '../../versions/index.ts';
import { compareVersions, measuredVersionFor, whyNotMeasured } from '../../versions/measured.ts';
import { historyEffect } from '../history/effect.ts';
import type { Review } from '../review/context.ts';
import type { CompareAnswer, Difference, Direction } from './answer.ts';
import { UNCOMPARED_IN_RELEASES, uncomparedIn, UNSEARCHED, voidOnBothSides } from './caveats.ts';
import { withExample } from './example.ts';
import { definitionChanges, serverChanges } from './extensions.ts';
import { startInAuto } from './facets.ts';
import { hookChanges } from './hooks.ts';
import { keyChanges } from './keys.ts';
import { compareQuestionSchema, type CompareQuestion } from './question.ts';
import { sandboxChanges } from './sandbox.ts';
import { Search } from './search.ts';
import { both, reviewOf, startsIn, type Pair, type Start } from './sides.ts';

const ORDER: Direction[] = ['looser', 'stricter', 'other'];

/** A file that starts or stops being ignored, where no call has shown it. */
function voidChanges(policies: Pair<Policy>, said: Difference[]): Difference[] {
  return policies[1].files.flatMap(({ scope, ignored }): Difference[] => {
    const was = policies[0].files.find((file) => file.scope === scope)?.ignored;
    const isSaid = said.some(({ summary }) => summary.includes((ignored ?? was)?.text.slice(1, -1) ?? ''));
    if (!was === !ignored || isSaid) return [];
    return [
      {
        direction: 'other',
        summary: ignored?.text ?? `The ${scope} settings are read again.`,
        claim: (ignored ?? was)?.claim,
      },
    ];
  });
}

function inSessions({ where, sessions }: Start): { changes: Difference[]; caveats: Caveat[]; tried: number } {
  if (canonical(sessions[0].session) === canonical(sessions[1].session))
    return { changes: [], caveats: [], tried: 0 };
  const policies = both(sessions, ({ policy }) => policy);
  const search = new Search(policies);
  const shown = search.run();
  const changes = [
    ...shown,
    ...voidChanges(policies, shown),
    ...startInAuto(policies),
    ...sandboxChanges(policies),
    ...keyChanges(policies, search.shownKeys),
  ];
  return {
    changes: changes.map((change) => ({ ...change, ...(where && { where }) })),
    caveats: search.caveats,
    tried: search.tried,
  };
}

function tallyOfChanges({ changes }: Pick<CompareAnswer, 'changes'>): string {
  return ORDER.map(
    (wanted) => `${changes.filter(({ direction }) => direction === wanted).length} ${wanted}`,
  ).join(', ');
}

function compare(question: CompareQuestion): Draft<CompareAnswer> {
  const { version, after, before = after, history } = question;
  const beforeVersion = measuredVersionFor(question.beforeVersion ?? version);
  const unmeasured = question.beforeVersion && whyNotMeasured(question.beforeVersion);
  const reviews: Pair<Review> = [
    reviewOf(before, beforeVersion, question.before ? 'before' : 'after'),
    reviewOf(after, version, 'after'),
  ];
  const starts = startsIn(reviews, question);
  const parts = [...starts.map(inSessions), { ...hookChanges(reviews), tried: 0 }];
  const all = [
    ...parts.flatMap(({ changes }) => changes),
    ...serverChanges(reviews),
    ...definitionChanges(reviews),
  ];
  // What a release does to every folder's sessions is said once.
  const atTop = new Set(beforeVersion === version ? [] : parts[0]?.changes.map(canonical));
  const changes = all.filter(({ where, ...rest }) => !where || !atTop.has(canonical(rest)));

  const order = compareVersions(version, beforeVersion);
  const name = question.before || order === 0 ? 'change' : order > 0 ? 'upgrade' : 'downgrade';
  const effect = history && historyEffect(history, (starts[0] as Start).sessions, name);
  const isLooser = ({ direction }: { direction: Direction }) => direction === 'looser';
  if (effect?.shifts.some(isLooser) && !changes.some(isLooser))
    changes.push({ direction: 'looser', summary: 'Some of your own calls get a looser verdict.' });
  changes.sort((a, b) => ORDER.indexOf(a.direction) - ORDER.indexOf(b.direction));

  const tried = parts.reduce((sum, part) => sum + part.tried, 0);
  const caveats = [
    ...(unmeasured ? [{ text: `Claude Code ${unmeasured}, so ${beforeVersion} stands in for it.` }] : []),
    ...parts.flatMap((part) => part.caveats),
    ...starts.flatMap(voidOnBothSides),
    ...uncomparedIn(reviews),
    ...(order === 0 ? [] : [UNCOMPARED_IN_RELEASES]),
    ...(tried > 0 ? [UNSEARCHED] : []),
  ];
  const releases = order === 0 ? '' : ` from ${beforeVersion} to ${version}`;
  return {
    summary:
      changes.length > 0
        ? `${counted(changes.length, 'change')}${releases}: ${tallyOfChanges({ changes })}.`
        : `No change was found${releases}.`,
    trace: [],
    caveats: [...new Map(caveats.map((caveat) => [caveat.text, caveat])).values()],
    diagnostics: [],
    changes: changes.map(withExample),
    ...{ beforeVersion, tried, loosens: changes.some(isLooser), ...(effect && { history: effect }) },
  };
}

export const compareKinds = { compare: defineKind(compareQuestionSchema, compare, tallyOfChanges) };
