// Harmless text that Claude Code takes for something which it cannot follow.
import type { Word, WordPart } from 'unbash';
import type { Node } from './view.ts';

const SEPARATOR = /,|\.\./;

const isQuoted = ({ type }: WordPart) => type === 'SingleQuoted' || type === 'DoubleQuoted';

function enclosesSeparator(text: string): boolean {
  const [open, close] = [text.indexOf('{'), text.lastIndexOf('}')];
  return open >= 0 && close > open && SEPARATOR.test(text.slice(open, close));
}

/** The shell expands none of `@{u}..HEAD`, `stash@{"0"}` and `--include='*.{js,ts}'`, but Claude Code fears it might. */
export function resemblesBraceExpansion({ text, parts = [] }: Word): boolean {
  if (!text.includes('{')) return false;
  if (parts.length > 1 && text.split(/\s/).some(enclosesSeparator)) return true;
  // Quoted text is reduced to one quote mark.
  const outline = parts.map((part) => (isQuoted(part) ? '"' : part.text)).join('') || text;
  return outline.includes('{') && (SEPARATOR.test(outline) || /\{[^{}]*"/.test(outline));
}

/** An unquoted `$` that the shell leaves as it is, as in `-run Login$`. */
export function hasStrayDollar(word: Word): boolean {
  if (!word.text.includes('$')) return false;
  const unquoted = word.parts?.filter(({ type }) => type === 'Literal') ?? [word];
  return unquoted.some(({ text }) => text.replaceAll(/\\./gs, '').includes('$'));
}

type Lookalike = Node & { what: string };

/** Text that bash and zsh might read differently. It counts in quotes, comments and here-documents too. */
const RAW_TEXTS: [pattern: RegExp, what: string][] = [
  [/\\[ \t]/, 'a backslash before a space'],
  [/(?<=[^\s\\])\\\n/, 'a backslash that continues a word on the next line'],
  [/^\\\n/, 'a backslash that continues an empty first line'],
  [/(?<=^|[\s;&|])=[A-Za-z_]\w*/, 'a word that begins with `=`'],
  [/~\[|<\d*-\d*>/, 'what looks like a zsh pattern'],
  [/[\u00a0\u1680\u2000-\u200b\u2028\u2029\u202f\u205f\u3000\ufeff]/, 'an unusual space character'],
];

/** A quote mark after an unquoted `{`. The scan knows quotes and comments, but not here-documents. */
function quoteInBraces(line: string): Lookalike | undefined {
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
export function rawTextIn(line: string): Lookalike | undefined {
  if (!/[^\w "'&|;>./:@+,*-]/.test(line)) return undefined;
  // An escaped backslash continues no line, but still counts before a space.
  const unescaped = line.replaceAll(/\\\\([ \t]?)/g, (_, space: string) => (space ? `_\\${space}` : '__'));
  for (const [pattern, what] of RAW_TEXTS) {
    const match = pattern.exec(unescaped);
    if (match) return { pos: match.index, end: match.index + match[0].length, what };
  }
  return quoteInBraces(line);
}
