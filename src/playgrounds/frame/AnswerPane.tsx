import type { ComponentChildren } from 'preact';
import type { Step } from '#core/view';
import { InlineText } from '#src/components/InlineText.tsx';
import { useFrame } from './context.ts';
import type { Playground, Tone } from './playground.ts';
import { leftOutSentence } from './share/link.ts';
import { Sentence } from './ui/ClaimMark.tsx';
import { Diagnostics } from './ui/Diagnostics.tsx';
import { Note, ToneIcon } from './ui/Display.tsx';
import { Disclosure } from './ui/Layout.tsx';
import { ShowMore, useFirst } from './ui/ShowMore.tsx';
import type { Solved } from './solved.ts';
import { OtherVersions, whenSolved } from './VersionNotes.tsx';

interface Props {
  playground: Playground;
  solved: Solved;
  children: ComponentChildren;
}

/** The verdict, what qualifies it, and the playground's own result. */
export function AnswerPane({ playground, solved, children }: Props) {
  const { answer, failure } = solved;
  const { diagnostics, leftOut } = useFrame();
  return (
    <div class="pg-answer">
      {failure ? (
        <Verdict tone="neutral" label="No answer" summary={failure.message} />
      ) : (
        <Verdict {...playground.verdict(answer)} when={whenSolved(solved)} summary={answer.summary} />
      )}
      <div class="pg-qualifiers" hidden={Boolean(failure)}>
        {answer.caveats
          .filter(({ text }) => !answer.summary.endsWith(text))
          .map((caveat, index) => (
            <Note key={index} tone="warn">
              <Sentence {...caveat} />
            </Note>
          ))}
        <OtherVersions {...solved} />
        {leftOut.length > 0 && (
          <Note tone="info">
            <InlineText text={leftOutSentence(leftOut)} />
          </Note>
        )}
      </div>
      <div class="pg-stack pg-reasons" hidden={Boolean(failure)}>
        {!failure && <Diagnostics items={diagnostics.filter(({ field }) => field.length === 0)} />}
        {children}
      </div>
    </div>
  );
}

function Verdict({
  tone,
  label,
  when,
  summary,
}: {
  tone: Tone;
  label: string;
  when?: string;
  summary: string;
}) {
  return (
    <div class="pg-verdict" data-tone={tone} role="status">
      <ToneIcon tone={tone} />
      <div>
        <strong>
          <InlineText text={label} />
        </strong>{' '}
        {when && <span class="pg-when">{when}</span>}
      </div>{' '}
      <p>
        <InlineText text={summary} />
      </p>
    </div>
  );
}

export function Trace({ steps, open }: { steps: Step[]; open: boolean }) {
  const [shown, more] = useFirst(steps, 12);
  if (steps.length === 0) return null;
  return (
    <Disclosure title="Why" note={steps.length === 1 ? '1 step' : `${steps.length} steps`} open={open}>
      <ol class="pg-trace">
        {shown.map((step, index) => (
          <li key={index}>
            <Sentence {...step} />
          </li>
        ))}
      </ol>
      <ShowMore {...more} />
    </Disclosure>
  );
}
