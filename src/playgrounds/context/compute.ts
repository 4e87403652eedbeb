import { NEWEST_VERSION, type Fix } from '#core';
import { outlineOf } from '#core/context/outline.ts';
import { folderOf, isSettingsFile, placesOf, resolvePath, shortPath } from '#core/context/paths.ts';
import { code } from '#core/explanation.ts';
import { settingsFileSchema } from '#core/settings/schema.ts';
import { trimSettings } from '#core/settings/share.ts';
import type { ContextQuestion } from './types.ts';

export const schemas = { settings: settingsFileSchema };

/** A link needs each file's place, `paths` and imports, but not what it says. */
export function omissions(question: ContextQuestion): Fix[] {
  const { files = {}, version = NEWEST_VERSION } = question;
  const places = placesOf(question);
  return Object.entries(files).flatMap(([path, text]) => {
    const isFile = (name: string) => Object.hasOwn(files, resolvePath(folderOf(path), name, places.home));
    const value = isSettingsFile(path)
      ? trimSettings(text, 'context').source
      : outlineOf(text, version, isFile);
    const label = `${isSettingsFile(path) ? 'other keys in' : 'the text of'} ${code(shortPath(path, places))}`;
    return value === text || !text ? [] : [{ label, edits: [{ field: ['files', path], value }] }];
  });
}
