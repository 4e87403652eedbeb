/** How much one schedule question may hold. */
export const SCHEDULE_LIMITS = {
  expressionCharacters: 2000,
  otherTasks: 5,
  busyPeriods: 10,
  busyMinutes: 24 * 60,
  /** Ten years, which is enough to reach any 29 February. */
  viewMinutes: 3653 * 24 * 60,
  /** A task with more runs than this in view is reported as crowded, without them. */
  runsInView: 240,
} as const;
