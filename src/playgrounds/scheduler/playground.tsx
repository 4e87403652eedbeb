import type { Playground, Tone } from '../frame/index.ts';
import { Below } from './Below.tsx';
import { examples } from './examples.ts';
import { Inputs } from './Inputs.tsx';
import { Result } from './Result.tsx';
import './scheduler.css';
import type { ScheduleAnswer, ScheduleQuestion } from './types.ts';

const VERDICTS = {
  late: { tone: 'warn', label: 'Runs late' },
  early: { tone: 'warn', label: 'Runs early' },
  'five-minute': { tone: 'warn', label: 'Drifts' },
  'on-time': { tone: 'good', label: 'On time' },
} as const;

function verdict({ valid, nextRuns: [first] }: ScheduleAnswer): { tone: Tone; label: string } {
  if (!valid) return { tone: 'bad', label: 'Refused' };
  if (!first) return { tone: 'info', label: 'Accepted' };
  if (first.held) return VERDICTS.late;
  return VERDICTS[first.fire === first.scheduled ? 'on-time' : first.rule];
}

export default {
  title: 'Loop scheduler',
  examples,
  verdict,
  describe: ({ cron, when, recurring = true, timeZone = 'UTC', taskId, createdAt }) =>
    [
      { label: recurring ? 'Schedule' : 'One-shot', text: cron ?? when ?? '' },
      { label: 'Time zone', text: timeZone },
      { label: 'Task id', text: taskId ?? '' },
      { label: 'Created', text: createdAt ?? '' },
    ].filter(({ text }) => text),
  Inputs,
  Result,
  Below,
  traceBelow: true,
} satisfies Playground<ScheduleQuestion, ScheduleAnswer>;
