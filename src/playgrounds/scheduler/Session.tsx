import type { ComponentChildren } from 'preact';
import { SCHEDULE_LIMITS } from '#core/view';
import { Button, Checkbox, NumberField, Row, Section, TextField, useActions } from '../frame/index.ts';
import type { ScheduleView } from './types.ts';

interface ListProps<Item> {
  title: string;
  noun: string;
  field: string;
  items: Item[];
  most: number;
  fresh: Item;
  children: (item: Item, index: number) => ComponentChildren;
}

function EditableList<Item>({ title, noun, field, items, most, fresh, children }: ListProps<Item>) {
  const { set, replace } = useActions();
  const add = (
    <Button
      icon="add"
      variant="quiet"
      disabled={items.length >= most}
      onClick={() => set([field], [...items, fresh])}
    >
      Add a {noun}
    </Button>
  );
  return (
    <Section title={title} actions={add}>
      {items.map((item, index) => (
        <div class="schedule-item" key={index}>
          <Row>{children(item, index)}</Row>
          <Button
            icon="remove"
            variant="quiet"
            label={`Remove this ${noun}`}
            onClick={() => replace(`Remove a ${noun}`, [field], items.toSpliced(index, 1))}
          />
        </div>
      ))}
    </Section>
  );
}

export function OtherTasks({ question: { otherTasks = [] } }: ScheduleView) {
  return (
    <EditableList
      title="Other tasks"
      noun="task"
      field="otherTasks"
      items={otherTasks}
      most={SCHEDULE_LIMITS.otherTasks}
      fresh={{ when: '15m' }}
    >
      {({ cron, recurring = true }, index) => (
        <>
          <TextField
            label={`Task ${index + 2}`}
            field={['otherTasks', index, cron === undefined ? 'when' : 'cron']}
          />
          <TextField
            label={`Id of task ${index + 2}`}
            field={['otherTasks', index, 'taskId']}
            placeholder="any id"
            optional
          />
          <Checkbox
            label={`Task ${index + 2} recurs`}
            field={['otherTasks', index, 'recurring']}
            value={recurring}
          />
        </>
      )}
    </EditableList>
  );
}

export function BusyPeriods({ question: { busy = [] } }: ScheduleView) {
  const fresh = { afterMinutes: 10 + 60 * busy.length, minutes: 45 };
  return (
    <EditableList
      title="When Claude is busy"
      noun="busy period"
      field="busy"
      items={busy}
      most={SCHEDULE_LIMITS.busyPeriods}
      fresh={fresh}
    >
      {(_, index) => (
        <>
          <NumberField label="Starts after (minutes)" field={['busy', index, 'afterMinutes']} min={0} />
          <NumberField label="Lasts (minutes)" field={['busy', index, 'minutes']} min={0} />
        </>
      )}
    </EditableList>
  );
}
