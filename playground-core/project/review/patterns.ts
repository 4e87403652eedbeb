// Patterns in `paths` and `claudeMdExcludes` that cannot do what they say.
import { code, gitignoreMatch, type Problem } from '../../base/index.ts';
import type { InstructionFile } from '../../context/instruction-file.ts';
import type { SettingsFile } from '../../settings/index.ts';
import { isOutside, join, type Checkout } from './checkout.ts';
import { reviewProblem } from './codes.ts';

export function deadExcludes({ values, spanAt }: SettingsFile): Problem[] {
  return (values.claudeMdExcludes ?? []).flatMap((pattern, index) =>
    /^(\/|\*\*|[!@{(]|[+*?]\(|\w:)/.test(pattern)
      ? []
      : reviewProblem({
          code: 'dead-exclude',
          message: `${code(pattern)} excludes nothing: it is compared with absolute paths. Start it with \`**/\`.`,
          span: spanAt(['claudeMdExcludes', index]),
        }),
  );
}

/** A tree's paths in lower case, and the first that each pattern was found to match. */
const searches = new WeakMap<Checkout, { paths: string[]; found: Map<string, number> }>();

function firstMatch(checkout: Checkout, folder: string, pattern: string): string | undefined {
  const search = searches.get(checkout) ?? {
    paths: checkout.entries.map((path) => path.toLowerCase()),
    found: new Map<string, number>(),
  };
  searches.set(checkout, search);
  const prefix = folder && `${folder.toLowerCase()}/`;
  // A match holds every plain piece of the pattern. That rules out nearly all of a large tree, the last piece soonest.
  const pieces = pattern
    .toLowerCase()
    .split(/\[.*\]|\\.|[*?/]/)
    .filter(Boolean)
    .reverse();
  const index =
    search.found.get(`${prefix} ${pattern}`) ??
    search.paths.findIndex(
      (path) =>
        pieces.every((piece) => path.includes(piece)) &&
        path.startsWith(prefix) &&
        !isOutside(path) &&
        gitignoreMatch([pattern], path.slice(prefix.length)) !== undefined,
    );
  search.found.set(`${prefix} ${pattern}`, index);
  return checkout.entries[index];
}

/** Whether a file under `folder` matches a rule's patterns, or could in a place that is out of sight. */
export function matchesSomething(checkout: Checkout, folder: string, patterns: string[]): boolean {
  return patterns.some((pattern) => {
    if (pattern.startsWith('!')) return false;
    const match = firstMatch(checkout, folder, pattern);
    if (match !== undefined) return checkout.has(match);
    const fixed = join(folder, `./${pattern.replace(/[^/]*[*?[].*/s, '')}`);
    return fixed !== folder && (checkout.presence(fixed) === 'unknown' || checkout.real(fixed) !== fixed);
  });
}

export function deadPatterns(
  checkout: Checkout,
  folder: string,
  { frontmatter, paths, patterns }: InstructionFile,
): Problem[] {
  const span = frontmatter.fields.get('paths')?.valueSpan;
  const isMatched = patterns.length === 0 || matchesSomething(checkout, folder, patterns);
  const dead = (message: string, more?: Partial<Problem>): Problem[] => [
    { ...reviewProblem({ code: 'dead-pattern', message, span }), ...more },
  ];
  const outside = paths.find((pattern) => /^(~|\.\.|\/(Users|home))\/|^\w:[\\/]|\w\\\w/.test(pattern));
  if (outside)
    return dead(
      `${code(outside)} matches nothing: a pattern counts from the project’s folder, with forward slashes.`,
    );
  if (patterns.length > 0 && patterns.every((pattern) => pattern.startsWith('!')))
    return dead('Every pattern starts with `!`, so no file matches and the rule never loads.');
  // A negation of a folder is undone by any pattern that names the files in it.
  const idle = paths.find((pattern) => /^!.*\/(\*\*)?$/.test(pattern));
  if (idle && paths.some((pattern) => /^(\*\*\/)?\*[^/]*$/.test(pattern) && pattern !== '**'))
    return dead(
      `${code(idle)} leaves nothing out. Name the files, as in ${code(idle.replace(/(\*\*)?$/, '**/*'))}.`,
      { claim: 'rule-paths-folder-negation-fails' },
    );
  if (isMatched || paths.some((pattern) => pattern.startsWith('./'))) return [];
  return dead(`No file in the project matches ${code(paths.join(', '))}, so the rule does not load yet.`, {
    severity: 'info',
  });
}
