import { parse, printParseErrorCode, type ParseError } from 'jsonc-parser';
import { code, spansIn, type Span } from '../explanation.ts';
import { nodeAt, refuseOverLimits, treeOf } from '../settings/json-tree.ts';
import { isObject, without, type JsonObject } from '../settings/json-value.ts';
import type { HookRun, OutputMistake } from './effects.ts';
import { specificIn } from './output-fields.ts';
import { COMMON_FIELDS, SPECIFIC_FIELDS } from './output-schema.ts';
import { isAnswer, parseObject } from './stdout.ts';

type Check = (run: HookRun) => OutputMistake | undefined;

const IN_STDOUT = { severity: 'error', in: 'stdout' } as const;

const omit = (object: JsonObject, ...keys: string[]) =>
  without(
    object,
    keys.map((key) => [key]),
  );

export const printed = (json: JsonObject) => ({ stdout: JSON.stringify(json, null, 2) });

export function withSpecific({ event }: HookRun, raw: JsonObject, fields: JsonObject): JsonObject {
  return { ...raw, hookSpecificOutput: { hookEventName: event, ...omit(fields, 'hookEventName') } };
}

function spanOf({ stdout }: HookRun, path: PropertyKey[]): Span | undefined {
  const tree = treeOf(stdout);
  const keys = path.map(String);
  const node = nodeAt(tree, keys) ?? nodeAt(tree, keys.slice(0, -1));
  return node && spansIn(stdout)(node.offset, node.offset + node.length);
}

const strayText: Check = ({ read, stdout }) => {
  if (read.as !== 'text' && read.as !== 'malformed') return undefined;
  const end = stdout.lastIndexOf('}') + 1;
  const starts = [stdout.indexOf('{'), stdout.indexOf('\n{') + 1];
  refuseOverLimits(stdout.slice(stdout.indexOf('{'), end), ['stdout']);
  const lines = stdout.trim().split('\n', 20).map(parseObject);
  const merged = lines.every(isObject) ? (Object.assign({}, ...lines) as JsonObject) : undefined;
  const json = merged ?? starts.map((start) => parseObject(stdout.slice(start, end))).find(isObject);
  if (!json || !isAnswer(json)) return undefined;
  const start = stdout.trimStart().startsWith('{') && !merged ? end : 0;
  return {
    ...IN_STDOUT,
    code: 'output-stray-text',
    message:
      'Stdout must hold one JSON object and nothing else. A banner or a second object hides all of it.',
    claim: 'hook-json-must-stand-alone',
    span: spansIn(stdout)(start, start + 1),
    repair: printed(json),
  };
};

const malformed: Check = ({ read, stdout }) => {
  const isUnclosed = read.as === 'text' && /^\s*\{\s*"/.test(stdout) && !stdout.trimEnd().endsWith('}');
  if (read.as !== 'malformed' && !isUnclosed) return undefined;
  refuseOverLimits(stdout, ['stdout']);
  const errors: ParseError[] = [];
  const lenient: unknown = parse(stdout, errors, { disallowComments: true });
  const { error, offset = 0, length = 0 } = errors[0] ?? {};
  const cause =
    error &&
    printParseErrorCode(error)
      .replace(/\B[A-Z]/g, ' $&')
      .toLowerCase();
  const requoted = stdout.replace(/['“”]/g, '"').replace(/\b(True|False)\b/g, (word) => word.toLowerCase());
  const json = parseObject(requoted) ?? lenient;
  return {
    ...IN_STDOUT,
    code: 'output-malformed',
    message: `This is not valid JSON${cause ? ` (${cause})` : ''}, so none of its fields count. Build it with \`jq -n\` or a JSON library.`,
    claim: 'hook-malformed-json-is-dropped',
    span: spansIn(stdout)(offset, offset + length),
    repair: isObject(json) && isAnswer(json) ? printed(json) : undefined,
  };
};

const REFUSING = /^(deny|denied|block|blocked|reject)$/i;
const ALLOWING = /^(allow|allowed|approve|approved)$/i;

const permissionRequestShape: Check = (run) => {
  if (run.event !== 'PermissionRequest' || !('raw' in run.read)) return undefined;
  const fields = { ...run.read.raw, ...specificIn(run.read.raw) };
  const word = [fields.decision, fields.permissionDecision, fields.behavior].find(
    (one) => typeof one === 'string',
  );
  if (isObject(fields.decision) || !word || !(REFUSING.test(word) || ALLOWING.test(word))) return undefined;
  const message = fields.message ?? fields.reason ?? fields.permissionDecisionReason;
  const decision = REFUSING.test(word) ? { behavior: 'deny', message } : { behavior: 'allow' };
  return {
    ...IN_STDOUT,
    code: 'output-decision-shape',
    message:
      '`PermissionRequest` is answered only by `hookSpecificOutput.decision`, an object with a `behavior`.',
    claim: 'hook-event-permission-request',
    repair: printed(withSpecific(run, {}, { decision })),
  };
};

const misplaced: Check = (run) => {
  if (!('raw' in run.read)) return undefined;
  const { raw } = run.read;
  const own = SPECIFIC_FIELDS[run.event] ?? {};
  const belongsInside = (key: string) =>
    Object.hasOwn(own, key) && (key !== 'decision' || isObject(raw.decision));
  const specific = specificIn(raw);
  const down = Object.keys(raw).filter(belongsInside);
  const up = Object.keys(specific).filter(
    (key) => Object.hasOwn(COMMON_FIELDS, key) && !Object.hasOwn(own, key),
  );
  const [name] = [...down, ...up];
  if (!name) return undefined;
  const pick = (from: JsonObject, keys: string[]) => Object.fromEntries(keys.map((key) => [key, from[key]]));
  const top = { ...omit(raw, ...down, 'hookEventName', 'hookSpecificOutput'), ...pick(specific, up) };
  const inner = { ...pick(raw, down), ...omit(specific, ...up, 'hookEventName') };
  return {
    ...IN_STDOUT,
    code: 'output-misplaced-field',
    message: `${code(name)} belongs ${down.length > 0 ? 'inside `hookSpecificOutput`' : 'at the top level'}. It does nothing where it is.`,
    claim: 'hook-misplaced-field-is-ignored',
    span: spanOf(run, down.length > 0 ? [name] : ['hookSpecificOutput', name]),
    repair: printed(Object.keys(inner).length > 0 ? withSpecific(run, top, inner) : top),
  };
};

const eventName: Check = (run) => {
  const { event, read } = run;
  if ((read.as !== 'invalid' && read.as !== 'misnamed') || !isObject(read.raw.hookSpecificOutput))
    return undefined;
  const { raw } = read;
  const { hookEventName } = specificIn(raw);
  const isTaken = Boolean(SPECIFIC_FIELDS[event]);
  if (hookEventName === event && isTaken) return undefined;
  const problem = hookEventName === undefined ? 'has no `hookEventName`' : `does not name \`${event}\``;
  return {
    ...IN_STDOUT,
    code: 'output-event-name',
    message: isTaken
      ? `\`hookSpecificOutput\` ${problem}, so its fields are discarded.`
      : `\`${event}\` takes no \`hookSpecificOutput\`.`,
    claim: read.as === 'misnamed' ? 'hook-wrong-event-name' : 'hook-event-name-required',
    span: spanOf(run, ['hookSpecificOutput', 'hookEventName']),
    repair: printed(isTaken ? withSpecific(run, raw, specificIn(raw)) : omit(raw, 'hookSpecificOutput')),
  };
};

/** The value that was probably meant, or `undefined` to leave the field out. */
function meant(value: unknown, options: readonly unknown[]): unknown {
  if (value === null || value === undefined) return undefined;
  if (typeof value !== 'string') return Array.isArray(value) ? value.join('\n') : JSON.stringify(value);
  if (/^(true|false)$/i.test(value)) return /^t/i.test(value);
  const family = [REFUSING, ALLOWING].find((words) => words.test(value));
  return options.find((option) => option === value.toLowerCase() || family?.test(String(option))) ?? value;
}

function replaced(target: unknown, [key, ...rest]: PropertyKey[], options: readonly unknown[]): unknown {
  if (key === undefined) return meant(target, options);
  return isObject(target) ? { ...target, [key]: replaced(target[String(key)], rest, options) } : target;
}

const wrongValue: Check = (run) => {
  const [issue] = run.read.as === 'invalid' ? run.read.issues : [];
  if (!issue || !('raw' in run.read)) return undefined;
  const options = issue.code === 'invalid_value' ? issue.values : ['allow', 'deny'];
  return {
    ...IN_STDOUT,
    code: 'output-invalid-value',
    message: `${code(issue.path.map(String).join('.'))} is invalid (${issue.message.replace(/^Invalid \w+: /, '')}), so the whole object is discarded.`,
    claim: 'hook-invalid-field-voids-json',
    span: spanOf(run, issue.path),
    repair: printed(replaced(run.read.raw, issue.path, options) as JsonObject),
  };
};

export const JSON_CHECKS = [strayText, malformed, permissionRequestShape, misplaced, eventName, wrongValue];
