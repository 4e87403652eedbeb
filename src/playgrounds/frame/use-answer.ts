import { useRef, useState } from 'preact/hooks';
import type { Explanation, Failure } from '#core/view';
import type { AnyQuestion, Playground } from './playground.ts';
import { QuickAnswers } from './quick-answers.ts';
import type { Solved } from './solved.ts';
import { inWorker } from './worker/client.ts';

/** Extras that are slow to work out wait for a longer pause, so that they seldom compete with a keystroke. */
const pauseBefore = (lastCostMs: number) => Math.min(Math.max(4 * lastCostMs, 200), 600);

const isTyping = () => document.activeElement?.matches('textarea, input[type=text], [role=textbox]');

/**
 * Keeps an answer in step with the question. Edits made while the worker is busy become one question.
 * `prepare` is for when the reader first goes to the playground.
 */
export function useAnswer(name: string, playground: Playground, question: AnyQuestion, first: Solved) {
  const [solved, setSolved] = useState(first);
  const work = useRef({
    latest: question,
    isAsking: false,
    detailedKind: first.asked.kind,
    extrasMs: 0,
    quick: undefined as QuickAnswers | undefined,
  }).current;

  function prepare() {
    if (work.quick) return;
    work.quick = new QuickAnswers();
    void work.quick.load(playground, work.latest);
  }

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
  const isUrgent = (asked: AnyQuestion) => isTyping() && asked.kind === work.detailedKind;

  function showAtOnce(asked: AnyQuestion, answer: Explanation | Failure) {
    if ('error' in answer) return fail(answer, asked);
    setSolved((last) => ({ ...last, asked, answer, failure: undefined }));
    setTimeout(addExtras, pauseBefore(work.extrasMs), asked, answer);
  }

  async function ask() {
    const asked = work.latest;
    const wasUrgent = isUrgent(asked);
    const quickAnswer = wasUrgent && work.quick?.answer(asked);
    if (quickAnswer) return showAtOnce(asked, quickAnswer);

    const start = performance.now();
    work.isAsking = true;
    const answer = await inWorker('answer', asked);
    if (work.quick) work.quick.lastMs = performance.now() - start;
    if ('error' in answer || wasUrgent) showAtOnce(asked, answer);
    else await addExtras(asked, answer);
    work.isAsking = false;
    if (work.latest !== asked) await ask();
  }

  // Not in an effect, which would hold the question back until the whole playground has rendered.
  if (question !== work.latest) {
    work.latest = question;
    if (!work.isAsking) void ask();
  }

  return { solved, prepare };
}
