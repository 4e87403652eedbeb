import { pathOf } from '../base/index.ts';
import { GUARD_EVENTS, hookKeys, mayHoldGuard } from '../catalog/index.ts';
import { uncheckedPart } from '../settings/index.ts';
import { valueOf, type Source } from './source.ts';

/** The frontmatter key that holds hooks which cannot load, and whether one of them could have refused a tool call. */
export function brokenHooksIn(source: Source): { key: string; losesGuard: boolean } | undefined {
  const stray = GUARD_EVENTS.find((event) => Array.isArray(valueOf(source, event)));
  if (stray) return { key: stray, losesGuard: true };
  const { error } = hookKeys.hooks.safeParse(valueOf(source, 'hooks') ?? {}, { reportInput: true });
  const broken = (error?.issues ?? []).filter(
    (issue) => !uncheckedPart(['hooks', ...pathOf(issue)], source.version),
  );
  const losesGuard = broken.some(
    ({ path: [event, group], input }) => event === undefined || mayHoldGuard(event, group, input),
  );
  return broken.length > 0 ? { key: 'hooks', losesGuard } : undefined;
}
