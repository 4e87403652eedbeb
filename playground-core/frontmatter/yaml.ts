import {
  Composer,
  isMap,
  isNode,
  isScalar,
  Lexer,
  Parser,
  type CST,
  type Document,
  type ErrorCode,
} from 'yaml';
import { LIMITS, Refusal, tooDeep, type FieldPath } from '../base/index.ts';

/** A top-level key, with offsets into the YAML text. */
export interface Entry {
  key: string;
  value: unknown;
  start: number;
  keyEnd: number;
  valueStart: number;
  end: number;
}

export type Parsed = { entries: Entry[] } | { error: { message: string; offset: number } };

const ALIAS = 'A value that starts with * is read as an alias';
/** The library's own messages are in the terms of the YAML specification, and some quote the file. */
const CAUSES: Partial<Record<ErrorCode, string>> = {
  BLOCK_AS_IMPLICIT_KEY: 'A colon and a space inside a value start another field',
  MULTILINE_IMPLICIT_KEY: 'A line is neither a field nor indented under one',
  BAD_INDENT: 'A line is indented differently from those around it, or a bracket is left open',
  TAB_AS_INDENT: 'A line is indented with a tab',
  MISSING_CHAR: 'A closing quote or bracket, a colon or a space is missing',
  BAD_DQ_ESCAPE: 'A backslash inside double quotes is not doubled',
  BAD_SCALAR_START: 'A value starts with a character that needs quotes',
  BAD_ALIAS: ALIAS,
  TAG_RESOLVE_FAILED: 'A value that starts with ! is read as a tag',
};
const UNEXPECTED = 'There is text where YAML expects none';

/** Parses YAML. A document that is valid but is not a map has no entries. */
export function parseYaml(text: string, field: FieldPath): Parsed {
  const composer = new Composer({ uniqueKeys: false, merge: true, logLevel: 'silent' });
  const [document] = composer.compose(shallowTokens(text, field), true, text.length);
  if (!document) return { entries: [] };
  // The library takes `!*.md` for an unknown tag, and only warns. Claude Code's parser refuses it.
  const [error] = [
    ...document.errors,
    ...document.warnings.filter(({ pos }) => text.startsWith('!*', pos[0])),
  ];
  if (error) return { error: { message: CAUSES[error.code] ?? UNEXPECTED, offset: error.pos[0] } };
  try {
    return { entries: entriesOf(document) };
  } catch (thrown) {
    const message = thrown instanceof Error ? thrown.message : String(thrown);
    const unresolved = /^Unresolved alias.*: (.*)$/s.exec(message)?.[1];
    if (message.startsWith('Excessive alias')) {
      throw new Refusal('The frontmatter repeats its aliases too often for Touchstone to expand.', field);
    }
    if (unresolved === undefined) return { error: { message: UNEXPECTED, offset: 0 } };
    const offset = Math.max(0, text.indexOf(`*${unresolved}`));
    return { error: { message: ALIAS, offset } };
  }
}

/** The library composes recursively, so depth is checked token by token, before it starts. */
function* shallowTokens(text: string, field: FieldPath): Generator<CST.Token> {
  const parser = new Parser();
  for (const lexeme of new Lexer().lex(text)) {
    yield* parser.next(lexeme);
    if (parser.stack.length > LIMITS.nestingDepth) throw tooDeep('The frontmatter', field);
  }
  yield* parser.end();
}

function entriesOf(document: Document.Parsed): Entry[] {
  const values = document.toJS() as Record<string, unknown>;
  const map = document.contents;
  if (!isMap(map)) return [];
  const written = map.items.flatMap(({ key, value }) => {
    if (!isScalar(key)) return [];
    const [start, keyEnd] = key.range;
    const [valueStart, end] = isNode(value) ? value.range : [keyEnd, keyEnd];
    const name = String(key.value);
    return Object.hasOwn(values, name)
      ? [{ key: name, value: values[name], start, keyEnd, valueStart, end }]
      : [];
  });
  const names = new Set(written.map(({ key }) => key));
  // Keys that arrive through `<<` have no place of their own.
  const merged = Object.entries(values).filter(([key]) => !names.has(key));
  return [
    ...written,
    ...merged.map(([key, value]) => ({ key, value, start: 0, keyEnd: 0, valueStart: 0, end: 0 })),
  ];
}
