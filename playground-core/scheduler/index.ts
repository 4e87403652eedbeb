import { defineKind } from '../versions/index.ts';
import { answerSchedule } from './answer.ts';
import { scheduleSchema } from './question.ts';
import { DAY } from './time.ts';
import { clockText } from './zone.ts';

export const scheduleKinds = {
  schedule: defineKind(scheduleSchema, answerSchedule, ({ valid, firstFire, timeline }) => {
    if (!valid) return 'rejected';
    const expiresAt = timeline?.lanes[0]?.expiresAt;
    const days = expiresAt && (Date.parse(expiresAt) - Date.parse(timeline.createdAt)) / DAY;
    const fire = firstFire && `it first fires at ${clockText(Date.parse(firstFire))} UTC`;
    return [fire, days && `it expires after ${days} days`].filter(Boolean).join(' and ') || 'accepted';
  }),
};
