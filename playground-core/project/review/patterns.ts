// Patterns in `paths` and `claudeMdExcludes` that cannot do what they say.
import { code, compileGitignore, gitignoreMatch, type Problem } from '../../base/index.ts';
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

const lowerCased = new WeakMap<Checkout, string[]>();

/** Whether a file under `folder` matches a rule's patterns, or could in a place that is out of sight. */
export function matchesSomething(checkout: Checkout, folder: string, patterns: string[]): boolean {
  const paths = lowerCased.get(checkout) ?? checkout.entries.map((path) => path.toLowerCase());
  lowerCased.set(checkout, paths);
  const prefix = folder && `${folder.toLowerCase()}/`;
  return patterns.some((pattern) => {
    if (pattern.startsWith('!')) return false;
    const { literal } = compileGitignore(pattern);
    const index = paths.findIndex(
      (path) =>
        path.includes(literal) &&
        path.startsWith(prefix) &&
        !isOutside(path) &&
        gitignoreMatch([pattern], path.slice(prefix.length)) !== undefined,
    );
    const fixed = join(folder, `./${pattern.replace(/[^/]*[*?[].*/s, '')}`);
    const start = index < 0 && fixed !== folder ? checkout.presence(fixed) : 'missing';
    return (
      checkout.has(checkout.entries[index] ?? '\0') || start === 'unknown' || checkout.real(fixed) !== fixed
    );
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
