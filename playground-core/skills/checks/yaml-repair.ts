import { replacing, type Repair } from '../../base/index.ts';
import type { YamlError } from '../../frontmatter/read.ts';
import { fieldOnLine } from '../field-names.ts';
import type { Source } from '../source.ts';

const KEY_LINE = /^[\w-]+:/;
/** Quotes round any other field would turn a list or a map into text. */
const TEXT_FIELD = /^(name|description|when_to_use|argument-hint|initialPrompt):/;

/** Rewrites the list item or the top-level value in which the parser gave up. */
export function repairYaml(
  { text, frontmatter: { block } }: Source,
  { span }: YamlError,
): Repair | undefined {
  const lines = [...text.slice(0, block?.end).matchAll(/[^\r\n]+/g)];
  const at = lines.findLastIndex((line) => line.index <= span.start);
  const here = lines[at];
  if (here?.[0].startsWith('\t')) {
    const tabs = here[0].search(/[^\t]|$/);
    return replacing({ start: here.index, end: here.index + tabs }, '  '.repeat(tabs), 'Indent with spaces');
  }
  const item = /^(\s*- +)(\S.*)$/.exec(here?.[0] ?? '');
  if (here && item && !/^[\w-]+:(\s|$)/.test(item[2] ?? '')) {
    const [value = ''] = (item[2] ?? '').split(/\s+#|\s+$/);
    const start = here.index + (item[1]?.length ?? 0);
    return replacing({ start, end: start + value.length }, JSON.stringify(unquoted(value)), 'Quote the item');
  }
  const first = lines.findLastIndex((line, index) => index <= at && KEY_LINE.test(line[0]));
  const start = lines[first]?.index;
  if (start === undefined) return undefined;
  const next = lines.find((line, index) => index > first && KEY_LINE.test(line[0]))?.index ?? block?.end;
  const written = text.slice(start, next).trimEnd();
  const colon = written.indexOf(':') + 1;
  const startsOnKeyLine = /^[ \t]*[^\s|>]/.test(written.slice(colon));
  // A field that was indented by mistake must not become part of the value above it.
  const indented = lines.find(
    (line, index) => index > first && line.index < start + written.length && fieldOnLine(line[0]),
  );
  if (indented && startsOnKeyLine)
    return replacing(
      { start: indented.index, end: indented.index + indented[0].search(/\S/) },
      '',
      'Remove the indent',
    );
  const isPlainLine = startsOnKeyLine && !/^\s*[[{]|\n/.test(written.slice(colon));
  if (indented || !(TEXT_FIELD.test(written) || isPlainLine)) return undefined;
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
