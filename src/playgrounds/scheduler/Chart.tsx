import type { Lane, Timeline } from '#core/scheduler/answer.ts';
import type { ListedRun } from '#core/scheduler/timeline.ts';
import type { Zone } from '#core/scheduler/zone.ts';
import { ticksBetween } from './axis.ts';
import { runCells } from './RunTable.tsx';

const [AXIS_HEIGHT, LANE_HEIGHT, TRACK] = [44, 58, 36];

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
  index,
  scale,
  zone,
}: {
  lane: Lane;
  index: number;
  scale: Scale;
  zone: Zone;
}) {
  return (
    <svg y={AXIS_HEIGHT + index * LANE_HEIGHT} height={LANE_HEIGHT}>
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

function Landmark({ at, label, scale }: { at: string; label: string; scale: Scale }) {
  const share = scale.share(at);
  if (share < 0 || share > 1) return null;
  return (
    <text
      class="schedule-landmark"
      x={scale.x(at)}
      dx={share > 0.8 ? -5 : 5}
      y={AXIS_HEIGHT - 6}
      text-anchor={share > 0.8 ? 'end' : 'start'}
    >
      {label}
    </text>
  );
}

export function Chart({ timeline, zone }: { timeline: Timeline; zone: Zone }) {
  const scale = scaleOf(timeline);
  const { x } = scale;
  const expiresAt = timeline.lanes.find((lane) => lane.expiresAt)?.expiresAt;
  return (
    <svg
      class="schedule-chart"
      height={AXIS_HEIGHT + timeline.lanes.length * LANE_HEIGHT}
      role="img"
      aria-label="Timeline of runs. The tables of runs hold the same times."
    >
      {timeline.busy.map(({ start, end }) => (
        <g>
          <rect class="schedule-busy" {...scale.box(start, end)} y="24" height="100%" />
          <Landmark at={start} label="busy" scale={scale} />
        </g>
      ))}
      <g>
        {ticksBetween(scale.start, scale.end, zone).map(({ at, label }) => (
          <g class="schedule-tick" key={at}>
            <line x1={x(at)} x2={x(at)} y1="6" y2="100%" />
            {scale.share(at) < 0.94 && (
              <text x={x(at)} dx="4" y="16">
                {label}
              </text>
            )}
          </g>
        ))}
      </g>
      {timeline.clockChanges.map(({ at, minutes }) => (
        <g key={at}>
          <line class="schedule-change" x1={x(at)} x2={x(at)} y1="24" y2="100%" />
          <Landmark at={at} label={minutes > 0 ? 'clocks go forward' : 'clocks go back'} scale={scale} />
        </g>
      ))}
      <Landmark at={timeline.createdAt} label="created" scale={scale} />
      {expiresAt && <Landmark at={expiresAt} label="expires" scale={scale} />}
      {timeline.lanes.map((lane, index) => (
        <LaneMarks key={index} {...{ lane, index, scale, zone }} />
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
