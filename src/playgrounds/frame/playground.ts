import type { ComponentType } from 'preact';
import type { Explanation, Failure } from '#core/view';

export type Tone = 'good' | 'warn' | 'bad' | 'info' | 'neutral';

/** On its own page, beside reference text, or alone in an iframe. */
export type Placement = 'page' | 'inline' | 'iframe';

/** What every playground's state has: it is a question for the core. */
export interface AnyQuestion {
  kind: string;
  version?: string;
}

export interface Example<Question = AnyQuestion> {
  /** Names the example in `<Playground example="…" />`. */
  id: string;
  label: string;
  question: Question;
  /** For reference pages only: the playground's own page has no button for it. */
  unlisted?: boolean;
}

export interface ViewProps<Question = AnyQuestion, Answer = Explanation, Details = unknown> {
  /** What the inputs hold now. */
  question: Question;
  /** The last question that had an answer. Spans in `answer` point into this one. */
  asked: Question;
  answer: Answer;
  /** From `details` in the folder's compute.ts. It follows `answer`, so it can be one edit behind. */
  details: Details;
  /** True beside reference text and in an iframe, where only the essentials belong. */
  compact: boolean;
}

/** One line or block of the question in "Copy as Markdown". Text with a `language` becomes a code block. */
export interface Fact {
  label: string;
  text: string;
  language?: string;
}

/** The default export of a playground folder's playground.tsx. */
export interface Playground<Question = AnyQuestion, Answer = Explanation, Details = unknown> {
  title: string;
  /** The page opens on the first. */
  examples: [Example<Question>, ...Example<Question>[]];
  /** Offered as "Start empty", where an example leaves much to clear away. */
  empty?: Question;
  /** The question that the page's address asks for, if it does, given the reader's newest draft. */
  fromAddress?: (wanted: URLSearchParams, draft?: Question) => Question | undefined;
  /** The few words above the answer's summary. Backticks mark code. */
  verdict: (answer: Answer) => { tone: Tone; label: string };
  /** Loads a function that answers on the page's own thread. It gives nothing where it would have to run a reader's regular expression. */
  quick?: () => Promise<{ default: (question: Question) => Answer | Failure | undefined }>;
  describe: (question: Question) => Fact[];
  /** For "Copy as Markdown": what the result shows beyond the summary and the trace, a sentence each. */
  results?: (answer: Answer) => string[];
  Inputs: ComponentType<ViewProps<Question, Answer, Details>>;
  /** Drawn between the verdict and the trace. */
  Result?: ComponentType<ViewProps<Question, Answer, Details>>;
  /** Drawn at full width under both columns. */
  Below?: ComponentType<ViewProps<Question, Answer, Details>>;
  /** Puts the trace after `Below`, when that is the main result. */
  traceBelow?: boolean;
  /** Starts with the trace folded, when the result already gives each reason. */
  traceClosed?: boolean;
}
