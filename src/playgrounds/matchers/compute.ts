import type { Fix } from '#core';
import { settingsFileSchema } from '#core/settings/index.ts';
import { settingsOmissions } from '../shell/share/settings-omissions.ts';
import type { MatcherQuestion } from './types.ts';

export const schemas = { settings: settingsFileSchema };

export function omissions({ kind, settings }: MatcherQuestion): Fix[] {
  if (kind === 'hook-settings') return settingsOmissions(settings, 'hooks');
  return settings
    ? [{ label: 'The settings files', edits: [{ field: ['settings'], value: undefined }] }]
    : [];
}
