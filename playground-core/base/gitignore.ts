import { segmentsOf } from './paths.ts';
import { ANY_RUN, matchesSequence, type Token } from './wildcard.ts';

function characterClass(body: string): (character: string) => boolean {
  const negated = /^[!^]/.test(body);
  const ranges = [...body.slice(Number(negated)).matchAll(/(.)(?:-(.))?/gs)];
  return (character) =>
    negated !== ranges.some(([, low = '', high = low]) => low <= character && character <= high);
}

function characterToken(piece: string): Token<string> {
  if (piece === '*') return ANY_RUN;
  if (piece === '?') return () => true;
  if (piece.length > 2 && piece.startsWith('[')) return characterClass(piece.slice(1, -1));
  const literal = piece.slice(-1);
  return (character) => character === literal;
}

/** One segment of a gitignore pattern, as a test of one segment of a path. */
function segmentToken(segment: string): Token<string> {
  if (segment === '**') return ANY_RUN;
  if (!/[*?[\\]/.test(segment)) return (name) => name === segment;
  const tokens = (segment.match(/\\.|\[[^[\]]+\]|./gs) ?? []).map(characterToken);
  return (name) => matchesSequence(tokens, name);
}

export interface GitignorePattern {
  negated: boolean;
  /** Whether it has no slash but at its end, and so names a file or folder at any depth. */
  atAnyDepth: boolean;
  foldersOnly: boolean;
  /** Text that every covered path holds, which rules out most paths at once. */
  literal: string;
  /** Matches the paths that the pattern itself names. */
  named: Token<string>[];
  /** Matches those, and everything under them. */
  covered: Token<string>[];
}

/** A line of a `.gitignore`, for paths in lower case. */
export function compileGitignore(line: string): GitignorePattern {
  const negated = line.startsWith('!');
  const pattern = line.slice(Number(negated)).toLowerCase();
  const atAnyDepth = /^[^/]+\/?$/.test(pattern);
  const named = [...(atAnyDepth ? ['**'] : []), ...segmentsOf(pattern)].map(segmentToken);
  const foldersOnly = pattern === '' || pattern.endsWith('/');
  const pieces = /[[\\]/.test(pattern) ? [] : pattern.split(/[*?/]/);
  return {
    literal: pieces.reduce((longest, piece) => (piece.length > longest.length ? piece : longest), ''),
    negated,
    atAnyDepth,
    foldersOnly,
    named,
    covered: [...named, ...(foldersOnly ? [() => true] : []), ANY_RUN],
  };
}

/** Of patterns that all cover a path, the one that selects it. Once a folder is selected, no `!` takes a file out. */
export function selecting<Pattern extends GitignorePattern>(
  covering: Pattern[],
  segments: string[],
): Pattern | undefined {
  for (let depth = 1; depth <= segments.length; depth++) {
    const last = covering.findLast(
      ({ named, foldersOnly }) =>
        !(foldersOnly && depth === segments.length) && matchesSequence(named, segments.slice(0, depth)),
    );
    if (last && !last.negated) return last;
  }
  return undefined;
}

/** The line that selects a relative path, by the rules of `.gitignore` but whatever the case. */
export function gitignoreMatch(lines: string[], path: string): string | undefined {
  const segments = path.toLowerCase().split('/');
  const covering = lines
    .filter((line) => !/^#|^!?\/?$|\/\//.test(line))
    .map((line) => ({ line, ...compileGitignore(line.replace(/\/\*\*$/, '/**/*')) }))
    .filter(({ covered }) => matchesSequence(covered, segments));
  return selecting(covering, segments)?.line;
}
