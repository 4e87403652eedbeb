import { refuseOver, spansIn, type FieldPath, type Span } from '../base/index.ts';
import { secondAttempt } from './retry.ts';
import { parseYaml, type Entry, type Parsed } from './yaml.ts';

export interface Field {
  key: string;
  /** Any YAML value. Aliases can make it circular, so it must not go into an answer as it is. */
  value: unknown;
  keySpan: Span;
  valueSpan: Span;
}

export interface YamlError {
  message: string;
  span: Span;
}

export interface Frontmatter {
  /**
   * `retried`: not valid YAML, but Claude Code's second attempt reads it.
   * `invalid`: neither attempt does; the block is dropped and there are no fields.
   * `unclosed`, `absent`: the whole file is the body.
   */
  status: 'parsed' | 'retried' | 'invalid' | 'unclosed' | 'absent';
  /** By key. Of two equal keys, the last counts. */
  fields: Map<string, Field>;
  /** Keys that a later equal key replaces. */
  replaced: Field[];
  /** The first YAML error, for `retried` and `invalid`. */
  error?: YamlError;
  /** The YAML between the fences. */
  block?: Span;
  body: string;
}

const FENCE = '---';
const LONGEST_BLOCK = 100_000;

/** Reads a Markdown file's frontmatter as Claude Code does. `field` names the file in a `Refusal`. */
export function readFrontmatter(text: string, version: string, field: FieldPath = []): Frontmatter {
  const empty = { fields: new Map<string, Field>(), replaced: [] };
  const start = /^\uFEFF?---[^\S\n]*\n/.exec(text)?.[0].length;
  if (start === undefined) return { ...empty, status: 'absent', body: text };
  // The next three hyphens close the block wherever they are, even in the middle of a value.
  const end = text.indexOf(FENCE, start);
  if (end === -1) return { ...empty, status: 'unclosed', body: text };
  refuseOver(end - start, LONGEST_BLOCK, 'The frontmatter', 'characters', field);

  const span = spansIn(text);
  const located = { block: span(start, end), body: text.slice(end + FENCE.length).trimStart() };
  const yaml = text.slice(start, end);
  const fieldsOf = (entries: Entry[], place: (offset: number) => number) =>
    byKey(
      entries.map(({ key, value, ...at }) => ({
        key,
        value,
        keySpan: span(start + place(at.start), start + place(at.keyEnd)),
        valueSpan: span(start + place(at.valueStart), start + place(at.end)),
      })),
    );

  const first = parseText(yaml, field);
  if ('entries' in first)
    return { ...located, ...fieldsOf(first.entries, (offset) => offset), status: 'parsed' };
  const from = Math.min(first.error.offset, yaml.trimEnd().length);
  const lineEnd = from + yaml.slice(from).search(/[\r\n]|$/);
  const error = { message: first.error.message, span: span(start + from, start + lineEnd) };

  const rewritten = secondAttempt(yaml, version, field);
  const second = parseText(rewritten, field);
  if ('error' in second) return { ...located, ...empty, status: 'invalid', error };
  return { ...located, ...fieldsOf(second.entries, placesIn(yaml, rewritten)), status: 'retried', error };
}

function parseText(yaml: string, field: FieldPath): Parsed {
  const offset = yaml.indexOf('\0');
  return offset === -1
    ? parseYaml(yaml, field)
    : { error: { message: 'YAML cannot hold a NUL character', offset } };
}

function byKey(written: Field[]): Pick<Frontmatter, 'fields' | 'replaced'> {
  const fields = new Map(written.map((field) => [field.key, field]));
  return { fields, replaced: written.filter((field) => fields.get(field.key) !== field) };
}

/** Maps an offset in the rewritten text to the same line and column of the original, or that line's end. */
function placesIn(original: string, rewritten: string): (offset: number) => number {
  const lineStarts = [0, ...Array.from(original.matchAll(/\r\n?|\n/g), (end) => end.index + end[0].length)];
  const lines = original.split(/\r\n?|\n/);
  const locate = spansIn(rewritten);
  return (offset) => {
    const { line, column } = locate(offset, offset);
    return (lineStarts[line - 1] ?? 0) + Math.min(column - 1, lines[line - 1]?.length ?? 0);
  };
}
