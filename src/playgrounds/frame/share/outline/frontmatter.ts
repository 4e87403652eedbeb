import type { Build, Keep } from './minimise.ts';

const FENCE = /^\s*---\s*$/;
/** Keys that say nothing private, wherever they stand. A key at the top level is a field's name. */
const START =
  /^(?:[\w-]+:|\s*(?:- +)?(?:(?:[A-Z][a-z]+){1,4}|hooks|matcher|type|command):(?=\s|$)|\s*(?:- +)?)/;
const WORDS = /[^\s:,"'()[\]{}*&!|>#%@`\\]+/g;
const HIDDEN = '\0';

interface Line {
  text: string;
  /** The field that it starts or continues. */
  key: string;
}

function write(line: Line, keep: Keep, index: number): string {
  const [start = ''] = START.exec(line.text) ?? [];
  const rest = line.text
    .slice(start.length)
    .replace(WORDS, (word, at: number) => (/^-+$/.test(word) || keep(`word ${index} ${at}`) ? word : HIDDEN));
  // Hidden words that stand together become one, so that their number is not given away.
  return start + rest.replace(new RegExp(`${HIDDEN}(?: +${HIDDEN})*`, 'g'), 'left-out');
}

/**
 * The lines of a frontmatter block, valid or not, each optional and each of its words replaceable. The punctuation of
 * a line that stays is what makes the same mistake. The lines of `known` fields stay as they are.
 */
export function outlineFrontmatter(head: string, known: string[]): Build<string> {
  let key = '';
  const lines = head.split(/(?<=\n)/).map((text): Line => {
    key = /^([\w-]+):/.exec(text)?.[1] ?? (/^[\s-]/.test(text) ? key : '');
    return { text, key };
  });
  const opening = lines.findIndex(({ text }) => text.trim());
  const lineText = (line: Line, index: number, keep: Keep) => {
    if (FENCE.test(line.text) || index < opening) return line.text;
    if (known.includes(line.key) && !line.text.includes('#')) return line.text;
    return keep(`field ${line.key}`) && keep(line) ? write(line, keep, index) : '';
  };
  return (keep) => lines.map((line, index) => lineText(line, index, keep)).join('');
}

/** Text in place of what a file says, of the same length. */
export function filler(length: number): string {
  const notice = 'Left out of this link';
  return (length < notice.length ? '' : notice).padEnd(length, '.');
}
