import { blocks, DEFAULT_BLOCK_CAP, GOAL_RESULTS, HOOK_RESULTS, STOP_LOOP_LIMITS } from '#core/view';
import {
  Button,
  Checkbox,
  Hint,
  NumberField,
  Row,
  Section,
  Segmented,
  Select,
  TextField,
  useActions,
} from '../frame/index.ts';
import { RESULT_LABELS } from './labels.ts';
import type { LoopView } from './types.ts';

const DRIVERS = {
  hook: {
    label: 'Stop hook',
    results: HOOK_RESULTS,
    again: 'exit-2',
    done: 'exit-0',
    returns: 'Hook returns',
    limit: 'Round counter',
    limitHint: 'In the hook',
  },
  goal: {
    label: '/goal',
    results: GOAL_RESULTS,
    again: 'not-met',
    done: 'met',
    returns: 'Verdict',
    limit: 'Round clause',
    limitHint: 'In the condition',
  },
} as const;

function Rounds({ question: { driver = 'hook', rounds } }: LoopView) {
  const { set, replace } = useActions();
  const { results, returns, again } = DRIVERS[driver];
  const options = results.map((value) => ({ value, label: RESULT_LABELS[value] }));
  // A new round goes before one that ends the loop, where it can be reached.
  const position = blocks(rounds.at(-1)?.returns ?? again) ? rounds.length : rounds.length - 1;
  const add = () =>
    set(
      ['rounds'],
      rounds.toSpliced(position, 0, rounds[position - 1] ?? { returns: again, text: 'Not yet.' }),
    );
  const addButton = (
    <Button icon="add" variant="quiet" disabled={rounds.length >= STOP_LOOP_LIMITS.rounds} onClick={add}>
      Add a round
    </Button>
  );
  return (
    <Section title="Rounds" actions={addButton}>
      {rounds.map((round, index) => (
        <div class="loop-input" role="group" aria-label={`Round ${index + 1}`} key={index}>
          <span class="loop-number">{index + 1}</span>
          <div class="loop-fields">
            <NumberField label="Tool turns" field={['rounds', index, 'toolTurns']} min={0} placeholder="0" />
            <Select label={returns} field={['rounds', index, 'returns']} options={options} />
            {blocks(round.returns) && <TextField label="Message" field={['rounds', index, 'text']} />}
          </div>
          <Button
            icon="remove"
            variant="quiet"
            label={`Remove round ${index + 1}`}
            disabled={rounds.length === 1}
            onClick={() => replace(`Remove round ${index + 1}`, ['rounds'], rounds.toSpliced(index, 1))}
          />
        </div>
      ))}
      <Hint text="In each round Claude calls tools for some turns, then tries to stop. The last round repeats." />
    </Section>
  );
}

export function Inputs(view: LoopView) {
  const { question, compact } = view;
  const { driver = 'hook' } = question;
  const { replace } = useActions();
  function changeDriver(next: typeof driver) {
    const { again, done } = DRIVERS[next];
    const rounds = question.rounds.map((round) => ({
      ...round,
      returns: blocks(round.returns) ? again : done,
    }));
    replace(`Change to ${DRIVERS[next].label}`, [], { ...question, driver: next, rounds });
  }
  const drivers = (['hook', 'goal'] as const).map((value) => ({ value, label: DRIVERS[value].label }));
  return (
    <>
      <Segmented label="What keeps Claude going" options={drivers} value={driver} onChange={changeDriver} />
      <Rounds {...view} />
      <Section title="Limits">
        <Row>
          <NumberField
            label={DRIVERS[driver].limit}
            hint={DRIVERS[driver].limitHint}
            field={['roundLimit']}
            min={1}
            placeholder="none"
          />
          <NumberField
            label="Continuation cap"
            hint="0 turns it off"
            field={['blockCap']}
            min={0}
            placeholder={String(DEFAULT_BLOCK_CAP)}
          />
          <NumberField
            label="--max-turns"
            hint="Only with `-p`"
            field={['maxTurns']}
            min={1}
            placeholder="none"
          />
        </Row>
        {driver === 'hook' && !compact && (
          <Checkbox label="The hook exits 0 when stop_hook_active is true" field={['yieldsWhenActive']} />
        )}
      </Section>
    </>
  );
}
