import type * as z from 'zod';
import {
  isObject,
  nodeAt,
  parseJson,
  PLAIN_WORDS,
  refuseOverLimits,
  spansIn,
  treeOf,
  type JsonObject,
  type Span,
} from '../base/index.ts';
import { isHookEvent, type HookEvent } from '../catalog/index.ts';
import { COMMON_FIELDS, outputSchemaFor, SPECIFIC_FIELDS, type HookJson } from './output-schema.ts';

/** How Claude Code takes a hook's standard output. */
export type Stdout =
  | { as: 'empty' | 'text' | 'malformed' }
  | { as: 'background'; raw: JsonObject }
  | { as: 'invalid'; raw: JsonObject; issues: z.core.$ZodIssue[] }
  | { as: 'json' | 'misnamed'; raw: JsonObject; json: HookJson };

export function parseObject(text: string): JsonObject | undefined {
  const value = parseJson(text);
  return isObject(value) ? value : undefined;
}

export const printed = (json: JsonObject) => ({ stdout: JSON.stringify(json, null, 2) });

/** The place of a field, or of what holds it when it is missing. */
export function spanOf(stdout: string, path: PropertyKey[]): Span | undefined {
  const tree = treeOf(stdout);
  const keys = path.map(String);
  const node = nodeAt(tree, keys) ?? nodeAt(tree, keys.slice(0, -1));
  return node && spansIn(stdout)(node.offset, node.offset + node.length);
}

/** Whether an object has any of the fields that Claude Code looks for. */
export function isAnswer(json: JsonObject): boolean {
  return Object.keys(json).some((key) => key === 'hookSpecificOutput' || Object.hasOwn(COMMON_FIELDS, key));
}

/** A log of JSON lines is ordinary text, unless one of the lines looks like an answer. */
function isJsonLog(text: string): boolean {
  return text
    .split('\n')
    .filter((line) => line.trim())
    .every((line) => {
      const entry = parseObject(line);
      return entry && !isAnswer(entry);
    });
}

/** The output is checked against the event that it names, whichever event fired. */
function namedEvent({ hookSpecificOutput: specific }: JsonObject): HookEvent | undefined {
  const name = isObject(specific) && specific.hookEventName;
  return typeof name === 'string' && isHookEvent(name) && SPECIFIC_FIELDS[name] ? name : undefined;
}

export function readStdout(event: HookEvent, stdout: string): Stdout {
  const text = stdout.trim();
  if (!text.startsWith('{') || !text.endsWith('}')) return { as: text ? 'text' : 'empty' };
  refuseOverLimits(text, ['stdout']);
  const raw = parseObject(text);
  if (!raw) return { as: isJsonLog(text) ? 'text' : 'malformed' };
  if (raw.async === true) return { as: 'background', raw };
  const named = namedEvent(raw) ?? event;
  const { data, error } = outputSchemaFor(named).safeParse(raw, PLAIN_WORDS);
  if (error) return { as: 'invalid', raw, issues: error.issues };
  // The skill-command event takes output written for PreToolUse, so one script can serve both.
  const isOwn = named === event || (event === 'PreSkillShellCommand' && named === 'PreToolUse');
  return { as: isOwn ? 'json' : 'misnamed', raw, json: data as HookJson };
}
