/** A stretch of the reader's text. Offsets count UTF-16 units from 0; `line` and `column` count from 1. */
export interface Span {
  start: number;
  end: number;
  line: number;
  column: number;
}

/** One step of the reasoning, and the id of the claim that it rests on. */
export interface Step {
  text: string;
  claim: string;
}

/** Where the answer goes beyond what was measured, or a model would decide. */
export interface Caveat {
  text: string;
  claim?: string;
}

/** A change to the question. Each edit replaces the value at a path, such as `['settings', 'project']`. */
export interface Fix {
  label: string;
  edits: { field: FieldPath; value: unknown }[];
}
export type FieldPath = (string | number)[];

/** A problem in the reader's input. */
export interface Diagnostic {
  severity: 'error' | 'warning' | 'info';
  code: string;
  message: string;
  field: FieldPath;
  span?: Span;
  claim?: string;
  fix?: Fix;
}

/** What every answer carries beside its result. Text in backticks is code. */
export interface Explanation {
  /** The measured version that the answer holds for. */
  version: string;
  /** One plain sentence. */
  summary: string;
  trace: Step[];
  caveats: Caveat[];
  diagnostics: Diagnostic[];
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

/** The question with a fix applied. The original is left as it was. */
export function applyFix<Question>(question: Question, fix: Fix): Question {
  return fix.edits.reduce((next, { field, value }) => withValue(next, field, value) as Question, question);
}

function withValue(target: unknown, [key, ...rest]: FieldPath, value: unknown): unknown {
  if (key === undefined) return value;
  const next = withValue((target as Record<string | number, unknown> | undefined)?.[key], rest, value);
  return Array.isArray(target)
    ? Object.assign([...(target as unknown[])], { [key]: next })
    : { ...(target as object), [key]: next };
}

/** A reader's text as a code span for a summary, step or message: on one line, cut when long, safe with backticks. */
export function code(text: string, longest = 120): string {
  const shown =
    (text.length > longest ? `${text.slice(0, longest - 1)}…` : text).replace(/\r?\n/g, '⏎') || ' ';
  const fence = '`'.repeat(1 + Math.max(0, ...(shown.match(/`+/g) ?? []).map((run) => run.length)));
  const pad = fence.length > 1 || /^ .* $/s.test(shown) ? ' ' : '';
  return fence + pad + shown + pad + fence;
}
