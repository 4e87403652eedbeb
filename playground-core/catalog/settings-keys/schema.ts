import * as z from 'zod';
import { administrationKeys } from './administration.ts';
import { displayKeys } from './display.ts';
import { hookKeys } from './hooks.ts';
import { permissionKeys } from './permissions.ts';
import { sandbox } from './sandbox.ts';
import { sessionKeys } from './session.ts';

/** The keys that Claude Code was seen to check, with their valid values. Any other key is accepted. */
export const settingsFileSchema = z
  .object({ ...permissionKeys, ...hookKeys, sandbox, ...sessionKeys, ...displayKeys, ...administrationKeys })
  .partial();
export type Settings = z.output<typeof settingsFileSchema>;

export function isKnownKey(key: unknown): boolean {
  return Object.hasOwn(settingsFileSchema.shape, String(key));
}
