import type { Playground } from '../frame/index.ts';
import type { ScheduleQuestion } from './types.ts';

const monday = { kind: 'schedule', timeZone: 'Europe/London', createdAt: '2027-01-04T08:50:00Z' } as const;

export const examples: Playground<ScheduleQuestion>['examples'] = [
  {
    id: 'hourly',
    label: 'Every hour',
    question: { ...monday, when: '/loop 1h check the deploy', taskId: 'c8394028' },
  },
  { id: 'daily', label: 'Weekdays at 9', question: { ...monday, when: '0 9 * * 1-5' } },
  {
    id: 'five-minutes',
    label: 'Every five minutes',
    question: {
      ...monday,
      when: '*/5 * * * *',
      otherTasks: [{ when: '0-59/5 * * * *', taskId: '9dc365b2' }],
    },
  },
  {
    id: 'busy',
    label: 'A busy session',
    question: {
      ...monday,
      when: '10m',
      taskId: '5ce67a63',
      otherTasks: [{ when: '*/30 * * * *', taskId: '2bc0ddda' }],
      busy: [{ afterMinutes: 25, minutes: 32 }],
    },
  },
  {
    id: 'one-shot',
    label: 'One reminder',
    question: { ...monday, when: '0 15 4 1 *', recurring: false, taskId: 'abcfe991' },
  },
  {
    id: 'clock-change',
    label: 'Clocks go forward',
    question: {
      kind: 'schedule',
      when: '30 2 * * *',
      timeZone: 'America/New_York',
      createdAt: '2027-03-11T17:00:00Z',
      taskId: 'd02a7375',
    },
  },
  { id: 'rounded', label: 'Every 7 minutes', question: { ...monday, when: '/loop 7m check CI' } },
  { id: 'rejected', label: 'Named weekdays', question: { ...monday, when: '0 9 * * MON-FRI' } },
];
