export { RULE_LISTS, type RuleEntry, type RuleList, type SettingsFile } from './file.ts';
export { loadSettings, loadSettingsFile } from './load.ts';
export { settingsFileSchema, type Settings } from './schema.ts';
export { SCOPES, SETTINGS_PATHS, type Scope, type ScopedSettings, type SettingsSource } from './scopes.ts';
export { scopedSettingsSchema, settingsSourceSchema } from './source.ts';
