import { replacing, type Repair, type Span } from '../../base/index.ts';
import type { Field } from '../../frontmatter/read.ts';
import { fieldOnLine } from '../field-names.ts';
import type { Source } from '../source.ts';

export function firstLineSpan({ text }: Source): Span {
  return { start: 0, end: text.search(/[\r\n]|$/), line: 1, column: 1 };
}

export function lineEnding({ text }: Source): string {
  return text.includes('\r\n') ? '\r\n' : '\n';
}

/** Removes a key with its value and the end of its line. */
export function removing({ text }: Source, { keySpan, valueSpan }: Field, label: string): Repair {
  const lineEnd = text.indexOf('\n', Math.max(valueSpan.end - 1, keySpan.end));
  return replacing({ start: keySpan.start, end: lineEnd + 1 }, '', label);
}

/** Where the fields end, in a text that starts with them. Blank lines and comments may stand between two fields. */
export function endOfFields(text: string): number {
  let [end, isAfterGap] = [0, false];
  for (const { 0: line, index } of text.matchAll(/^.*$/gm)) {
    if (line === '' && text[index - 1] === '\r') continue;
    const belongs = isAfterGap
      ? fieldOnLine(line) || /^[ \t]+\S/.test(line)
      : /^(\uFEFF?---|[\w-]+:|[ \t]+\S|- )/.test(line);
    if (belongs) [end, isAfterGap] = [index + line.length, false];
    else if (/^\s*(#|$)/.test(line)) isAfterGap = true;
    else break;
  }
  return end;
}
