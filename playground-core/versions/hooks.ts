import { since, type Difference } from './difference.ts';

export const hooks = {
  missingHookEvents: {
    claim: 'hook-events-added',
    from: { '2.1.251': ['Interrupt', 'PreSkillShellCommand'], '2.1.358': [] as string[] },
  },
  ifFilterSeesThroughWrappers: since('2.1.358', 'if-filter-sees-through-wrappers'),
  userHookSwitchHolds: since('2.1.358', 'disable-all-hooks'),
  wrongEventNameKeepsBlock: since('2.1.358', 'hook-wrong-event-name'),
  wrongEventNameFailsClosed: since('2.1.284', 'hook-wrong-event-name'),
  denyFallsBackToReason: since('2.1.284', 'hook-deny-reason-fallback'),
  knowsOnFailure: since('2.1.358', 'hook-on-failure-block'),
} satisfies Record<string, Difference>;
