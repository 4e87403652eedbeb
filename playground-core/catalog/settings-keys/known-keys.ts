// The keys of the settings schema, as a tree that can be walked beside a file.
import * as z from 'zod';
import { settingsFileSchema } from './schema.ts';

/** The keys of an object, or of each object in a list. A map of the reader's own names has none. */
export type KnownKeys = Map<string, KnownKeys>;

function keysOf(schema: z.core.$ZodType): KnownKeys {
  if (schema instanceof z.ZodOptional || schema instanceof z.ZodArray) return keysOf(schema.unwrap());
  if (schema instanceof z.ZodUnion) return new Map(schema.options.flatMap((option) => [...keysOf(option)]));
  const shape: z.ZodRawShape = schema instanceof z.ZodObject ? schema.shape : {};
  return new Map(Object.entries(shape).map(([key, inner]) => [key, keysOf(inner)]));
}

export const KNOWN_KEYS = keysOf(settingsFileSchema);

/** Every known key's path, shortest first. Lists are passed through. */
export const KNOWN_PATHS: string[][] = [];
for (let level: [string[], KnownKeys][] = [[[], KNOWN_KEYS]]; level.length > 0;) {
  level = level.flatMap(([path, keys]) =>
    Array.from(keys, ([key, inner]): [string[], KnownKeys] => [[...path, key], inner]),
  );
  KNOWN_PATHS.push(...level.map(([path]) => path));
}
