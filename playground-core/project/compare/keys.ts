// Changes to the settings that are neither rules nor hooks.
import { canonical, code, isObject, listed, type JsonObject } from '../../base/index.ts';
import { isKnownKey } from '../../catalog/index.ts';
import type { Policy } from '../../permissions/index.ts';
import { objectIn } from '../review/json-file.ts';
import { isReadIn } from '../review/settings/ignored-keys.ts';
import type { Difference, Direction } from './answer.ts';
import { senseOf, type Sense } from './key-senses.ts';
import { accessChange } from './sandbox.ts';
import { both, onlyIn, type Pair } from './sides.ts';

/** Compared by what they do, elsewhere. */
const ELSEWHERE = /^(\$schema|hooks|permissions\.(allow|ask|deny|additionalDirectories))$/;
/** Each entry of these maps is one value. */
const MAPS = /^(env|\w+Marketplaces|pluginConfigs)$/;

interface Value {
  path: string[];
  value: unknown;
  /** The scope that does not read it, if it stands in such a one. */
  idleIn?: string;
}

function leavesOf(value: unknown, path: string[]): Value[] {
  if (ELSEWHERE.test(path.join('.'))) return [];
  const isLeaf =
    !isObject(value) ||
    (path.length === 1 && !isKnownKey(path[0])) ||
    (path.length === 2 && MAPS.test(path[0] ?? ''));
  return isLeaf
    ? [{ path, value }]
    : Object.entries(value).flatMap(([key, inner]) => leavesOf(inner, [...path, key]));
}

/** Lists join across scopes, and of other values the highest scope's counts. */
function valuesOf({ files }: Policy): Map<string, Value> {
  const values = new Map<string, Value>();
  for (const { scope, text, values: known } of files.filter(({ ignored }) => !ignored)) {
    const unknown: JsonObject = Object.fromEntries(
      Object.entries(objectIn(text)).filter(([key]) => !isKnownKey(key)),
    );
    for (const { path, value } of leavesOf({ ...unknown, ...known }, [])) {
      const idleIn = isReadIn(scope, path.join('.')) ? undefined : scope;
      const key = canonical([path, idleIn]);
      const higher = values.get(key)?.value;
      const joined =
        Array.isArray(higher) && Array.isArray(value)
          ? [...(higher as unknown[]), ...(value as unknown[])]
          : (higher ?? value);
      values.set(key, { path, value: joined, idleIn });
    }
  }
  return values;
}

const flipped = (isLooser: boolean): Direction => (isLooser ? 'looser' : 'stricter');

/** Only a value that cannot be a secret is shown. */
function shown(value: unknown, [first = '']: string[], sense?: Sense): string | undefined {
  const isPrivate = MAPS.test(first) || !isKnownKey(first) || sense === 'redirects';
  const isPlain = typeof value === 'string' ? /^[\w.[\]-]{1,40}$/.test(value) : typeof value !== 'object';
  return !isPrivate && isPlain ? code(String(value)) : undefined;
}

function scalarChange(path: string[], [before, after]: Pair<unknown>, sense?: Sense): Difference[] {
  const isOn = (value: unknown) => (value === undefined ? sense === 'granted' : value !== false);
  const isSwitch = [before, after].every(
    (value) => value === undefined || typeof value === 'boolean' || value === 'disable',
  );
  if (sense && isSwitch && isOn(before) === isOn(after)) return [];
  const [name, value] = [code(path.join('.'), 80), shown(after, path, sense)];
  const what =
    after === undefined
      ? 'is no longer set'
      : value
        ? `is now ${value}`
        : before === undefined
          ? 'is now set'
          : 'has another value';
  if (sense === 'redirects' && after !== undefined)
    return [
      {
        direction: 'looser',
        summary: `${name} ${what}. It can send requests or credentials elsewhere, or run code.`,
      },
    ];
  const direction: Record<Sense, Direction> = {
    grants: flipped(isOn(after)),
    granted: flipped(isOn(after)),
    guards: flipped(!isOn(after) || isOn(before)),
    limits: flipped(before !== undefined),
    redirects: 'other',
  };
  return [
    {
      direction: sense
        ? direction[sense]
        : path[0] === 'sandbox' && path[1] !== 'enabled'
          ? 'looser'
          : 'other',
      summary: `${name} ${what}.`,
    },
  ];
}

function listChanges(
  path: string[],
  lists: Pair<unknown[]>,
  policies: Pair<Policy>,
  sense?: Sense,
): Difference[] {
  const name = code(path.join('.'));
  const isShown = sense !== undefined;
  return onlyIn(lists, canonical).flatMap((items, side) => {
    const direction = sense
      ? flipped((sense === 'guards') === (side === 0))
      : path[0] === 'sandbox'
        ? 'looser'
        : 'other';
    const named = (some: unknown[]) =>
      isShown && some.every((item) => typeof item !== 'object')
        ? listed(some.map((item) => code(String(item), 60)))
        : some.length === 1
          ? 'an entry'
          : `${some.length} entries`;
    const change = (some: unknown[]): Difference => ({
      direction,
      summary: `${name} ${side ? 'gains' : 'loses'} ${named(some)}.`,
    });
    if (path[0] !== 'sandbox') return items.length > 0 ? [change(items)] : [];
    return items.flatMap((item) => {
      const access = accessChange(policies, path, item);
      return access === 'covered' ? [] : { ...change([item]), ...(access && { access }) };
    });
  });
}

/** `shownKeys` are those whose change a call has shown already. */
export function keyChanges(policies: Pair<Policy>, shownKeys: Set<string>): Difference[] {
  const values = both(policies, valuesOf);
  const isSandboxSwitched = !policies[0].sandbox !== !policies[1].sandbox;
  return [...new Map([...values[0], ...values[1]])].flatMap(([key, { path, idleIn }]) => {
    const pair = both(values, (some) => some.get(key)?.value);
    const isSaid = shownKeys.has(path.join('.')) || (path[0] === 'sandbox' && isSandboxSwitched);
    if (isSaid || canonical(pair[0]) === canonical(pair[1])) return [];
    const sense = senseOf(path);
    const isList = pair.every((value) => Array.isArray(value) || (value === undefined && sense !== 'limits'));
    const changes = isList
      ? listChanges(
          path,
          both(pair, (value) => (value ?? []) as unknown[]),
          policies,
          sense,
        )
      : scalarChange(path, pair, sense);
    const ofMode = path.join('.') === 'permissions.defaultMode' && policies[1].modeStep;
    return changes.map((change): Difference => {
      if (ofMode) return { ...change, summary: `${change.summary} ${ofMode.text}`, claim: ofMode.claim };
      return idleIn
        ? { direction: 'other', summary: `${change.summary} It does nothing in ${idleIn} settings.` }
        : change;
    });
  });
}
