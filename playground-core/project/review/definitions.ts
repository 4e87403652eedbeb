// Skills, commands and subagents, with the findings that their playground gives.
import { skillProblems } from '../../skills/index.ts';
import type { Found } from './answer.ts';
import { placed, type Review } from './context.ts';
import { objectIn } from './json-file.ts';
import { virtualRootOf } from './plugins/layout.ts';
import { settingsIn } from './settings/session.ts';

/** `paths` leads from a path of the `skills` question to the file. A file that two links lead to is checked once. */
function findingsIn(review: Review, paths: [virtual: string, path: string][], cap?: number): Found[] {
  const { checkout, version } = review;
  const once = new Map(new Map(paths.map((pair) => [checkout.real(pair[1]), pair])).values());
  const files = Object.fromEntries(
    [...once].flatMap(([virtual, path]) => {
      const text = checkout.text(path);
      return text === undefined ? [] : [[virtual, text]];
    }),
  );
  return skillProblems(files, version, cap).map((found) => ({
    ...placed(found, ([, virtual]) => checkout.field(once.get(String(virtual)) ?? '')),
    closer: { kind: 'skills', path: String(found.field[1]) },
  }));
}

export function definitionFindings(review: Review): Found[] {
  const { definitions, plugins } = review.layout;
  const { managed, local, project, user } = settingsIn(review, '');
  const cap = [managed, local, project, user]
    .map((source) => (typeof source === 'object' ? source : objectIn(source)).skillListingMaxDescChars)
    .find((value) => typeof value === 'number');
  return [
    ...findingsIn(
      review,
      definitions.map((path) => [path, path]),
      cap,
    ),
    ...plugins.flatMap((plugin) =>
      findingsIn(review, [...plugin.definitions]).map((found) => ({
        ...found,
        message: found.message.replaceAll(
          `\`${virtualRootOf(plugin)}`,
          `\`${plugin.root && `${plugin.root}/`}`,
        ),
      })),
    ),
  ];
}
