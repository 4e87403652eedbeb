import {
  clockText,
  dateText,
  MINUTE,
  SCHEDULE_LIMITS,
  Zone,
  type Timeline as TimelineData,
} from '#core/view';
import { Button, Hint, Section, useActions } from '../frame/index.ts';
import { Chart, Legend } from './Chart.tsx';
import { DragToZoom } from './DragToZoom.tsx';
import type { ScheduleQuestion } from './types.ts';

const within = (least: number, minutes: number) =>
  Math.max(least, Math.min(SCHEDULE_LIMITS.viewMinutes, Math.round(minutes * 100) / 100));

interface Props {
  timeline: TimelineData;
  zone: Zone;
  /** The view that the question asks for, which is ahead of the drawing when buttons are pressed quickly. */
  wanted: ScheduleQuestion['view'];
}

export function Timeline({ timeline, zone, wanted }: Props) {
  const { set } = useActions();
  const minutesTo = (time: string) => (Date.parse(time) - Date.parse(timeline.createdAt)) / MINUTE;
  const drawn = {
    afterMinutes: minutesTo(timeline.start),
    minutes: minutesTo(timeline.end) - minutesTo(timeline.start),
  };
  const view = wanted ?? drawn;
  const show = (afterMinutes: number, minutes: number) =>
    set(['view'], { afterMinutes: within(0, afterMinutes), minutes: within(1, minutes) });
  const zoom = (from: number, to: number) =>
    show(view.afterMinutes + from * view.minutes, (to - from) * view.minutes);
  const expiresAt = timeline.lanes.find((lane) => lane.expiresAt)?.expiresAt;
  const moment = (time: string) => {
    const wall = zone.wallTime(Date.parse(time));
    return `${dateText(wall)} ${clockText(wall).slice(0, 5)}${zone.offsetIfRepeated(Date.parse(time))}`;
  };

  const controls = (
    <>
      <Button label="Earlier" onClick={() => zoom(-0.5, 0.5)}>
        ←
      </Button>
      <Button label="Later" onClick={() => zoom(0.5, 1.5)}>
        →
      </Button>
      <Button label="Zoom out" onClick={() => zoom(-0.5, 1.5)}>
        −
      </Button>
      <Button label="Zoom in" onClick={() => zoom(0.25, 0.75)}>
        +
      </Button>
      <Button onClick={() => set(['view'], undefined)}>First runs</Button>
      {expiresAt && <Button onClick={() => show(0, minutesTo(expiresAt) * 1.15)}>To expiry</Button>}
    </>
  );
  return (
    <Section title="Timeline" actions={controls}>
      <DragToZoom onZoom={zoom}>
        <Chart timeline={timeline} zone={zone} />
      </DragToZoom>
      <div class="schedule-caption">
        <Hint text={`${moment(timeline.start)} to ${moment(timeline.end)}. Drag across the chart to zoom.`} />
        <Legend />
      </div>
    </Section>
  );
}
