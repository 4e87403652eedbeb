import {
  compileGitignore,
  isWithin,
  matchesSequence,
  segmentsOf,
  selecting,
  type ClaimId,
  type Directories,
  type GitignorePattern,
} from '../../base/index.ts';
import type { RuleList, RuleScope } from '../scopes.ts';

/** The content of a `Read(…)` or `Edit(…)` rule: a gitignore pattern under an anchor directory. */
export interface PathPattern extends GitignorePattern {
  anchor: string;
  /** Whether the anchor is the current directory, because the rule names none. */
  isRelative: boolean;
  /** The absolute pattern, for the reader. */
  resolved: string;
  claim: ClaimId;
}

type Anchored = [anchor: string, pattern: string, claim: ClaimId];

function anchorOf(content: string, scope: RuleScope, { home, projectRoot, cwd }: Directories): Anchored {
  if (content.startsWith('//')) return ['/', content.slice(1), 'path-rule-double-slash-is-absolute'];
  if (content.startsWith('~/')) return [home, content.slice(1), 'path-rule-tilde-is-home'];
  if (!content.startsWith('/')) {
    return [cwd, content.replace(/^\.\//, ''), 'path-rule-relative-to-working-directory'];
  }
  return scope === 'user'
    ? [`${home}/.claude`, content, 'path-rule-slash-anchor-by-scope']
    : [projectRoot, content, 'path-rule-single-slash-is-relative'];
}

export function compilePathRule(
  content: string,
  list: RuleList,
  scope: RuleScope,
  directories: Directories,
): PathPattern {
  const [anchor, written, anchorClaim] = anchorOf(content, scope, directories);
  const sign = written.startsWith('!') ? '!' : '';
  const pattern = written.slice(sign.length).trimEnd();
  const isTree = pattern.endsWith('/**');
  const stem = isTree ? pattern.slice(0, -3) : pattern;
  const isOneName = stem !== '' && !stem.slice(0, -1).includes('/');
  const isHeldAtTop = stem === '**' || (isTree && list === 'allow');
  const compiled = compileGitignore(`${sign}${isHeldAtTop ? '/' : ''}${stem}`);
  // `./`, `/`, `~/` and `//` are an anchor with no pattern.
  // As in gitignore, a leading `#` makes an allow rule a comment.
  const isEmpty = pattern === '' || pattern === '/' || (content.startsWith('#') && list === 'allow');
  const depthClaim = isTree ? 'path-rule-directory-depth' : 'path-rule-bare-name-any-depth';
  return {
    ...compiled,
    ...(isEmpty && { covered: [() => false] }),
    anchor: anchor.toLowerCase(),
    isRelative: !/^~?\//.test(content),
    resolved: `/${segmentsOf(`${anchor}/${compiled.atAnyDepth ? '**' : ''}/${pattern}`).join('/')}`,
    claim: isOneName ? depthClaim : anchorClaim,
  };
}

const POOL_ORDER = ['user', 'project', 'local', 'cli', 'managed'];

/**
 * The rule that covers an absolute path, if any. As in gitignore, a later `!pattern` takes a name back,
 * but only from the relative patterns of its own scope. With `isPooled`, the scopes make one list, lowest first.
 * `relativeTo` replaces the anchor of the relative patterns.
 */
export function findPathRule<Rule extends { path?: PathPattern; scope?: RuleScope }>(
  rules: readonly Rule[],
  absolute: string,
  { relativeTo, isPooled }: { relativeTo?: string; isPooled?: boolean } = {},
): Rule | undefined {
  const path = absolute.toLowerCase();
  const startOf = ({ anchor, isRelative }: PathPattern) =>
    isRelative && relativeTo ? relativeTo.toLowerCase() : anchor;
  const below = new Map<string, string[]>();
  function segmentsBelow(anchor: string): string[] {
    const segments =
      below.get(anchor) ?? (isWithin(path, anchor) ? segmentsOf(path.slice(anchor.length)) : []);
    below.set(anchor, segments);
    return segments;
  }
  const covering = rules.filter(({ path: pattern }) => {
    if (!pattern || !path.includes(pattern.literal)) return false;
    const segments = segmentsBelow(startOf(pattern));
    return segments.length > 0 && matchesSequence(pattern.covered, segments);
  });
  if (!covering.some((rule) => rule.path?.negated)) return covering[0];

  return covering.find(({ path: pattern, scope }) => {
    if (!pattern?.isRelative) return !pattern?.negated;
    const list = isPooled
      ? covering.toSorted((a, b) => POOL_ORDER.indexOf(a.scope ?? '') - POOL_ORDER.indexOf(b.scope ?? ''))
      : covering.filter((rule) => rule.scope === scope);
    const rivals = list.flatMap((rule) => (rule.path?.isRelative ? rule.path : []));
    return selecting(rivals, segmentsBelow(startOf(pattern))) === pattern;
  });
}
