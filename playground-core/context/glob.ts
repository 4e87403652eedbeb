import { segmentToken } from '../permissions/glob.ts';
import { matchesSequence } from '../permissions/wildcard.ts';

/** A test of a path's names against a glob with `*`, `**`, `?` and `[…]`. */
export function compileGlob(glob: string): (names: string[]) => boolean {
  const tokens = glob.split('/').map(segmentToken);
  return (names) => matchesSequence(tokens, names);
}

function compileLine(line: string) {
  const body = line
    .toLowerCase()
    .replace(/^!/, '')
    .replace(/\/\*\*$/, '/**/*')
    .replace(/\/$/, '');
  const matches = compileGlob(body.includes('/') ? body.replace(/^\//, '') : `**/${body}`);
  return { line, matches, foldersOnly: line.endsWith('/') };
}

/** The line that selects a relative path, by the rules of `.gitignore` but whatever the case. */
export function gitignoreMatch(lines: string[], path: string): string | undefined {
  const names = path.toLowerCase().split('/');
  const rules = lines.filter((line) => !line.startsWith('#')).map(compileLine);
  // Once a folder is selected, no later `!` line can take a file out of it.
  for (let length = 1; length <= names.length; length++) {
    const start = names.slice(0, length);
    const last = rules.findLast(
      (rule) => rule.matches(start) && !(rule.foldersOnly && length === names.length),
    );
    if (last && !last.line.startsWith('!')) return last.line;
  }
  return undefined;
}
