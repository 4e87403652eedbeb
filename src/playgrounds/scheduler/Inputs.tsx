import { useEffect, useState } from 'preact/hooks';
import { Zone } from '#core/view';
import { Button, Cluster, Field, Row, Segmented, TextField, useActions } from '../frame/index.ts';
import { BusyPeriods, OtherTasks } from './Session.tsx';
import type { ScheduleView } from './types.ts';

function CreatedAt({ question: { createdAt = '' }, asked }: ScheduleView) {
  const { set } = useActions();
  const zone = new Zone(asked.timeZone ?? 'UTC');
  const instant = Date.parse(createdAt);
  const shown = Number.isNaN(instant) ? '' : new Date(zone.wallTime(instant)).toISOString().slice(0, 16);
  function change(text: string) {
    const wall = Date.parse(`${text}Z`);
    // A year is typed a digit at a time, and the input must be left alone until it is whole.
    if (/^2\d{3}-/.test(text)) set(['createdAt'], new Date(zone.instant(wall)).toISOString());
  }
  return (
    <Field label="Created at" field={['createdAt']}>
      {(attributes) => (
        <input
          {...attributes}
          class="pg-input"
          type="datetime-local"
          value={shown}
          onInput={({ currentTarget }) => change(currentTarget.value)}
        />
      )}
    </Field>
  );
}

export function Inputs(view: ScheduleView) {
  const { question, compact } = view;
  const { set, replace } = useActions();
  const [zones, setZones] = useState<string[]>([]);
  useEffect(() => setZones(Intl.supportedValuesOf('timeZone')), []);
  const update = (change: Partial<typeof question>) => set([], { ...question, view: undefined, ...change });
  const startNow = () =>
    replace('Start now', [], {
      ...question,
      view: undefined,
      createdAt: new Date().toISOString(),
      timeZone: Intl.DateTimeFormat().resolvedOptions().timeZone,
    });
  return (
    <>
      <TextField
        label="Schedule"
        field={[question.cron === undefined ? 'when' : 'cron']}
        onChange={(when) => update({ when, cron: undefined })}
        hint="A cron expression, an interval such as `15m`, or a whole `/loop` command."
        large
      />
      <Row>
        <Segmented
          label="Repeats"
          options={['Recurring', 'Once']}
          value={question.recurring === false ? 'Once' : 'Recurring'}
          onChange={(choice) => update({ recurring: choice === 'Recurring' })}
        />
        <TextField
          label="Task id"
          field={['taskId']}
          placeholder="any id"
          hint="Ask Claude to list its tasks."
          optional
        />
      </Row>
      <div class="schedule-clock">
        <Row>
          <TextField label="Time zone" field={['timeZone']} placeholder="UTC" suggestions={zones} optional />
          <CreatedAt {...view} />
        </Row>
      </div>
      <Cluster>
        <Button onClick={startNow}>Start now, in my time zone</Button>
      </Cluster>
      {!compact && <OtherTasks {...view} />}
      {!compact && <BusyPeriods {...view} />}
    </>
  );
}
