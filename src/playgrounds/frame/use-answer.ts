import { useRef, useState } from 'preact/hooks';
import type { Explanation, Failure } from '#core/view';
import type { AnyQuestion } from './playground.ts';
import type { Solved } from './solved.ts';
import { inWorker } from './worker/client.ts';

/** Extras that are slow to work out wait for a longer pause, so that they seldom compete with a keystroke. */
const pauseBefore = (lastCostMs: number) => Math.min(Math.max(4 * lastCostMs, 200), 600);

/** Keeps an answer in step with the question. Edits made while the worker is busy become one question. */
export function useAnswer(name: string, question: AnyQuestion, first: Solved): Solved {
  const [solved, setSolved] = useState(first);
  const work = useRef({
    latest: question,
    isAsking: false,
    detailedKind: first.asked.kind,
    extrasMs: 0,
  }).current;

  function fail({ error }: Failure, asked: AnyQuestion) {
    setSolved((last) => ({ ...last, failure: { ...error, question: asked } }));
  }

  async function addExtras(asked: AnyQuestion, answer: Explanation) {
    if (work.latest !== asked) return;
    const start = performance.now();
    const extras = await inWorker('extras', { name, question: asked });
    work.extrasMs = performance.now() - start;
    if (work.latest !== asked) return;
    if ('error' in extras) return fail(extras, asked);
    work.detailedKind = asked.kind;
    setSolved({ asked, answer, detailed: asked, extras });
  }

  /** Typing gets its verdict at once and the extras in a pause. A click gets both together. */
  async function ask() {
    const asked = work.latest;
    const isTyping = document.activeElement?.matches('textarea, input[type=text], [role=textbox]');
    work.isAsking = true;
    const answer = await inWorker('answer', asked);
    if ('error' in answer) fail(answer, asked);
    else if (isTyping && asked.kind === work.detailedKind) {
      setSolved((last) => ({ ...last, asked, answer, failure: undefined }));
      setTimeout(addExtras, pauseBefore(work.extrasMs), asked, answer);
    } else await addExtras(asked, answer);
    work.isAsking = false;
    if (work.latest !== asked) await ask();
  }

  // Not in an effect, which would hold the question back until the whole playground has rendered.
  if (question !== work.latest) {
    work.latest = question;
    if (!work.isAsking) void ask();
  }

  return solved;
}
