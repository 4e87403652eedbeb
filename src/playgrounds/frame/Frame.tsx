import type { ComponentType } from 'preact';
import { useEffect, useErrorBoundary, useMemo, useRef, useState } from 'preact/hooks';
import type { Explanation } from '#core/view';
import { AnswerPane, Trace } from './AnswerPane.tsx';
import { CompactBar } from './bars/CompactBar.tsx';
import { PageBar, PageFoot } from './bars/PageBars.tsx';
import { FrameContext, type FrameState } from './context.ts';
import { Notices } from './Notices.tsx';
import type { Placement, Playground, ViewProps } from './playground.ts';
import { useSession } from './session/use-session.ts';
import { diagnosticsOf, isOutdated } from './solved.ts';
import './styles/index.css';
import { Note } from './ui/Display.tsx';
import { useAnswer } from './use-answer.ts';
import { useKeptFocus } from './use-kept-focus.ts';
import { useOverdue } from './use-overdue.ts';
import type { Extras } from './worker/solve.ts';

/** What the build hands to the browser. */
export interface FrameProps {
  name: string;
  id: string;
  placement: Placement;
  /** The index of the example that the page was built with, whose answer and extras follow. */
  example: number;
  answer: Explanation;
  extras: Extras;
}

export function Frame(props: FrameProps & { playground: Playground; isTouched?: boolean }) {
  const { playground, name, id, placement, answer, extras, isTouched = false } = props;
  const example = playground.examples[props.example] ?? playground.examples[0];
  const first = example.question;
  const live = useSession({ name, id, playground, placement, example, isTouched });
  const { session, act, isOpeningLink } = live;
  const { question, leftOut = [] } = session.screen;
  const { solved, prepare } = useAnswer(name, playground, question, {
    asked: first,
    answer,
    detailed: first,
    extras,
  });
  const [revealing, setRevealing] = useState<FrameState['revealing']>();
  const notePress = useKeptFocus();

  const isCurrent = (asked: object) => !isOpeningLink && (solved.failure?.question ?? asked) === question;
  const isOverdue = useOverdue(!isCurrent(solved.asked));
  const opened = useRef(0);
  if (isCurrent(solved.asked)) opened.current = session.opened;

  const frame: FrameState = {
    ...{ name, id, question, revealing, leftOut },
    isSettled: isCurrent(solved.detailed),
    failure: solved.failure?.message,
    opened: opened.current,
    diagnostics: useMemo(() => diagnosticsOf(solved), [solved]),
    linkTarget: placement === 'iframe' ? '_blank' : undefined,
    set: (field, value) => act(() => session.edit([{ field, value }])),
    replace: (label, field, value, options) =>
      act(() => session.replace({ label, edits: [{ field, value }], ...options })),
    apply: (fix) => isOutdated(fix, solved, question) || act(() => session.replace(fix)),
    reveal: (field, span) => setRevealing({ field, span, done: () => setRevealing(undefined) }),
    notify: (text) => act(() => (session.notice = { tone: 'warn', text })),
  };
  const compact = placement !== 'page';
  const view = {
    question,
    asked: solved.asked,
    answer: solved.answer,
    details: solved.extras.details,
    compact,
  };
  const trace = !solved.failure && (
    <Trace steps={solved.answer.trace} open={!compact && !playground.traceClosed} />
  );

  return (
    <FrameContext.Provider value={frame}>
      <div
        class="pg-frame"
        data-answered={String(isCurrent(solved.asked))}
        data-overdue={isOverdue || undefined}
        data-settled={String(frame.isSettled)}
        data-has-notice={session.notice ? '' : undefined}
        onClickCapture={notePress}
        onFocusIn={prepare}
      >
        {compact ? <CompactBar {...{ playground, live, example }} /> : <PageBar {...{ playground, live }} />}
        <Notices {...live} />
        <div class="pg-columns" inert={isOpeningLink}>
          <div class="pg-stack pg-inputs">
            <Guarded View={playground.Inputs} view={view} />
          </div>
          <AnswerPane playground={playground} solved={solved}>
            <Guarded View={playground.Result} view={view} />
            {!playground.traceBelow && trace}
          </AnswerPane>
        </div>
        <div class="pg-stack pg-below">
          {solved.failure && playground.Below && (
            <Note tone="warn">What follows is for the last input that had an answer.</Note>
          )}
          <Guarded View={playground.Below} view={view} />
          {playground.traceBelow && trace}
        </div>
        {!compact && <PageFoot {...{ playground, live }} />}
      </div>
    </FrameContext.Provider>
  );
}

/** A link or an old draft can hold anything. A view that cannot draw it must not take the page down. */
function Guarded({ View, view }: { View?: ComponentType<ViewProps>; view: ViewProps }) {
  const [error, retry] = useErrorBoundary(reportFault) as [unknown, () => void];
  useEffect(() => void (error && retry()), [view.question, view.answer, view.details]);
  if (error)
    return <Note tone="bad">This part cannot show the current input. Change it, or pick an example.</Note>;
  return View ? <View {...view} /> : null;
}

function reportFault(error: unknown): void {
  console.error(error);
}
