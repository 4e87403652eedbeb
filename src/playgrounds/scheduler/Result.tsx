import { FixButton, Note, Sentence } from '../shell/index.ts';
import type { ScheduleView } from './types.ts';

export function Result({ asked, answer: { words, punctuality } }: ScheduleView) {
  if (!words) return null;
  const field = [asked.cron === undefined ? 'when' : 'cron'];
  return (
    <>
      <p class="schedule-words">“{words}”</p>
      {punctuality && (
        <Note>
          <p>
            <Sentence {...punctuality} />
          </p>
          {punctuality.cron && (
            <FixButton
              fix={{ label: `Use \`${punctuality.cron}\``, edits: [{ field, value: punctuality.cron }] }}
            />
          )}
        </Note>
      )}
    </>
  );
}
