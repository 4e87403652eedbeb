import type { Word, WordPart } from 'unbash';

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
