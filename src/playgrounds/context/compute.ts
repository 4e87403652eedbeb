import { settingsFileSchema } from '#core/settings/schema.ts';

export const schemas = { settings: settingsFileSchema };

export { outline } from './outline.ts';
