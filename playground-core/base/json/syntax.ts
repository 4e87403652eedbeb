// Why a text is not JSON, and the JSON that its writer meant.
import { parse, printParseErrorCode, type ParseError } from 'jsonc-parser';
import type { Repair } from '../diagnostic.ts';
import type { Range } from '../span.ts';
import { capitalised } from '../text.ts';
import { missingBracketAt } from './brackets.ts';
import { blankByteOrderMark, refuseOverLimits } from './tree.ts';

/** Why a text is not a JSON object. */
export interface JsonError extends Range, Repair {
  code:
    | 'comment'
    | 'code-fence'
    | 'curly-quotes'
    | 'single-quotes'
    | 'invisible-character'
    | 'missing-braces'
    | 'trailing-comma'
    | 'encoding'
    | 'not-an-object'
    | 'invalid-json';
  /** Completes "…because it has …". */
  cause: string;
}

interface Habit {
  code: JsonError['code'];
  cause: string;
  label: string;
  pattern: RegExp;
  replace: (found: string) => string;
}

const nothing = () => '';
const requote = (found: string) =>
  `"${found.slice(1, -1).replace(/\\.|"/g, (part) => (part === '"' ? '\\"' : part))}"`;

/** What other formats allow and editors add, found outside strings. */
const HABITS: Habit[] = [
  {
    code: 'comment',
    cause: 'a comment',
    label: 'remove the comments',
    // Straight after a quote, with another to come, it is rather the middle of a string with quotes inside.
    pattern: /(?:\r?\n)?[ \t]*(?!(?<=")[/#][^"\n]*")(?:(?:\/\/|#).*|\/\*[^]*?(?:\*\/|$))/y,
    replace: nothing,
  },
  {
    code: 'code-fence',
    cause: 'a Markdown code fence',
    label: 'remove the code fence',
    pattern: /```\w*[ \t]*(?:\r?\n)?/y,
    replace: nothing,
  },
  {
    code: 'curly-quotes',
    cause: 'curly quotes',
    label: 'straighten the quotes',
    pattern: /[“”][^“”\n]*[“”]/y,
    replace: requote,
  },
  {
    code: 'single-quotes',
    cause: 'single quotes',
    label: 'use double quotes',
    pattern: /'[^'\n]*'/y,
    replace: requote,
  },
  {
    code: 'invisible-character',
    cause: 'an invisible character',
    label: 'replace the invisible characters with spaces',
    pattern: /[\u00A0\u2000-\u200B\u202F\u3000\uFEFF]/y,
    replace: () => ' ',
  },
];

const STRING = /"[^"\\\n]*(?:\\.[^"\\\n]*)*"?/;
// Strings and runs of spaces are matched only to be stepped over.
const TOKENS = new RegExp(
  [...HABITS.map(({ pattern }) => `(${pattern.source})`), STRING.source, '[ \\t]+'].join('|'),
  'g',
);
const TRAILING_COMMAS = new RegExp(`${STRING.source}|,(?=\\s*(?:[\\]}]|$))`, 'g');
const BARE_BLOCK = /^\s*"[^"\n]*"\s*:/;

const CAUSES: Partial<Record<ReturnType<typeof printParseErrorCode>, string>> = {
  CommaExpected: 'a missing comma',
  ColonExpected: 'a missing colon',
  CloseBraceExpected: 'a missing `}`',
  CloseBracketExpected: 'a missing `]`',
  EndOfFileExpected: 'text after its last brace',
  InvalidCharacter: 'a control character inside a string',
  InvalidEscapeCharacter: 'a backslash that is not doubled',
  InvalidUnicode: 'a backslash that is not doubled',
  InvalidSymbol: 'text outside double quotes',
  PropertyNameExpected: 'no key where one is needed',
  UnexpectedEndOfString: 'a string that does not end on its line',
  ValueExpected: 'no value where one is needed',
};

function errorsIn(text: string): ParseError[] {
  const errors: ParseError[] = [];
  refuseOverLimits(text);
  parse(text, errors, { disallowComments: true });
  return errors;
}

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(blankByteOrderMark(text));
  } catch {
    return undefined;
  }
}

function doubleBackslashes(string: string): string {
  if (!string.startsWith('"') || !string.includes('\\') || parseJson(string) !== undefined) return string;
  return string.replace(/\\[\\"]?/g, (escape) => (escape === '\\' ? '\\\\' : escape));
}

function addCommas(text: string): string {
  // Two quotes that touch are inside one string, which a comma would cut in two.
  const gaps = errorsIn(text).filter(
    ({ error, offset }) =>
      printParseErrorCode(error) === 'CommaExpected' && !text.startsWith('""', offset - 1),
  );
  const cuts = [0, ...gaps.map(({ offset }) => offset)];
  const pieces = cuts.map((cut, index) => text.slice(cut, cuts[index + 1]));
  return pieces
    .map((piece, index) =>
      index === gaps.length ? piece : `${piece.trimEnd()},${piece.slice(piece.trimEnd().length)}`,
    )
    .join('');
}

function closeBracket(text: string): string {
  const [first] = errorsIn(text);
  return (first && missingBracketAt(text, first.offset)?.closed) ?? text;
}

const REPAIRS: [label: string, repair: (text: string) => string][] = [
  [
    'remove the trailing commas',
    (text) => text.replace(TRAILING_COMMAS, (token) => (token === ',' ? '' : token)),
  ],
  ['double the backslashes', (text) => text.replace(TRAILING_COMMAS, doubleBackslashes)],
  ['add the outer braces', (text) => (BARE_BLOCK.test(text) ? `{\n${text.trimEnd()}\n}\n` : text)],
  ['add the missing bracket', closeBracket],
  ['add the missing commas', addCommas],
];

/** The text with every known habit undone, whether or not that makes it JSON. */
function tidy(original: string): { label: string; text: string } {
  const labels = new Set<string>();
  let text = original.replace(/^\uFEFF/, '').replace(TOKENS, (token, ...groups: unknown[]) => {
    const habit = HABITS.find((_, index) => groups[index] !== undefined);
    if (habit) labels.add(habit.label);
    return habit ? habit.replace(token) : token;
  });
  for (const [label, repair] of REPAIRS) {
    const repaired = repair(text);
    if (repaired !== text) labels.add(label);
    text = repaired;
  }
  return { label: capitalised([...labels].join(', ')), text };
}

function firstError(text: string): JsonError {
  const [first] = errorsIn(text);
  const start = first?.offset ?? 0;
  const end = start + (first?.length ?? 0);
  const habit = HABITS.find(({ pattern }) => new RegExp(pattern).test(text.slice(start)));
  if (habit) return { code: habit.code, cause: habit.cause, start, end };
  if (BARE_BLOCK.test(text))
    return { code: 'missing-braces', cause: 'no braces around its keys', start, end };
  const bracket = missingBracketAt(text, start);
  if (bracket) return { code: 'invalid-json', cause: bracket.cause, start, end };
  const before = text.slice(0, start).trimEnd();
  if (before.endsWith(',') && /[\]}]/.test(text.charAt(start))) {
    return {
      code: 'trailing-comma',
      cause: 'a trailing comma',
      start: before.length - 1,
      end: before.length,
    };
  }
  const cause = (first && CAUSES[printParseErrorCode(first.error)]) ?? 'a syntax error';
  return { code: 'invalid-json', cause, start, end };
}

const ifJson = (text: string) => (parseJson(text) === undefined ? undefined : text);

/** UTF-16 that was read as UTF-8. Only ASCII survives that, as every other byte is then zero. */
function misreadUtf16(text: string): JsonError {
  const body = text.replace(/^\uFFFD{2}/, '');
  const ascii = body.replaceAll('\0', '');
  const intact = ascii.length * 2 === body.length && !ascii.includes('\uFFFD');
  const cause = 'UTF-16 text without the little-endian byte-order mark';
  return {
    code: 'encoding',
    cause,
    start: 0,
    end: 1,
    label: 'Convert to UTF-8',
    repair: () => (intact ? ifJson(tidy(ascii).text) : undefined),
  };
}

/** The first error in a text that is not JSON, with a repair of all of them where one gives JSON. */
export function jsonErrorIn(text: string): JsonError {
  if (text.slice(0, 4).includes('\0')) return misreadUtf16(text);
  const tidied = tidy(text);
  return { ...firstError(blankByteOrderMark(text)), label: tidied.label, repair: () => ifJson(tidied.text) };
}
