// What several commands take.
import { parseArgs, type ParseArgsConfig } from 'node:util';
import { KINDS, type Question } from '#core';
import { decodeSettings } from '#core/readers';
import { versionIn } from '#core/versions';
import { escapeControls } from './controls.ts';
import { bytesOf } from './listing.ts';
import { Misuse } from './misuse.ts';

export function textOf(file: string | undefined): string | undefined {
  const bytes = file === undefined ? undefined : bytesOf(file);
  if (typeof bytes === 'string') throw new Misuse(`${escapeControls(file ?? '')} ${bytes}.`);
  return bytes && decodeSettings(bytes);
}

export function versionsOf(given: string[] = []): string[] {
  const versions = given.map(versionIn).filter((version) => version !== undefined);
  if (versions.length < given.length) throw new Misuse('--claude-version takes a version such as 2.1.358.');
  return versions;
}

export function formatOf<Format extends string>(
  formats: readonly Format[],
  { format, json }: { format?: string; json?: boolean },
): Format {
  const chosen = formats.find((name) => name === (format ?? (json ? 'json' : 'text')));
  if (!chosen || (json && chosen !== 'json'))
    throw new Misuse(`--format takes one of ${formats.join(', ')}.`);
  return chosen;
}

export function modeOf(given?: string): Question<'permission'>['mode'] {
  const { options } = KINDS.permission.schema.shape.mode.unwrap();
  const mode = options.find((name) => name === given);
  if (given !== mode) throw new Misuse(`--mode takes one of ${options.join(', ')}.`);
  return mode;
}

const SHARED = {
  user: { type: 'string' },
  managed: { type: 'string' },
  'claude-version': { type: 'string', multiple: true },
  json: { type: 'boolean' },
  help: { type: 'boolean', short: 'h' },
} as const;

/** A command's arguments, with the options that `check`, `diff` and `suggest` all take. */
export function argumentsOf<const Own extends NonNullable<ParseArgsConfig['options']>>(
  args: string[],
  own: Own,
) {
  return parseArgs({ args, options: { ...SHARED, ...own }, allowPositionals: true, tokens: true });
}

/** `parseArgs` would keep the last of a repeated option and say nothing. */
export function refuseRepeats(tokens: { kind: string; name?: string }[], names: string[]): void {
  const repeated = names.find(
    (name) => tokens.filter((token) => token.kind === 'option' && token.name === name).length > 1,
  );
  if (repeated) throw new Misuse(`--${repeated} takes one file.`);
}
