import * as z from 'zod';
import type { Step } from '../base/index.ts';
import { HOOK_EVENTS, type HookEvent } from '../catalog/index.ts';
import { behaviourOf } from '../versions/index.ts';

export const eventSchema = z.enum(HOOK_EVENTS, `must be a hook event: ${HOOK_EVENTS.join(', ')}`);

/** A step that says so, if the version does not have the event yet. */
export function missingEventStep(event: HookEvent, version: string): Step | undefined {
  if (!behaviourOf(version).missingHookEvents.includes(event)) return undefined;
  return {
    text: `This release of Claude Code has no \`${event}\` event, so the hook never runs.`,
    claim: 'hook-events-added',
  };
}
