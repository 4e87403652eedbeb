import { reporter, type Codes } from '../base/index.ts';

export const SCHEDULE_CODES = {
  'cron-rejected': ['error', 'cron-rejected-syntax', 'An expression that is refused'],
  'interval-form': ['warning', 'loop-interval-forms', 'An interval in a form that `/loop` does not expect'],
  'uneven-step': ['warning', 'cron-step-restarts', 'A step that does not divide its period'],
  'either-day': ['info', 'cron-either-day', 'Both a day of the month and a weekday'],
} as const satisfies Codes;

export const scheduleProblem = reporter<keyof typeof SCHEDULE_CODES, string>(SCHEDULE_CODES);
