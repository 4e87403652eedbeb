import { blocks, type Ending, type Round } from '#core/view';
import { Chip, Section, Sentence, Table } from '../frame/index.ts';
import { RESULT_LABELS } from './labels.ts';
import type { LoopView } from './types.ts';

const HOLDERS = {
  'claude-code': <Chip tone="good">Enforced by Claude Code</Chip>,
  script: <Chip tone="good">Enforced by your script</Chip>,
  model: <Chip tone="warn">Only judged by a model</Chip>,
};

const ENDINGS: Partial<Record<Ending, string>> = {
  cap: 'The cap overrides it',
  'max-turns': 'Out of turns',
  counter: 'The counter ends it',
  'missing-file': 'Taken for a missing script',
};

function Turns({ round: { toolTurns, returned, turns } }: { round: Round }) {
  const count = toolTurns + (returned ? 1 : 0);
  const label = `${toolTurns} tool turns${returned ? ', then tries to stop' : ''}`;
  return (
    <span class="loop-turns" role="img" aria-label={label} title={label}>
      {Array.from({ length: count }, (_, index) => (
        <span class="loop-turn" data-stops={index === toolTurns || undefined}>
          {turns - count + index + 1}
        </span>
      ))}
    </span>
  );
}

export function Result({ asked, answer: { rounds, endedBy, limits }, compact }: LoopView) {
  const rows = rounds.map((round, index) => [
    index + 1,
    <Turns round={round} />,
    round.returned && (
      <Chip tone={blocks(round.returned) ? 'info' : 'neutral'}>{RESULT_LABELS[round.returned]}</Chip>
    ),
    round.told === null ? (
      <strong>{ENDINGS[endedBy] ?? 'Nothing: the loop ends'}</strong>
    ) : (
      <q>{round.told}</q>
    ),
  ]);
  const repeats = endedBy === 'nothing' ? [['…', '', '', <strong>And so on, without end</strong>]] : [];
  return (
    <>
      <Section title="What happens">
        <div class="loop-rounds">
          <Table
            label="Rounds of the loop"
            columns={['Round', 'Turns', asked.driver === 'goal' ? 'Verdict' : 'Hook', 'Claude is told']}
            rows={[...rows, ...repeats]}
            limit={14}
          />
        </div>
        <p class="pg-hint loop-key" aria-hidden="true">
          <span class="loop-turn" /> calls a tool <span class="loop-turn" data-stops /> tries to stop
        </p>
      </Section>
      {!compact && (
        <Section title="What could end it">
          <Table
            label="Limits"
            columns={['Limit', 'Set to', 'Held by']}
            rows={limits.map(({ name, claim, value, heldBy, reached }) => [
              <Sentence text={name} claim={claim} />,
              reached ? <strong>{value}, reached</strong> : (value ?? 'none'),
              HOLDERS[heldBy],
            ])}
          />
        </Section>
      )}
    </>
  );
}
