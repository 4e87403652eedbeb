import { settingsFileSchema } from '#core/settings/index.ts';

export const schemas = { settings: settingsFileSchema };

export { outline } from './outline.ts';
