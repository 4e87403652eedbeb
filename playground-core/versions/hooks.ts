import type { Difference } from './difference.ts';

export const hooks = {
  missingHookEvents: {
    claim: 'hook-events-added',
    from: { '2.1.251': ['Interrupt', 'PreSkillShellCommand'], '2.1.358': [] as string[] },
  },
  ifFilterSeesThroughWrappers: {
    claim: 'if-filter-sees-through-wrappers',
    from: { '2.1.251': false, '2.1.358': true },
  },
  userHookSwitchHolds: {
    claim: 'disable-all-hooks',
    from: { '2.1.251': false, '2.1.358': true },
  },
  wrongEventNameKeepsBlock: {
    claim: 'hook-wrong-event-name',
    from: { '2.1.251': false, '2.1.358': true },
  },
  wrongEventNameFailsClosed: {
    claim: 'hook-wrong-event-name',
    from: { '2.1.251': false, '2.1.284': true },
  },
  denyFallsBackToReason: {
    claim: 'hook-deny-reason-fallback',
    from: { '2.1.251': false, '2.1.284': true },
  },
} satisfies Record<string, Difference>;
