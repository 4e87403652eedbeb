// Fields of a hook's JSON that are misspelt, misplaced or hold a wrong value.
import {
  choicesOf,
  code,
  isObject,
  merged,
  nearestName,
  without,
  type JsonObject,
} from '../../base/index.ts';
import type { HookRun, OutputProblem } from '../effects.ts';
import { WISH_WORDS } from '../intent.ts';
import { specificIn } from '../output-fields.ts';
import { COMMON_FIELDS, SPECIFIC_FIELDS } from '../output-schema.ts';
import { parseObject, printed, spanOf } from '../stdout.ts';
import { decisionShape } from './decision.ts';
import { outputProblem } from './output-codes.ts';

type Check = (run: HookRun) => OutputProblem | undefined;

const omit = (object: JsonObject, ...keys: string[]) =>
  without(
    object,
    keys.map((key) => [key]),
  );

export function withSpecific({ event }: HookRun, raw: JsonObject, fields: JsonObject): JsonObject {
  return { ...raw, hookSpecificOutput: { hookEventName: event, ...omit(fields, 'hookEventName') } };
}

const misspelt: Check = (run) => {
  if (!('raw' in run.read)) return undefined;
  const { raw } = run.read;
  const names = [
    'hookSpecificOutput',
    'hookEventName',
    ...Object.keys({ ...COMMON_FIELDS, ...SPECIFIC_FIELDS[run.event] }),
  ];
  for (const [holder, object] of [
    [[], raw],
    [['hookSpecificOutput'], specificIn(raw)],
  ] as const) {
    const key = Object.keys(object).find((key) => !names.includes(key) && nearestName(key, names));
    const meant = key && nearestName(key, names);
    if (!key || !meant || Object.hasOwn(object, meant)) continue;
    const renamed = Object.fromEntries(
      Object.entries(object).map(([name, value]) => [name === key ? meant : name, value]),
    );
    return outputProblem({
      code: 'output-misspelt-field',
      message: `${code(key)} does nothing. The field is ${code(meant)}.`,
      span: spanOf(run.stdout, [...holder, key]),
      repair: () => printed(holder.length > 0 ? { ...raw, hookSpecificOutput: renamed } : renamed),
    });
  }
  return undefined;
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
  const top = merged(omit(raw, ...down, 'hookEventName', 'hookSpecificOutput'), pick(specific, up));
  const inner = merged(pick(raw, down), omit(specific, ...up, 'hookEventName'));
  return outputProblem({
    code: 'output-misplaced-field',
    message: `${code(name)} belongs ${down.length > 0 ? 'inside `hookSpecificOutput`' : 'at the top level'}. It does nothing where it is.`,
    span: spanOf(run.stdout, down.length > 0 ? [name] : ['hookSpecificOutput', name]),
    repair: () =>
      isObject(top) && isObject(inner)
        ? printed(Object.keys(inner).length > 0 ? withSpecific(run, top, inner) : top)
        : undefined,
  });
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
  return outputProblem({
    code: 'output-event-name',
    message: isTaken
      ? `\`hookSpecificOutput\` ${problem}, so its fields are discarded.`
      : `\`${event}\` takes no \`hookSpecificOutput\`.`,
    claim: read.as === 'misnamed' ? 'hook-wrong-event-name' : 'hook-event-name-required',
    span: spanOf(run.stdout, ['hookSpecificOutput', 'hookEventName']),
    repair: () =>
      printed(isTaken ? withSpecific(run, raw, specificIn(raw)) : omit(raw, 'hookSpecificOutput')),
  });
};

/** The value that was probably meant, or `undefined` to leave the field out. */
function meant(value: unknown, options: readonly unknown[]): unknown {
  if (value === null || value === undefined) return undefined;
  const asText = (item: unknown) => (typeof item === 'string' ? item : JSON.stringify(item));
  if (typeof value !== 'string') return Array.isArray(value) ? value.map(asText).join('\n') : asText(value);
  if (/^(true|false)$/i.test(value)) return /^t/i.test(value);
  const family = Object.values(WISH_WORDS).find((words) => words.test(value));
  const option = options.find((one) => one === value.toLowerCase() || family?.test(String(one)));
  return option ?? parseObject(value) ?? value;
}

function replaced(target: unknown, [key, ...rest]: PropertyKey[], options: readonly unknown[]): unknown {
  if (key === undefined) return meant(target, options);
  return isObject(target) ? { ...target, [key]: replaced(target[String(key)], rest, options) } : target;
}

const wrongValue: Check = (run) => {
  const [issue] = run.read.as === 'invalid' ? run.read.issues : [];
  if (!issue || !('raw' in run.read)) return undefined;
  const [{ raw }, options] = [run.read, choicesOf(issue) ?? []];
  return outputProblem({
    code: 'output-invalid-value',
    message: `${code(issue.path.map(String).join('.'))} ${issue.message}, so the whole object is discarded.`,
    span: spanOf(run.stdout, issue.path),
    repair: () => printed(replaced(raw, issue.path, options) as JsonObject),
  });
};

export const JSON_CHECKS = [decisionShape, misspelt, misplaced, eventName, wrongValue];
