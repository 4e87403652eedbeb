import { clockText, dateText, duration, Zone, type ListedRun } from '#core/view';
import { Table } from '../frame/index.ts';

function offsetOf({ rule, scheduled, earliest, latest, fire }: ListedRun): string {
  if (rule === 'five-minute') return 'off the clock';
  const offset = Date.parse(fire ?? (rule === 'early' ? earliest : latest)) - Date.parse(scheduled);
  if (Math.abs(offset) < 500) return 'on time';
  return `${fire ? '' : 'up to '}${duration(offset)} ${offset > 0 ? 'late' : 'early'}`;
}

/** A run as text: the day on which it fires, the time it names, when it fires, and what moved it. */
export function runCells(run: ListedRun, zone: Zone): string[] {
  const wall = (time: string) => zone.wallTime(Date.parse(time));
  const day = (time: string) => dateText(wall(time)).slice(0, -5);
  const firesOn = day(run.fire ?? run.earliest);
  const clock = (time: string, length?: number) =>
    (day(time) === firesOn ? '' : `${day(time).slice(0, 3)} `) +
    clockText(wall(time)).slice(0, length) +
    zone.offsetIfRepeated(Date.parse(time));
  const notes = [
    offsetOf(run),
    run.held && 'held while busy',
    run.merged > 0 && `${run.merged} more lost`,
    run.last && 'last run',
  ];
  return [
    firesOn,
    run.rule === 'five-minute' ? '–' : clock(run.scheduled, 5),
    run.fire ? clock(run.fire) : `${clock(run.earliest)} to ${clock(run.latest)}`,
    notes.filter(Boolean).join(', '),
  ];
}

export function RunTable({
  label,
  runs,
  zone,
  limit,
}: {
  label: string;
  runs: ListedRun[];
  zone: Zone;
  limit: number;
}) {
  return (
    <div class="schedule-runs">
      <Table
        label={label}
        columns={['Day', 'Named', 'Fires', 'Difference']}
        rows={runs.map((run) => runCells(run, zone))}
        limit={limit}
      />
    </div>
  );
}
