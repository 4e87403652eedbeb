import { holds } from './row.ts';

export const plugins = {
  forgivesPluginMetadata: holds('plugin-metadata-is-forgiven'),
};
