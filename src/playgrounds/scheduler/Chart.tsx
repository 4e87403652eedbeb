import { Zone, type Lane, type ListedRun, type Timeline } from '#core/view';
import { ticksBetween } from './axis.ts';
import { placeLabels, roomyTicks, type PlacedLabel } from './labels.ts';
import { runCells } from './RunTable.tsx';

const [TICKS_HEIGHT, ROW_HEIGHT, LANE_HEIGHT, TRACK] = [28, 16, 58, 36];

const MOST_CHANGES_NAMED = 4;

/** Positions are percentages of the width, so the chart fits any screen and its text keeps its size. */
function scaleOf(timeline: Timeline) {
  const [start, end] = [Date.parse(timeline.start), Date.parse(timeline.end)];
  const share = (time: string | number) =>
    Math.max(-1, Math.min(2, (new Date(time).getTime() - start) / (end - start)));
  const percent = (fraction: number) => `${(fraction * 100).toFixed(3)}%`;
  return {
    start,
    end,
    share,
    x: (time: string | number) => percent(share(time)),
    box: (from: string | number, to: string | number) => ({
      x: percent(share(from)),
      width: percent(share(to) - share(from)),
    }),
  };
}
type Scale = ReturnType<typeof scaleOf>;

function RunMarks({ run, scale: { x, box }, zone }: { run: ListedRun; scale: Scale; zone: Zone }) {
  return (
    <g>
      <title>{runCells(run, zone).join(' · ')}</title>
      {run.held && run.fire && (
        <line class="schedule-wait" x1={x(run.earliest)} x2={x(run.fire)} y1={TRACK} y2={TRACK} />
      )}
      <rect class="schedule-window" {...box(run.earliest, run.latest)} y={TRACK - 8} height="16" rx="2" />
      {run.rule !== 'five-minute' && (
        <line
          class="schedule-named"
          x1={x(run.scheduled)}
          x2={x(run.scheduled)}
          y1={TRACK - 12}
          y2={TRACK + 12}
        />
      )}
      {run.fire && <circle class="schedule-fire" cx={x(run.fire)} cy={TRACK} r="5" />}
    </g>
  );
}

function LaneMarks({
  lane: { cron, runs, expiresAt },
  top,
  scale,
  zone,
}: {
  lane: Lane;
  top: number;
  scale: Scale;
  zone: Zone;
}) {
  return (
    <svg y={top} height={LANE_HEIGHT}>
      <line class="schedule-track" x2="100%" y1={TRACK} y2={TRACK} />
      {!runs && (
        <rect
          class="schedule-window"
          {...scale.box(scale.start, expiresAt ?? scale.end)}
          y={TRACK - 8}
          height="16"
        />
      )}
      {runs?.map((run) => (
        <RunMarks key={run.earliest} {...{ run, scale, zone }} />
      ))}
      {expiresAt && (
        <line class="schedule-expiry" x1={scale.x(expiresAt)} x2={scale.x(expiresAt)} y2="100%" />
      )}
      <text class="schedule-lane-name" x="8" y="16">
        {cron ?? 'no fixed times'}
        {!runs && ' (zoom in for single runs)'}
      </text>
    </svg>
  );
}

function landmarksOf({ createdAt, busy, clockChanges, lanes }: Timeline, { share }: Scale): PlacedLabel[] {
  const expiresAt = lanes.find((lane) => lane.expiresAt)?.expiresAt;
  return placeLabels([
    { text: 'created', share: share(createdAt) },
    ...(expiresAt ? [{ text: 'expires', share: share(expiresAt) }] : []),
    ...clockChanges.slice(0, MOST_CHANGES_NAMED).map(({ at, minutes }) => ({
      text: minutes > 0 ? 'clocks go forward' : 'clocks go back',
      share: share(at),
    })),
    ...busy.map(({ start }) => ({ text: 'busy', share: share(start) })),
  ]);
}

function Landmark({ text, share, row, endsThere }: PlacedLabel) {
  return (
    <text
      class="schedule-landmark"
      x={`${(share * 100).toFixed(3)}%`}
      dx={endsThere ? -4 : 4}
      y={TICKS_HEIGHT + 10 + row * ROW_HEIGHT}
      text-anchor={endsThere ? 'end' : 'start'}
    >
      {text}
    </text>
  );
}

export function Chart({ timeline, zone }: { timeline: Timeline; zone: Zone }) {
  const scale = scaleOf(timeline);
  const { x } = scale;
  const landmarks = landmarksOf(timeline, scale);
  const axisHeight = TICKS_HEIGHT + ROW_HEIGHT * Math.max(1, ...landmarks.map(({ row }) => row + 1));
  const ticks = ticksBetween(scale.start, scale.end, zone);
  const hasRoom = roomyTicks(ticks.map(({ at, label }) => ({ text: label, share: scale.share(at) })));
  return (
    <svg
      class="schedule-chart"
      height={axisHeight + timeline.lanes.length * LANE_HEIGHT}
      role="img"
      aria-label="Timeline of runs. The tables of runs hold the same times."
    >
      {timeline.busy.map(({ start, end }) => (
        <rect class="schedule-busy" {...scale.box(start, end)} y="24" height="100%" />
      ))}
      <g>
        {ticks.map(({ at, label }, index) => (
          <g class="schedule-tick" key={at} data-crowded={!hasRoom[index] || undefined}>
            <line x1={x(at)} x2={x(at)} y1="6" y2="100%" />
            {scale.share(at) < 0.94 && (
              <text x={x(at)} dx="4" y="16">
                {label}
              </text>
            )}
          </g>
        ))}
      </g>
      {timeline.clockChanges.map(({ at }) => (
        <line key={at} class="schedule-change" x1={x(at)} x2={x(at)} y1="24" y2="100%" />
      ))}
      {landmarks.map((landmark) => (
        <Landmark {...landmark} />
      ))}
      {timeline.lanes.map((lane, index) => (
        <LaneMarks key={index} top={axisHeight + index * LANE_HEIGHT} {...{ lane, scale, zone }} />
      ))}
    </svg>
  );
}

export function Legend() {
  return (
    <ul class="schedule-legend">
      <li>
        <svg aria-hidden="true">
          <line class="schedule-named" x1="50%" x2="50%" y2="100%" />
        </svg>
        time named
      </li>
      <li>
        <svg aria-hidden="true">
          <rect class="schedule-window" x="1" y="2" width="14" height="12" rx="2" />
        </svg>
        jitter window
      </li>
      <li>
        <svg aria-hidden="true">
          <circle class="schedule-fire" cx="50%" cy="50%" r="5" />
        </svg>
        exact fire
      </li>
      <li>
        <svg aria-hidden="true">
          <line class="schedule-wait" x2="100%" y1="50%" y2="50%" />
        </svg>
        held while busy
      </li>
    </ul>
  );
}
