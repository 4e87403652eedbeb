import { Zone } from '#core/view';
import { Disclosure, Section } from '../frame/index.ts';
import { RunTable } from './RunTable.tsx';
import { Spread } from './Spread.tsx';
import { Timeline } from './Timeline.tsx';
import type { ScheduleView } from './types.ts';

export function Below({ question, asked, answer: { timeline, nextRuns, spread }, compact }: ScheduleView) {
  if (!timeline?.lanes.some(({ cron }) => cron)) return null;
  const zone = new Zone(asked.timeZone ?? 'UTC');
  return (
    <>
      <Timeline timeline={timeline} zone={zone} wanted={question.view} />
      <div class="schedule-tables">
        {nextRuns.length > 0 && (
          <Section title="Next fires">
            <RunTable label="Next fires" runs={nextRuns} zone={zone} limit={compact ? 3 : 8} />
          </Section>
        )}
        {!compact && spread.length > 0 && <Spread bins={spread} />}
      </div>
      {timeline.lanes.map(
        ({ cron, runs }, index) =>
          runs?.[0] && (
            <Disclosure key={index} title={`Task ${index + 1}: runs in view`} note={<code>{cron}</code>}>
              <RunTable label={`Runs of task ${index + 1}`} runs={runs} zone={zone} limit={20} />
            </Disclosure>
          ),
      )}
    </>
  );
}
