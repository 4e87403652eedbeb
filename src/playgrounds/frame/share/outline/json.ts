import type { FieldPath } from '#core/view';
import { piecesOf, tokensIn, type Container, type Item, type Token } from './json-pieces.ts';
import type { Build, Keep } from './minimise.ts';

export interface JsonPolicy {
  /** Whether a token is known to matter. It then stays, with all that holds it. */
  matters?: (token: Token) => boolean;
  /** Whether an item is needed wherever what holds it is. */
  isRequired?: (path: FieldPath) => boolean;
  /** Whether a token is harmless, and stays as it is written wherever its item does. */
  isHarmless: (token: Token) => boolean;
  /** Whether a value is never written, even if the answer would change. */
  isPrivate?: (token: Token) => boolean;
  /** The content of a string in place of the reader's, where `numbered` would not be as valid. */
  standIn?: (token: Token, numbered: string) => string | undefined;
}

export interface JsonOutline {
  build: Build<string>;
  /** The keys, values and comments that are not written as the reader has them. */
  missing: (keep: Keep) => Token[];
}

/** What makes a string invalid or unreadable stays in its stand-in, so that the file has the same mistake. */
function flawIn(text: string): string {
  const unescaped = text.replace(/\\(["\\/bfnrt]|u[\da-f]{4})/gi, '');
  return /[\uFFFD\p{Cc}]/u.exec(unescaped)?.[0] ?? (unescaped.includes('\\') ? '\\q' : '');
}

/** The text with each item, word and comment optional, and each string replaceable. The layout of the rest stays. */
export function outlineJson(text: string, policy: JsonPolicy): JsonOutline {
  const root = piecesOf(text);
  const settled = new Set<Item | Token>();
  function settle({ items }: Container): boolean {
    const matters = (part: Token | Container) =>
      'kind' in part ? Boolean(policy.matters?.(part) && settled.add(part)) : settle(part);
    const needed = items.filter(({ parts }) => parts.filter(matters).length > 0);
    for (const item of [...needed, ...items.filter(({ path }) => policy.isRequired?.(path))])
      settled.add(item);
    return needed.length > 0;
  }
  settle(root);

  function write(keep: Keep, written?: Set<Token>): string {
    // Equal texts get equal stand-ins, and different ones different.
    const numbers = new Map<string, number>();
    function standIn(token: Token): string {
      if (!numbers.has(token.text)) numbers.set(token.text, numbers.size + 1);
      const numbered = `left-out-${numbers.get(token.text)}`;
      if (token.kind === 'comment')
        return token.text.startsWith('/*')
          ? '/* left out */'
          : `${token.text.startsWith('#') ? '#' : '//'} left out`;
      if (token.kind === 'word')
        return /^-?(0|[1-9]\d*)(\.\d+)?(e[+-]?\d+)?$/i.test(token.text) ? '1' : numbered;
      const content = (token.isKey ? undefined : policy.standIn?.(token, numbered)) ?? numbered;
      const isClosed = /.["'“”]$/s.test(token.text.replace(/\\./g, '_'));
      return token.text.charAt(0) + content + flawIn(token.text) + (isClosed ? token.text.slice(-1) : '');
    }
    function tokenText(token: Token): string {
      const mayStay = token.kind !== 'comment' && (token.isKey || !policy.isPrivate?.(token));
      const isSettled =
        token.kind === 'layout' || settled.has(token) || (mayStay && policy.isHarmless(token));
      if (!isSettled && token.kind !== 'string' && !keep(token)) return '';
      if (!isSettled && !(mayStay && keep(token.wording))) return standIn(token);
      written?.add(token);
      return token.text;
    }
    function containerText({ open, items, close }: Container): string {
      const kept = items.filter((item) => settled.has(item) || keep(item));
      const texts = kept.map(({ parts }) =>
        parts.map((part) => ('kind' in part ? tokenText(part) : containerText(part))).join(''),
      );
      return open + texts.join(',') + (kept.length > 0 ? close : close.trimStart());
    }
    return containerText(root);
  }

  return {
    build: (keep) => write(keep),
    missing(keep) {
      const written = new Set<Token>();
      write(keep, written);
      return [...tokensIn(root)].filter((token) => token.kind !== 'layout' && !written.has(token));
    },
  };
}
