import { holds, row } from './row.ts';

export const hooks = {
  missingHookEvents: row('hook-events-added', ({ observed }) =>
    Object.entries(observed('both')).flatMap(([event, runs]) => (runs === 0 ? event : [])),
  ),
  ifFilterSeesThroughWrappers: holds('if-filter-sees-through-wrappers'),
  userHookSwitchHolds: holds('disable-all-hooks'),
  wrongEventNameKeepsBlock: holds('hook-wrong-event-name', 'misnamedBlock'),
  wrongEventNameFailsClosed: holds('hook-wrong-event-name', 'misnamedExit2'),
  denyFallsBackToReason: holds('hook-deny-reason-fallback'),
  knowsOnFailure: holds('hook-on-failure-block'),
};
