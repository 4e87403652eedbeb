import type { Problem } from '../../frontmatter/index.ts';
import type { Source } from '../source.ts';
import { replacing, type Repair } from './finding.ts';

const KEY_LINE = /^[\w-]+:/;

/** Rewrites the list item or the top-level value in which the parser gave up. */
export function repairYaml({ text, frontmatter: { block } }: Source, { span }: Problem): Repair | undefined {
  const lines = [...text.slice(0, block?.end).matchAll(/[^\r\n]+/g)];
  const at = lines.findLastIndex((line) => line.index <= span.start);
  const here = lines[at];
  if (here?.[0].startsWith('\t')) {
    const tabs = here[0].search(/[^\t]|$/);
    return replacing({ start: here.index, end: here.index + tabs }, '  '.repeat(tabs), 'Indent with spaces');
  }
  const item = /^(\s*- +)(\S.*)$/.exec(here?.[0] ?? '');
  if (here && item) {
    const stretch = { start: here.index, end: here.index + here[0].length };
    return replacing(stretch, `${item[1]}${JSON.stringify(item[2])}`, 'Quote the item');
  }
  const first = lines.findLastIndex((line, index) => index <= at && KEY_LINE.test(line[0]));
  const start = lines[first]?.index;
  if (start === undefined) return undefined;
  const next = lines.find((line, index) => index > first && KEY_LINE.test(line[0]))?.index ?? block?.end;
  const written = text.slice(start, next).trimEnd();
  const colon = written.indexOf(':') + 1;
  const value = written.slice(colon).trim().split(/\s+/).join(' ');
  const stretch = { start: start + colon, end: start + written.length };
  return replacing(stretch, ` ${JSON.stringify(unquoted(value))}`, 'Quote the value');
}

/** A value without the quotes that its author put, or began to put, around it. */
function unquoted(value: string): string {
  const [quote = ''] = /^["']/.exec(value) ?? [];
  if (quote === '') return value.replace(/^[|>][+-]? /, '');
  if (value.length > 1 && value.endsWith(quote)) return value.slice(1, -1);
  return value.includes(quote, 1) ? value : value.slice(1);
}
