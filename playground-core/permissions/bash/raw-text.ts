import type { Node } from './words.ts';

export interface Oddity extends Node {
  what: string;
}

/** Text that bash and zsh might read differently. It counts in quotes, comments and here-documents too. */
const ODDITIES: [pattern: RegExp, what: string][] = [
  [/\\[ \t]/, 'a backslash before a space'],
  [/(?<=[^\s\\])\\\n/, 'a backslash that continues a word on the next line'],
  [/(?<=^|[\s;&|])=[A-Za-z_]\w*/, 'a word that begins with `=`'],
  [/~\[|<\d*-\d*>/, 'what looks like a zsh pattern'],
  [/[\u00a0\u1680\u2000-\u200b\u2028\u2029\u202f\u205f\u3000\ufeff]/, 'an unusual space character'],
];

/** A quote mark after an unquoted `{`. The scan knows quotes and comments, but not here-documents. */
function quoteInBraces(line: string): Oddity | undefined {
  let open: number | undefined;
  let inside: string | undefined;
  for (let index = 0; index < line.length; index++) {
    const letter = line.charAt(index);
    const isQuote = letter === '"' || letter === "'";
    if (isQuote && open !== undefined)
      return { pos: open, end: index + 1, what: 'a quote mark inside braces' };
    if (letter === '}') open = undefined;
    if (letter === '{' && (!inside || inside === '\n')) open ??= index;

    if (letter === inside) inside = undefined;
    else if (letter === '\\' && (!inside || inside === '"')) index++;
    else if (!inside && isQuote) inside = letter;
    else if (!inside && letter === '#' && /^[\s;&|()]?$/.test(line.charAt(index - 1))) inside = '\n';
  }
  return undefined;
}

/** What Claude Code gives up on before it parses a line. */
export function findOddity(line: string): Oddity | undefined {
  const unescaped = line.replaceAll('\\\\', '__');
  for (const [pattern, what] of ODDITIES) {
    const match = pattern.exec(unescaped);
    if (match) return { pos: match.index, end: match.index + match[0].length, what };
  }
  return quoteInBraces(line);
}
