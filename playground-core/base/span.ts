export interface Range {
  start: number;
  end: number;
}

/** A stretch of the reader's text. Offsets count UTF-16 units from 0; `line` and `column` count from 1. */
export interface Span extends Range {
  line: number;
  column: number;
}

/** Makes spans for one text. Lines are indexed once, so each span costs a binary search. */
export function spansIn(text: string): (start: number, end: number) => Span {
  let lineStarts: number[] | undefined;
  return (start, end) => {
    lineStarts ??= [0, ...Array.from(text.matchAll(/\r\n?|\n/g), (match) => match.index + match[0].length)];
    let [low, high] = [0, lineStarts.length - 1];
    while (low < high) {
      const middle = Math.ceil((low + high) / 2);
      if ((lineStarts[middle] ?? 0) <= start) low = middle;
      else high = middle - 1;
    }
    return { start, end, line: low + 1, column: start - (lineStarts[low] ?? 0) + 1 };
  };
}
