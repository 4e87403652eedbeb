// `#core/catalog`: every settings key and tool, for the indexes and the JSON Schema that the build makes.
export { wordsOf } from '../base/text.ts';
export { HOOK_EVENTS, GUARD_EVENTS } from '../catalog/hook-events.ts';
export { SETTINGS_KEYS, type SettingsKey } from '../catalog/settings-keys/all-keys.ts';
export { KEY_SCOPES } from '../catalog/settings-keys/key-scopes.ts';
export { STATE_KEYS } from '../catalog/settings-keys/lenient.ts';
export { TOOLS } from '../catalog/tools.ts';
export { behaviourOf } from '../versions/table.ts';
