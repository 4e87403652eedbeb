import type { Diagnostic } from '../../base/diagnostic.ts';
import type { Span } from '../../base/span.ts';
import type { Field } from '../../frontmatter/read.ts';
import { fieldOnLine } from '../field-names.ts';
import type { Source } from '../source.ts';

/** A problem in one file. `repair` is a candidate: it is offered only if it is seen to remove the problem. */
export interface Finding extends Omit<Diagnostic, 'field' | 'fix'> {
  span: Span;
  repair?: Repair;
}

/** Replaces a stretch of the file. */
export interface Repair {
  label: string;
  start: number;
  end: number;
  text: string;
}

export function replacing({ start, end }: Pick<Span, 'start' | 'end'>, text: string, label: string): Repair {
  return { label, start, end, text };
}

export function firstLineSpan({ text }: Source): Span {
  return { start: 0, end: text.search(/[\r\n]|$/), line: 1, column: 1 };
}

export function lineEnding({ text }: Source): string {
  return text.includes('\r\n') ? '\r\n' : '\n';
}

/** Removes a key with its value and the end of its line. */
export function removing({ text }: Source, { keySpan, valueSpan }: Field, label: string): Repair {
  const lineEnd = text.indexOf('\n', Math.max(valueSpan.end - 1, keySpan.end));
  return { label, start: keySpan.start, end: lineEnd + 1, text: '' };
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
