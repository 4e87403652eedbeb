import type { Explanation, Failure } from '#core/view';
import type { AnyQuestion, Playground } from './playground.ts';

const MOST_CHARACTERS = 64_000;
const MOST_MS = 40;

/**
 * Answers on the page's own thread, so that a key and its verdict are painted in the same frame. A worker's reply
 * would wait for the next one. A question that is large, or that was slow the last time, is left to the worker.
 */
export class QuickAnswers {
  #ask: ((question: AnyQuestion) => Explanation | Failure | undefined) | undefined;
  /** How long the last answer took, here or in the worker. */
  lastMs = 0;

  /** The first answer reads the settings and compiles the code, so it is made before any key waits for it. */
  async load({ quick }: Playground, question: AnyQuestion): Promise<void> {
    // If it does not load, the worker goes on answering.
    this.#ask = (await quick?.().catch(() => undefined))?.default;
    this.answer(question);
    this.lastMs = 0;
  }

  answer(question: AnyQuestion): Explanation | Failure | undefined {
    if (!this.#ask || this.lastMs > MOST_MS || JSON.stringify(question).length > MOST_CHARACTERS)
      return undefined;
    const start = performance.now();
    const answer = this.#ask(question);
    this.lastMs = performance.now() - start;
    return answer;
  }
}
