// Reads JSON that a script put together with `echo`, where the text that it pasted in was never escaped.
import { parseJson, type JsonObject } from '../base/index.ts';

/** A value, and the offset after it. Where a string ends is often unclear, so each reader yields every possibility. */
type Readings<Value = unknown> = Generator<[Value, number]>;

/** Bounds the search, and with it the depth of the recursion. */
const MOST_STEPS = 1500;

const QUOTES: Record<string, string | undefined> = { '"': '"“”', "'": "'", '“': '"“”', '”': '"“”' };
const WORDS: Record<string, unknown> = { true: true, false: false, null: null, none: null };
const KEY = /(?:["'“”]([\w$-]+)["'“”]|([A-Za-z_][\w-]*)|"([^"\\\n]*)")\s*:\s*/y;
const SCALAR = /-?\d+(?:\.\d+)?(?:e[+-]?\d+)?\b|[A-Za-z]+/y;
const MAY_FOLLOW_STRING = /\s*(?:[,}\]]|$)|\s+["'“][\w-]+["'”]\s*:/y;

function matchAt(pattern: RegExp, text: string, at: number): RegExpExecArray | null {
  pattern.lastIndex = at;
  return pattern.exec(text);
}

/** With one backslash that JSON has no meaning for, as in a path or a pattern, none was meant as an escape. */
function unescaped(written: string, quote: string): string {
  const body =
    quote === "'" ? written.replace(/\\([\\'])/g, (all, one) => (one === "'" ? one : all)) : written;
  const escaped = body.replace(/\\[^]|["\p{Cc}]/gu, (part) =>
    part.startsWith('\\') ? part : JSON.stringify(part).slice(1, -1),
  );
  const value = parseJson(`"${escaped}"`);
  // `\b` and `\f` are valid, but begin a folder's name far more often than they mean a control character.
  return typeof value === 'string' && !/[\b\f]/.test(value) ? value : body;
}

class Reader {
  #steps = 0;
  readonly #text: string;
  /** Whether the text may stop before its closing brackets. */
  readonly #mayStop: boolean;

  constructor(text: string, mayStop: boolean) {
    [this.#text, this.#mayStop] = [text, mayStop];
  }

  #skip(at: number): number {
    return at + (matchAt(/\s*/y, this.#text, at)?.[0].length ?? 0);
  }

  *#string(start: number, closers: string): Readings<string> {
    const text = this.#text;
    const [plain, afterBackslash]: [number[], number[]] = [[], []];
    for (let at = start + 1, isEscaped = false; at < text.length; at++) {
      if (closers.includes(text.charAt(at)) && matchAt(MAY_FOLLOW_STRING, text, at + 1))
        (isEscaped ? afterBackslash : plain).push(at);
      isEscaped = !isEscaped && text[at] === '\\';
    }
    // A path that ends in a backslash seems to escape its closing quote. Only a key or the end can follow that.
    const isPathEnd = (at: number) => matchAt(/\s*(?:,\s*"\w+"\s*:|\}[\s}]*$)/y, text, at + 1);
    for (const end of [...plain, ...afterBackslash.filter(isPathEnd)].sort((a, b) => a - b)) {
      if (++this.#steps > MOST_STEPS) return;
      yield [unescaped(text.slice(start + 1, end), text.charAt(start)), end + 1];
    }
  }

  *#members(from: number, closer: string, earlier: [string, unknown][]): Readings<[string, unknown][]> {
    const text = this.#text;
    const afterValue = this.#skip(from);
    const at = earlier.length > 0 && text[afterValue] === ',' ? this.#skip(afterValue + 1) : afterValue;
    if (text[at] === closer) return yield [earlier, at + 1];
    if (at >= text.length) return this.#mayStop ? yield [earlier, at] : undefined;
    const [written = '', ...names] = closer === '}' ? (matchAt(KEY, text, at) ?? []) : [];
    const key = names.find((name) => name !== undefined) ?? String(earlier.length);
    if (closer === '}' && (!written || earlier.some(([other]) => other === key))) return;
    for (const [value, next] of this.value(at + written.length))
      yield* this.#members(next, closer, [...earlier, [key, value]]);
  }

  *value(at: number): Readings {
    if (++this.#steps > MOST_STEPS) return;
    const first = this.#text.charAt(at);
    const closers = QUOTES[first];
    if (closers) return yield* this.#string(at, closers);
    if (first === '{' || first === '[') {
      for (const [members, next] of this.#members(at + 1, first === '{' ? '}' : ']', []))
        yield [first === '{' ? Object.fromEntries(members) : members.map(([, item]) => item), next];
      return;
    }
    const [word] = matchAt(SCALAR, this.#text, at) ?? [];
    if (word === undefined) return;
    const name = word.toLowerCase();
    yield [Object.hasOwn(WORDS, name) ? WORDS[name] : (parseJson(word) ?? word), at + word.length];
  }
}

/** The object that all of the text was meant to be, with every character of its strings kept. */
export function readLooseObject(written: string): JsonObject | undefined {
  const text = written.trim();
  if (!text.startsWith('{')) return undefined;
  for (const mayStop of [false, true]) {
    for (const [value, end] of new Reader(text, mayStop).value(0))
      if (end === text.length) return value as JsonObject;
  }
  return undefined;
}
