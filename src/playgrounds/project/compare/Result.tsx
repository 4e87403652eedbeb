import type { CompareAnswer, Difference, Direction } from '#core/view';
import { Effect, HistoryLoader } from '../../frame/history/HistoryLoader.tsx';
import { useHistory, useHistoryAnswer } from '../../frame/history/use-history.ts';
import {
  Hint,
  InlineText,
  Note,
  Section,
  Sentence,
  ShowMore,
  ToneIcon,
  useFirst,
  type Tone,
} from '../../frame/index.ts';
import { Shift } from '../../frame/ui/DecisionChip.tsx';
import type { State } from '../types.ts';

const GROUPS: { direction: Direction; title: string; tone: Tone }[] = [
  { direction: 'looser', title: 'Looser', tone: 'warn' },
  { direction: 'stricter', title: 'Stricter', tone: 'good' },
  { direction: 'other', title: 'Other changes', tone: 'neutral' },
];

function Card({ change, tone }: { change: Difference; tone: Tone }) {
  const { where, summary, claim, example, access, otherSession } = change;
  const { before, after } = access ?? otherSession ?? change;
  return (
    <li class="project-finding" data-tone={tone} data-direction={change.direction}>
      <ToneIcon tone={tone} />
      <div>
        {where && <span class="project-place">{where}</span>}
        <p>
          <Sentence text={summary} claim={claim} />
        </p>
        {example && before && after && (
          <p class="project-example">
            <span>
              <InlineText text={example.slice(0, example.lastIndexOf(':'))} />
            </span>
            <Shift {...{ before, after }} />
          </p>
        )}
      </div>
    </li>
  );
}

function Group({ changes, title, tone }: { changes: Difference[]; title: string; tone: Tone }) {
  const [shown, more] = useFirst(changes, 8);
  if (changes.length === 0) return null;
  return (
    <Section title={`${title} (${changes.length})`}>
      <ul class="project-findings">
        {shown.map((change, index) => (
          <Card key={index} {...{ change, tone }} />
        ))}
      </ul>
      <ShowMore {...more} />
    </Section>
  );
}

export function Changes({ changes }: CompareAnswer) {
  return (
    <>
      {GROUPS.map(({ direction, ...group }) => (
        <Group
          key={direction}
          {...group}
          changes={changes.filter((change) => change.direction === direction)}
        />
      ))}
    </>
  );
}

/** It stays mounted in the review too, so that a look at that does not lose the history. */
export function OwnCalls({ question }: { question: State }) {
  const history = useHistory();
  const isCompared = question.kind === 'compare';
  const { answer, failure, isCurrent } = useHistoryAnswer<CompareAnswer>(
    question,
    isCompared ? history : { ...history, loaded: undefined },
  );
  if (!isCompared) return null;
  return (
    <Section title="Your own calls">
      <HistoryLoader {...{ history }} invitation="See how many of your real calls this changes." />
      {failure && (
        <Note tone="bad">
          <InlineText text={failure} />
        </Note>
      )}
      {history.loaded && !isCurrent && <Hint text="Judging your calls…" />}
      {isCurrent && answer?.history && <Effect {...answer.history} />}
    </Section>
  );
}
