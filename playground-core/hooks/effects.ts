import type { Caveat, Problem, Step } from '../base/index.ts';
import type { HookEvent } from '../catalog/index.ts';
import type { Audience, Outcome } from './contracts.ts';
import type { Stdout } from './stdout.ts';

export interface Output {
  exitCode: number;
  stdout: string;
  stderr: string;
}
export type OutputProblem = Problem<Partial<Output>>;

/** One run of a hook, as Claude Code receives it. */
export interface HookRun extends Output {
  event: HookEvent;
  version: string;
  headless?: boolean;
  /** The handler's own keys, and whether it ran out of time. */
  async?: boolean;
  onFailure?: 'continue' | 'block';
  timedOut?: boolean;
  read: Stdout;
}

/** A text of the hook's, and who gets it. `source` is `stdout`, `stderr` or a JSON field. */
export interface Message {
  source: string;
  text: string;
  to: Audience[];
  /** The text's full length, when only a preview of it is passed on. */
  cutFrom?: number;
}

/** What follows from a run. `effect` completes a sentence that begins with `cause`. */
export interface Effects {
  outcome: Outcome;
  cause: string;
  effect: string;
  messages: Message[];
  trace: Step[];
  caveats: Caveat[];
}

export const CAP = 10_000;
const PREVIEW = 2_000;

export function message(source: string, text: string | undefined, to: Audience[] = []): Message[] {
  return text?.trim() && to.length > 0 ? [{ source, text, to }] : [];
}

export const firstLine = (text = '') => text.trim().split('\n', 1)[0] ?? '';

/** Over the cap, the text is saved to a file. Its preview ends at a line break if one falls in the second half. */
export function capped(source: string, text: string | undefined, to?: Audience[], cap = CAP): Message[] {
  if (!text || text.length <= cap) return message(source, text, to);
  const lineEnd = text.lastIndexOf('\n', PREVIEW - 1);
  const preview = text.slice(0, lineEnd > PREVIEW / 2 ? lineEnd : PREVIEW);
  return message(source, preview, to).map((cut) => ({ ...cut, cutFrom: text.length }));
}
