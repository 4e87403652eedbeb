// The two configurations, and the sessions that can start in them.
import { code, Refusal, type FieldPath } from '../../base/index.ts';
import { sessionSchema, type Decision, type Policy, type Session } from '../../permissions/index.ts';
import type { ScopedSettings } from '../../settings/index.ts';
import { isLooser } from '../audit/expectation.ts';
import { prepare } from '../call/index.ts';
import { ROOT } from '../review/checkout.ts';
import { Review } from '../review/context.ts';
import { refuseOversizedProject } from '../review/index.ts';
import { configurationOf } from '../review/layout.ts';
import { projectQuestionSchema } from '../review/question.ts';
import { linksAt, settingsIn } from '../review/settings/session.ts';
import type { Direction } from './answer.ts';
import type { CompareQuestion } from './question.ts';

export type Pair<Item> = [before: Item, after: Item];

export const both = <Item, Result>(pair: Pair<Item>, make: (item: Item, index: number) => Result) =>
  pair.map(make) as Pair<Result>;

export const directionOf = (before: Decision, after: Decision): Direction =>
  isLooser(after, before) ? 'looser' : 'stricter';

/** The items of each side that the other lacks. */
export function onlyIn<Item>(pair: Pair<Item[]>, keyOf: (item: Item) => string): Pair<Item[]> {
  const keyed = both(pair, (items) => new Map(items.map((item) => [keyOf(item), item])));
  return both(keyed, (own, side) =>
    [...own].flatMap(([key, item]) => (keyed[1 - side]?.has(key) ? [] : [item])),
  );
}

/** A file that was not read could hide any change, so there is no answer without it. */
export function reviewOf(side: CompareQuestion['after'], version: string, name: 'before' | 'after'): Review {
  const question = { ...projectQuestionSchema.parse({ kind: 'project', version }), ...side };
  refuseOversizedProject(question, [name, 'files']);
  const review = new Review(question);
  const { unreadable } = question;
  const unread =
    configurationOf(review.layout).find(
      (path) => review.checkout.presence(path) === 'file' && review.checkout.text(path) === undefined,
    ) ?? Object.keys(unreadable).find((path) => path === '.' || path.includes('.claude'));
  if (unread === undefined) return review;
  const why = unreadable[unread] ?? 'was not given';
  throw new Refusal(`In ${code(name)}, ${code(unread)} ${why}, so the two cannot be compared.`, [
    name,
    'files',
    unread,
  ]);
}

export interface Start {
  /** Absent for the top of the project. */
  where?: string;
  sessions: Pair<{ session: Session; policy: Policy }>;
}

/** The top of the project first. A managed file that the project keeps is compared on its own. */
export function startsIn(
  reviews: Pair<Review>,
  { mode, headless, hostApp, before }: CompareQuestion,
): Start[] {
  function start(where: string, folder: string, settingsOf: (review: Review) => ScopedSettings): Start {
    const sessions = both(reviews, (review, side) => {
      const symlinks = linksAt(review, folder, ROOT);
      const session = sessionSchema.parse({
        version: review.version,
        settings: settingsOf(review),
        symlinks,
        mode,
        headless,
        hostApp,
      });
      try {
        return { session, policy: prepare(session).policy };
      } catch (error) {
        const field: FieldPath = [side === 0 && before ? 'before' : 'after'];
        throw error instanceof Refusal ? new Refusal(error.message, field) : error;
      }
    });
    return { ...(where && { where }), sessions };
  }
  const all = (key: 'folders' | 'policies') => [...new Set(reviews.flatMap(({ layout }) => layout[key]))];
  return [
    ...all('folders').map((folder) => start(folder, folder, (review) => settingsIn(review, folder))),
    ...all('policies').map((path) => start(path, '', ({ checkout }) => ({ managed: checkout.text(path) }))),
  ];
}
