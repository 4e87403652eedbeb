import { isObject, without, type JsonObject } from '../base/index.ts';
import type { HookRun } from './effects.ts';
import { effectsOf } from './event-effects.ts';
import { COMMON_FIELDS, SPECIFIC_FIELDS } from './output-schema.ts';
import { readStdout } from './stdout.ts';

export interface FieldReport {
  path: string[];
  status: 'used' | 'ignored' | 'invalid' | 'unknown';
  note: string;
}

/** Fields that act on something other than the outcome and the messages. */
const SIDE_EFFECTS = new Set([
  ...[
    'hookEventName',
    'terminalSequence',
    'sessionTitle',
    'watchPaths',
    'reloadSkills',
    'suppressOriginalPrompt',
  ],
  ...['updatedInput', 'updatedToolOutput', 'updatedMCPToolOutput', 'classifierContext', 'retry', 'content'],
]);

export function specificIn(raw: JsonObject): JsonObject {
  return isObject(raw.hookSpecificOutput) ? raw.hookSpecificOutput : {};
}

function visibleEffects(run: HookRun): string {
  const { outcome, messages } = effectsOf(run);
  return JSON.stringify([outcome, messages]);
}

/** A field counts as used when the same output without it would do something else. */
function matters(run: HookRun, raw: JsonObject, path: string[]): boolean {
  const rest = without(raw, [path]);
  return (
    visibleEffects({ ...run, read: readStdout(run.event, JSON.stringify(rest)) }) !== visibleEffects(run)
  );
}

function report(run: HookRun, raw: JsonObject, path: string[]): Omit<FieldReport, 'path'> {
  const { event, read } = run;
  const name = path.at(-1) ?? '';
  const issue =
    read.as === 'invalid' && read.issues.find((one) => path.every((key, at) => one.path[at] === key));
  if (issue) return { status: 'invalid', note: `It ${issue.message}` };
  if (read.as === 'background') {
    return name === 'async'
      ? { status: 'used', note: '' }
      : { status: 'ignored', note: 'Nothing waits for this hook' };
  }
  if (read.as === 'misnamed' && name === 'hookEventName')
    return { status: 'invalid', note: `It must be \`"${event}"\`` };
  const shape = path.length > 1 ? { hookEventName: true, ...SPECIFIC_FIELDS[event] } : COMMON_FIELDS;
  if (!Object.hasOwn(shape, name))
    return { status: 'unknown', note: `Not a field of \`${event}\` at this level` };
  if (read.as === 'invalid') return { status: 'ignored', note: 'Discarded with the invalid JSON' };
  if ((read.as === 'json' && SIDE_EFFECTS.has(name)) || matters(run, raw, path))
    return { status: 'used', note: '' };
  return { status: 'ignored', note: 'Makes no difference here' };
}

/** What becomes of each field of a hook's JSON, and of each required one that is missing. */
export function reportFields(run: HookRun): FieldReport[] {
  const { read } = run;
  if (!('raw' in read)) return [];
  const invalid = read.as === 'invalid' ? read.issues.map(({ path }) => path.slice(0, 2).map(String)) : [];
  const present = Object.entries(read.raw).flatMap(([key, value]) =>
    key === 'hookSpecificOutput' && isObject(value)
      ? Object.keys(value).map((inner) => [key, inner])
      : [[key]],
  );
  const paths = new Map([...present, ...invalid].map((path) => [JSON.stringify(path), path]));
  return [...paths.values()].map((path) => ({ path, ...report(run, read.raw, path) }));
}
