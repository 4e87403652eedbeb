// Brackets that do not pair up, which a parser reports as whatever it expected next.
import { createScanner } from 'jsonc-parser';

interface Mark {
  text: string;
  start: number;
  end: number;
}

function marksIn(text: string): Mark[] {
  const scanner = createScanner(text, true);
  const marks: Mark[] = [];
  for (scanner.scan(); scanner.getTokenOffset() < text.length; scanner.scan()) {
    const [start, end] = [scanner.getTokenOffset(), scanner.getPosition()];
    marks.push({ text: text.charAt(start), start, end });
  }
  return marks;
}

export interface MissingBracket {
  cause: string;
  /** The text with the bracket put in, where only one place makes sense. */
  closed?: string;
}

/** Whether the parser's first error, at `offset`, comes of a bracket that is missing. */
export function missingBracketAt(text: string, offset: number): MissingBracket | undefined {
  const marks = marksIn(text);
  const surplus = (open: string, close: string) =>
    marks.reduce((sum, mark) => sum + Number(mark.text === open) - Number(mark.text === close), 0);
  const before = marks.filter(({ start }) => start < offset);
  const open: string[] = [];
  for (const mark of before) {
    if ('[{'.includes(mark.text)) open.push(mark.text);
    else if (']}'.includes(mark.text)) open.pop();
  }
  const found = text.charAt(offset);
  const closing = (bracket: string, earlier: Mark[]): MissingBracket => {
    const end = earlier.findLast((mark) => mark.text !== ',')?.end ?? offset;
    return { cause: `a missing \`${bracket}\``, closed: text.slice(0, end) + bracket + text.slice(end) };
  };
  if (open.at(-1) === '[' && surplus('[', ']') > 0) {
    // Before a colon stands the next key, which the parser took for an item.
    if (found === ':') return closing(']', before.slice(0, -1));
    if (found === '}' || found === '') return closing(']', before);
  }
  if (open.at(-1) !== '{') return undefined;
  if (surplus('{', '}') > 0 && (found === ']' || (found === '{' && before.at(-1)?.text === ',')))
    return closing('}', before);
  return surplus('[', ']') < 0 && [']', ','].includes(found) ? { cause: 'a missing `[`' } : undefined;
}
