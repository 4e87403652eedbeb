import type { Fix } from '#core/explanation.ts';
import { SCOPES, type Scope, type SettingsSource } from '#core/settings/scopes.ts';
import { trimSettings } from '#core/settings/share.ts';

/** For a compute.ts: what a link can leave out of the settings files at `question.settings`. */
export function settingsOmissions(
  settings: Partial<Record<Scope, SettingsSource>> | undefined,
  needs: Parameters<typeof trimSettings>[1],
): Fix[] {
  return SCOPES.flatMap((scope) => {
    const { source, removed } = trimSettings(settings?.[scope] ?? '', needs);
    if (removed.length === 0) return [];
    const label = `${removed.map((key) => `\`${key}\``).join(', ')} in ${scope} settings`;
    return { label, edits: [{ field: ['settings', scope], value: source }] };
  });
}
