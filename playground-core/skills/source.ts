import { LIMITS, refuseOverBytes } from '../base/index.ts';
import { readFrontmatter, type Frontmatter } from '../frontmatter/read.ts';
import type { Location } from './locate.ts';

/** A file, read for one version. */
export interface Source extends Location {
  text: string;
  version: string;
  frontmatter: Frontmatter;
}

export function readSource(location: Location, text: string, version: string): Source {
  const field = ['files', location.path];
  refuseOverBytes(text, LIMITS.settingsBytes, 'A skill or agent file', field);
  return { ...location, text, version, frontmatter: readFrontmatter(text, version, field) };
}

export function valueOf({ frontmatter }: Source, key: string): unknown {
  return frontmatter.fields.get(key)?.value;
}

/** A string, number or boolean as text. */
export function scalarText(value: unknown): string | undefined {
  const isScalar = typeof value === 'string' || typeof value === 'number' || typeof value === 'boolean';
  return isScalar ? String(value) : undefined;
}

/** A skill's yes-or-no field; undefined for anything that is neither. */
export function switchValue(value: unknown): boolean | undefined {
  const word = scalarText(value)?.trim().toLowerCase() ?? '';
  if (['true', 'yes', 'on', '1'].includes(word)) return true;
  return ['false', 'no', 'off', '0'].includes(word) ? false : undefined;
}

/** The strings of a value that may be one string or a list. */
export function stringsOf(value: unknown): string[] {
  return [value].flat().filter((item) => typeof item === 'string');
}

/** A list of names, split at commas and spaces outside parentheses. */
export function namesOf(value: unknown): string[] {
  return stringsOf(value).flatMap((text) => text.match(/(?:[^\s,(]|\([^)]*\)?)+/g) ?? []);
}
