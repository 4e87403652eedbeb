import { Lexer, type MarkedToken, type Token } from 'marked';
import { LIMITS, Refusal, refuseOver, tooDeep, type FieldPath } from '../base/index.ts';

export interface Markdown {
  /** What reaches the model: the text without its block comments. */
  content: string;
  /** Each word that follows an `@` outside code, as written, in order. */
  references: string[];
}

const REFERENCE = /(?:^|\s)@((?:[^\s\\]|\\ )+)/g;
const MOST_LINES = 20_000;
const MARKER = String.raw`(?:>|[-+*][ \t]|\d{1,9}[.)][ \t])`;
/** A line inside too many lists or quotes, by its markers or by its indentation. */
const TOO_DEEP = new RegExp(
  String.raw`^(?:[ \t]*${MARKER}){${LIMITS.nestingDepth}}|^[ \t]{${2 * LIMITS.nestingDepth},}${MARKER}`,
  'm',
);

/** Lexing a block takes time in the square of its emphasis marks and tags, so the squares are capped. */
const LEXING_BUDGET = 4000 ** 2;

function inlineLexer(lexer: Lexer, field: FieldPath): (text: string) => Token[] {
  let cost = 0;
  return (text) => {
    cost += (text.match(/[*_<`]/g)?.length ?? 0) ** 2;
    if (cost <= LEXING_BUDGET) return lexer.inlineTokens(text);
    throw new Refusal("A paragraph has more markup than Touchstone's limit of about 4,000 marks.", field);
  };
}

/** An HTML block that starts with a comment, without its comments. Any other token gives `undefined`. */
function afterComments({ type, raw }: Token): string | undefined {
  if (type !== 'html' || !raw.trimStart().startsWith('<!--') || !raw.includes('-->')) return undefined;
  const end = raw.lastIndexOf('-->') + '-->'.length;
  return raw.slice(0, end).replace(/<!--[\s\S]*?-->/g, '') + raw.slice(end);
}

function* proseOf(tokens: Token[], lex: (text: string) => Token[], inListItem = false): Generator<string> {
  for (const token of tokens as MarkedToken[]) {
    if (!token.raw.includes('@')) continue;
    if (token.type === 'html') yield afterComments(token) ?? '';
    else if (token.type === 'list') yield* proseOf(token.items, lex);
    else if (token.type === 'list_item') yield* proseOf(token.tokens, lex, true);
    else if ('tokens' in token && token.tokens) {
      // A list item's text is searched whole as well as piece by piece, so its code spans are searched too.
      if (inListItem && (token.type === 'text' || token.type === 'paragraph')) yield token.text;
      if (token.type === 'image') continue;
      const pieces = token.tokens.length > 0 ? token.tokens : lex(token.text);
      yield* proseOf(pieces, lex);
    } else if (token.type === 'text') yield token.raw;
  }
}

export function readMarkdown(body: string, field: FieldPath): Markdown {
  if (!body.includes('@') && !body.includes('<!--')) return { content: body, references: [] };
  const text = body.replace(/\r\n?/g, '\n');
  if (TOO_DEEP.test(text)) throw tooDeep('The Markdown', field);
  refuseOver(
    text.split('\n', MOST_LINES + 1).length,
    MOST_LINES,
    'The file',
    'lines to search for imports',
    field,
  );
  try {
    const lexer = new Lexer({ gfm: false });
    const blocks = lexer.blockTokens(text, lexer.tokens);
    const references = [...proseOf(blocks, inlineLexer(lexer, field))].flatMap((prose) =>
      Array.from(prose.matchAll(REFERENCE), ([, reference = '']) => reference),
    );
    const content = blocks.map((block) => afterComments(block) ?? block.raw).join('');
    return { content, references: [...new Set(references)] };
  } catch (error) {
    throw error instanceof RangeError ? tooDeep('The Markdown', field) : error;
  }
}
