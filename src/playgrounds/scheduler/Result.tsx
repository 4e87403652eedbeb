import { FixButton, Note, Sentence } from '../frame/index.ts';
import type { ScheduleView } from './types.ts';

export function Result({ answer: { words, punctuality } }: ScheduleView) {
  if (!words) return null;
  return (
    <>
      <p class="schedule-words">“{words}”</p>
      {punctuality && (
        <Note>
          <p>
            <Sentence {...punctuality} />
          </p>
          {punctuality.fix && <FixButton fix={punctuality.fix} />}
        </Note>
      )}
    </>
  );
}
