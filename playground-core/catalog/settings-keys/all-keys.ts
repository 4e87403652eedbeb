// Every settings key outside a list, whether or not the reader of settings checks it.
import * as z from 'zod';
import { LENIENT_KEYS, MEANT_TYPES } from './lenient.ts';
import { settingsFileSchema } from './schema.ts';

export interface SettingsKey {
  /** Its path, joined by dots. */
  name: string;
  /** What it is meant to hold. */
  schema: z.ZodType;
  description: string;
  /** Whether its object must have it. */
  isRequired: boolean;
}

const lenientIn = (parent: string[]) =>
  Object.entries(LENIENT_KEYS).flatMap(([name, schema]) => {
    const path = name.split('.');
    return path.slice(0, -1).join() === parent.join()
      ? [[path.at(-1) ?? '', schema.optional()] as const]
      : [];
  });

function keysIn(object: z.ZodType, parent: string[]): SettingsKey[] {
  if (!(object instanceof z.ZodObject)) return [];
  const members = [...Object.entries(object.shape as Record<string, z.ZodType>), ...lenientIn(parent)];
  return members.flatMap(([key, member]) => {
    let schema = member;
    while (schema instanceof z.ZodOptional) schema = schema.unwrap() as z.ZodType;
    const path = [...parent, key];
    const description = schema.description ?? '';
    const name = path.join('.');
    return [
      { name, schema: MEANT_TYPES[name] ?? schema, description, isRequired: schema === member },
      ...keysIn(schema, path),
    ];
  });
}

/** Each object comes before its keys. */
export const SETTINGS_KEYS: readonly SettingsKey[] = keysIn(settingsFileSchema, []);
