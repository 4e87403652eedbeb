// A decision that is stated in a form which its event does not read.
import { code, fieldName, isObject, merged, valueAt, without, type JsonObject } from '../../base/index.ts';
import type { HookEvent } from '../../catalog/index.ts';
import { CONTRACTS } from '../contracts.ts';
import type { HookRun, OutputProblem } from '../effects.ts';
import { effectsOf } from '../event-effects.ts';
import { intentOf, messageOf, type Intent, type Wish } from '../intent.ts';
import { objectionOf } from '../objection.ts';
import { specificIn } from '../output-fields.ts';
import { SPECIFIC_FIELDS } from '../output-schema.ts';
import { printed, spanOf } from '../stdout.ts';
import { outputProblem } from './output-codes.ts';

const takesPermissionDecision = (event: HookEvent) => Boolean(SPECIFIC_FIELDS[event]?.permissionDecision);

/** Whether a run has the effect that was wished for, as far as its event has such an effect. */
export function grants(run: HookRun, wish: Wish): boolean {
  const { event } = run;
  const { outcome } = effectsOf(run);
  const decidesCalls = event === 'PreToolUse' || event === 'PermissionRequest';
  if (outcome === 'halts') return true;
  if (wish === 'allow') return decidesCalls ? outcome === 'allows' : !objectionOf(run);
  if (wish === 'ask') return event === 'PermissionRequest' ? outcome === 'proceeds' : outcome === 'asks';
  return (
    outcome === 'blocks' || (outcome === CONTRACTS[event].objection?.outcome && Boolean(objectionOf(run)))
  );
}

/** The fields of a `PermissionRequest` decision beside its `behavior` and `message`. */
const DECISION_FIELDS = ['updatedInput', 'updatedPermissions', 'interrupt'];

function inOwnForm(event: HookEvent, wish: Wish, message: string | undefined, rest: JsonObject) {
  const specific = (fields: JsonObject) => ({ hookSpecificOutput: { hookEventName: event, ...fields } });
  const word = wish === 'refuse' ? 'deny' : wish;
  if (takesPermissionDecision(event))
    return merged(
      specific({ permissionDecision: word, ...(message && { permissionDecisionReason: message }) }),
      rest,
    );
  if (event !== 'PermissionRequest') {
    const isPossible = wish === 'refuse' && CONTRACTS[event].objection;
    return isPossible ? merged({ decision: 'block', ...(message && { reason: message }) }, rest) : undefined;
  }
  const paths = [[], ['decision'], ['hookSpecificOutput'], ['hookSpecificOutput', 'decision']]
    .flatMap((holder) => DECISION_FIELDS.map((key) => [...holder, key]))
    .filter((path) => valueAt(rest, path) !== undefined);
  const others = Object.fromEntries(paths.map((path) => [path.at(-1), valueAt(rest, path)]));
  const decision = { behavior: word, ...(message && { message }), ...others };
  return wish === 'ask' ? undefined : merged(specific({ decision }), withoutEmptied(without(rest, paths)));
}

/** Takes away what held only the fields that have moved. */
function withoutEmptied(raw: JsonObject): JsonObject {
  const isEmpty = (value: unknown) => isObject(value) && Object.keys(value).length === 0;
  return [['decision'], ['hookSpecificOutput', 'decision'], ['hookSpecificOutput']].reduce(
    (left, path) => (isEmpty(valueAt(left, path)) ? without(left, [path]) : left),
    raw,
  );
}

function restated({ event }: HookRun, raw: JsonObject, { wish, path }: Intent): JsonObject | undefined {
  const message = messageOf(raw);
  const names = [['hookEventName'], ['hookSpecificOutput', 'hookEventName']];
  const rest = withoutEmptied(without(raw, [path, ...(message ? [message.path] : []), ...names]));
  const named = SPECIFIC_FIELDS[event] && Object.keys(specificIn(rest)).length > 0;
  const whole = inOwnForm(event, wish, message?.text, rest);
  const result = named ? whole && merged({ hookSpecificOutput: { hookEventName: event } }, whole) : whole;
  return isObject(result) ? result : undefined;
}

/** A field of the event's own, in the wrong place or with a wrong word, has a more exact finding. */
function isOwnField(event: HookEvent, { wish, path }: Intent): boolean {
  if (event === 'PermissionRequest') return path.at(-1) === 'behavior' && path.at(-2) === 'decision';
  if (path.at(-1) === 'permissionDecision') return takesPermissionDecision(event);
  return path.at(-1) === 'decision' && wish !== 'ask' && Boolean(CONTRACTS[event].objection);
}

function formOf(event: HookEvent, wish: Wish): string {
  if (event === 'PermissionRequest')
    return 'is answered only by `hookSpecificOutput.decision`, an object with a `behavior`';
  if (takesPermissionDecision(event)) return 'is answered by `hookSpecificOutput.permissionDecision`';
  if (wish === 'ask') return 'has no way to ask the user';
  return CONTRACTS[event].objection ? 'takes `"decision": "block"`, with a `reason`' : 'cannot be blocked';
}

export function decisionShape(run: HookRun): OutputProblem | undefined {
  const { event, read } = run;
  if (!('raw' in read) || read.as === 'background') return undefined;
  const intent = intentOf(read.raw);
  if (!intent || isOwnField(event, intent) || grants(run, intent.wish)) return undefined;
  const json = restated(run, read.raw, intent);
  return outputProblem({
    code: 'output-decision-shape',
    message: `${code(fieldName(intent.path))} decides nothing here: \`${event}\` ${formOf(event, intent.wish)}.`,
    claim: CONTRACTS[event].claim,
    span: spanOf(run.stdout, intent.path),
    repair: () => json && printed(json),
  });
}
