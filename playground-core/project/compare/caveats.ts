// What a comparison does not look at.
import { code, figure, listed, type Caveat } from '../../base/index.ts';
import type { Review } from '../review/context.ts';
import { configurationOf } from '../review/layout.ts';
import { both, type Pair, type Start } from './sides.ts';

const MOST_NAMED = 5;

export const UNSEARCHED: Caveat = {
  text: 'The search tries everyday calls and calls made from the rules, so it cannot rule out a difference in an unusual line, after a `cd`, or in what hooks answer.',
};
export const UNCOMPARED_IN_RELEASES: Caveat = {
  text: 'Between releases, verdicts, the sandbox and what loads are compared. How hook output and `if` filters are read, and what the model is shown, are not.',
};

/** One caveat about some texts, if there are any. */
export function caveatOn(texts: string[], say: (named: string) => string): Caveat[] {
  const all = [...new Set(texts)];
  const more = all.length > MOST_NAMED ? [`${figure(all.length - MOST_NAMED)} more`] : [];
  return all.length > 0
    ? [{ text: say(listed([...all.slice(0, MOST_NAMED).map((text) => code(text, 80)), ...more])) }]
    : [];
}

export function voidOnBothSides({ sessions: [before, after] }: Start): Caveat[] {
  return after.policy.files.flatMap(({ scope, ignored }) =>
    ignored && before.policy.files.some((file) => file.scope === scope && file.ignored)
      ? {
          ...ignored,
          text: `${ignored.text} It is ignored on both sides, so no change in it counts until it is mended.`,
        }
      : [],
  );
}

export function uncomparedIn(reviews: Pair<Review>): Caveat[] {
  const paths = reviews.flatMap(({ layout }) => configurationOf(layout));
  const reworded = paths.filter((path) => {
    const [before, after] = both(reviews, ({ checkout }) => checkout.text(path));
    return /\.md$|(expectations|touchstone|marketplace)\.json$/.test(path) && before !== after;
  });
  const unseen = reviews.flatMap(({ layout, checkout }) => [
    ...layout.brokenLinks,
    ...checkout.submodules().filter((path) => path.includes('.claude') && checkout.under(path).length === 0),
  ]);
  const isEmpty =
    paths.length === 0 && reviews.every(({ question }) => !Object.values(question.settings).some(Boolean));
  return [
    ...(isEmpty ? [{ text: 'Neither side has any Claude Code configuration.' }] : []),
    ...caveatOn(
      reworded,
      (named) =>
        `Read the changes to ${named} yourself: instructions, expectations and marketplaces are not compared.`,
    ),
    ...caveatOn(unseen, (named) => `What lies behind ${named} is not among the files, and was not compared.`),
  ];
}
