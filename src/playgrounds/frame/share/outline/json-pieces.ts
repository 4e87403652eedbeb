// Any text that was meant as JSON, valid or not, as nested items. Nothing is lost, so its mistakes can be kept.
import { LIMITS, type FieldPath } from '#core/view';

export interface Token {
  /** `layout` is white space and punctuation, which says nothing private. */
  kind: 'layout' | 'comment' | 'string' | 'word';
  text: string;
  start: number;
  /** For a key, the path of its value. */
  path: FieldPath;
  isKey?: true;
  /** Stands for the token's own text, where the token itself stands for its being there at all. */
  wording: symbol;
}

/** What stands between two commas. */
export interface Item {
  parts: (Token | Container)[];
  path: FieldPath;
}

export interface Container {
  open: string;
  items: Item[];
  /** With the white space before it. It has no bracket if that is missing. */
  close: string;
}

const TOKENS =
  /(?<layout>[\s\0\u200B\uFFFD]+|[{}[\],:]|```(?:json[c5]?\b)?|(?:true|false|null)\b)|(?<comment>(?:\/\/|#).*|\/\*[^]*?(?:\*\/|$))|(?<string>"[^"\\\n]*(?:\\.[^"\\\n]*)*"?|'[^'\n]*'|[“”][^“”\n]*[“”])|[^\s{}[\],:"]+/g;
const CLOSERS = new Map([
  ['{', '}'],
  ['[', ']'],
]);

export const contentOf = ({ kind, text }: Token) =>
  kind === 'string'
    ? text
        .slice(1)
        .replace(/["'“”]$/, '')
        .replaceAll('\0', '')
    : text;

export function piecesOf(text: string): Container {
  const tokens = Array.from(text.matchAll(TOKENS), ({ 0: found, index, groups = {} }): Token => {
    const kind = (['layout', 'comment', 'string'] as const).find((name) => groups[name]) ?? 'word';
    return { kind, text: found, start: index, path: [], wording: Symbol() };
  });
  let at = 0;

  function readContainer(open: string, path: FieldPath, awaited: string[]): Container {
    const items: Item[] = [];
    const startItem = (): Item => {
      const item = { parts: [], path: open === '[' ? [...path, items.length] : path };
      items.push(item);
      return item;
    };
    let item = startItem();
    let [current, last]: [FieldPath, Token?] = [item.path];
    for (let token = tokens[at]; token && !awaited.includes(token.text); token = tokens[at]) {
      at++;
      const closer = CLOSERS.get(token.text);
      if (token.text === ',') [current, last] = [(item = startItem()).path, undefined];
      else if (closer && awaited.length <= LIMITS.nestingDepth)
        item.parts.push(readContainer(token.text, current, [...awaited, closer]));
      else {
        if (token.text === ':' && last) {
          current = [...path, contentOf(last)];
          Object.assign(last, { isKey: true, path: current });
          if (item.path === path) item.path = current;
        }
        token.path = current;
        if (token.kind === 'string' || token.kind === 'word') last = token;
        item.parts.push(token);
      }
    }
    const end = item.parts.at(-1);
    const space = end && 'kind' in end && end.text.trim() === '' ? end.text : '';
    if (space) item.parts.pop();
    const bracket = tokens[at]?.text === CLOSERS.get(open) ? (tokens[at++]?.text ?? '') : '';
    return { open, items, close: space + bracket };
  }

  return readContainer('', [], []);
}

export function* tokensIn({ items }: Container): Generator<Token> {
  for (const part of items.flatMap(({ parts }) => parts)) {
    if ('kind' in part) yield part;
    else yield* tokensIn(part);
  }
}
