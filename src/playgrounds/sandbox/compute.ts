import { settingsFileSchema } from '#core/readers';

export const schemas = { settings: settingsFileSchema };
export { outline } from './outline.ts';
