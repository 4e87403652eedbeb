// Tries settings keys in a running session: writes the files, then asks the session what it makes of them.
import { isDeepStrictEqual as isSame } from 'node:util';
import type { Scenario, Trial } from '../scenario.ts';
import type { KeyOutcome } from '../transcript.ts';

type Json = Record<string, unknown>;
type Scope = keyof Scenario['settings'];
type Keys = NonNullable<Scenario['settingsKeys']>;

/** The answer to a `get_settings` request. */
export interface Report {
  effective: Json;
  sources: { source: string; settings: Json }[];
  errors?: { path: string }[];
}
/** Leaves only these files in place, and asks. */
export type Ask = (files: Partial<Record<Scope, Json>>) => Promise<Report>;

const SCOPES: Scope[] = ['user', 'project', 'local', 'managed'];
/** An unknown key is passed on, so this one tells whether its file was read. */
const MARKER = 'probeMarker';
const hook = [{ hooks: [{ type: 'command', command: 'true' }] }];
/** What stands beside a wrong value, to show what else is lost with it. */
const WITNESSES: Json = {
  'permissions.allow': ['Bash(true)'],
  'permissions.deny': ['Bash(false)'],
  'hooks.PreToolUse': hook,
  'hooks.Stop': hook,
};

const isObject = (value: unknown): value is Json =>
  typeof value === 'object' && value !== null && !Array.isArray(value);
const valueAt = (json: unknown, key: string) =>
  key.split('.').reduce((held, name) => (isObject(held) ? held[name] : undefined), json);
const isWithin = (key: string, other: string) => `${key}.`.startsWith(`${other}.`);
const leavesOf = (json: Json): string[] =>
  Object.entries(json).flatMap(([name, value]) =>
    isObject(value) ? leavesOf(value).map((inner) => `${name}.${inner}`) : name,
  );

function fileOf({ needs }: Keys, entries: [key: string, value: unknown][]): Json {
  const file: Json = { [MARKER]: true };
  for (const [key, value] of entries) {
    const path = key.split('.');
    let holder = file;
    for (const [depth, name] of path.slice(0, -1).entries())
      holder = (holder[name] ??= { ...needs[path.slice(0, depth + 1).join('.')] }) as Json;
    holder[path.at(-1) ?? ''] = structuredClone(value);
  }
  return file;
}

/** Keys that can share a file: none lies inside another, and aliases are apart from the keys that they stand for. */
function roundsOf(keys: Keys): string[][] {
  const rounds: string[][] = [];
  for (const key of Object.keys(keys.values)) {
    const isApart = (one: string) => one in keys.aliases;
    const meets = (other: string) => isWithin(key, other) || isApart(key) !== isApart(other);
    const round = rounds.find((names) => !names.some(meets));
    if (round) round.push(key);
    else rounds.push([key]);
  }
  return rounds;
}

/** What these files give for each key. Many share a request, unless one of them voids a file. */
async function merged(keys: Keys, ask: Ask, written: Partial<Record<Scope, 0 | 1>>): Promise<Json> {
  const seen: Json = {};
  async function put(names: string[]): Promise<void> {
    const files = Object.entries(written).map(([scope, which]) => [
      scope,
      fileOf(
        keys,
        names.map((key) => [key, keys.values[key]?.[which]]),
      ),
    ]);
    const { effective, sources } = await ask(Object.fromEntries(files) as Record<Scope, Json>);
    if (names.length > 1 && sources.length < files.length) {
      await put(names.slice(0, names.length >> 1));
      await put(names.slice(names.length >> 1));
    } else for (const key of names) seen[key] = valueAt(effective, keys.aliases[key] ?? key);
  }
  for (const names of roundsOf(keys)) await put(names);
  return seen;
}

/** Such as `user managed`, or `user project=false local=false managed` where only one value gets through. */
async function scopes(keys: Keys, ask: Ask): Promise<(key: string) => string> {
  const seen: [Scope, Json[]][] = [];
  for (const scope of SCOPES)
    seen.push([scope, [await merged(keys, ask, { [scope]: 0 }), await merged(keys, ask, { [scope]: 1 })]]);
  return (key) =>
    seen
      .flatMap(([scope, both]) => {
        const kept = keys.values[key]?.filter((value, which) => holds(both[which]?.[key], value)) ?? [];
        return kept.length === 2 ? scope : kept.map((value) => `${scope}=${JSON.stringify(value)}`);
      })
      .join(' ') || 'none';
}

/** Whether `whole` holds all of `part`. */
function holds(whole: unknown, part: unknown): boolean {
  if (Array.isArray(whole) && Array.isArray(part))
    return part.every((item) => whole.some((one) => holds(one, item)));
  if (isObject(whole) && isObject(part))
    return Object.keys(part).every((key) => holds(whole[key], part[key]));
  return whole === part;
}

/** Which of two values count, given the results with the second in the higher file and then with the first there. */
function winnerOf([first, second]: [unknown, unknown], results: unknown[]): string {
  if (isSame(first, second)) return 'same';
  const pattern = results.map(
    (result) => (holds(result, first) ? 'a' : '') + (holds(result, second) ? 'b' : ''),
  );
  const names: Record<string, string> = {
    'b,a': 'higher',
    'a,b': 'lower',
    'ab,ab': 'both',
    'a,a': JSON.stringify(first),
    'b,b': JSON.stringify(second),
    ',': 'neither',
  };
  return names[pattern.join()] ?? 'other';
}

/** Two words: for a project's file over the user's, and for the managed file over the user's. */
async function merging(keys: Keys, ask: Ask): Promise<(key: string) => string> {
  const pairs: Json[][] = [];
  for (const higher of ['project', 'managed'])
    pairs.push([
      await merged(keys, ask, { user: 0, [higher]: 1 }),
      await merged(keys, ask, { user: 1, [higher]: 0 }),
    ]);
  return (key) =>
    pairs
      .map((both) =>
        winnerOf(
          keys.values[key] ?? [0, 0],
          both.map((seen) => seen[key]),
        ),
      )
      .join(' ');
}

const wrongFor = (keys: Keys, key: string) => (typeof keys.values[key]?.[0] === 'number' ? 'x' : -1.5);

function wrongFile(keys: Keys, names: string[]): Json {
  const beside = Object.entries(WITNESSES).filter(
    ([witness]) => !names.some((key) => isWithin(witness, key)),
  );
  return fileOf(keys, [...beside, ...names.map((key): [string, unknown] => [key, wrongFor(keys, key)])]);
}

/** `voids`, or else `dropped`, `kept` or `=value`, then `-key` for what is lost beside it and `+key` for what is set. */
function costsOf(keys: Keys, names: string[], read: Json | undefined): string[] {
  if (!read?.[MARKER]) return names.map(() => 'voids');
  const file = wrongFile(keys, names);
  const reported = names.map((key) => keys.aliases[key] ?? key);
  const watched = [...Object.keys(WITNESSES), ...Object.keys(keys.needs)];
  const isBeside = (one: string) => !reported.some((name) => isWithin(one, name));
  const onlyIn = (has: Json, lacks: Json) => (one: string) =>
    isBeside(one) && valueAt(has, one) !== undefined && valueAt(lacks, one) === undefined;
  const others = [
    ...watched.filter(onlyIn(file, read)).map((one) => `-${one}`),
    ...leavesOf(read)
      .filter(onlyIn(read, file))
      .map((one) => `+${one}`),
  ];
  return names.map((key, index) => {
    const value = valueAt(read, reported[index] ?? key);
    const text = JSON.stringify(value) ?? '';
    const replaced = `=${text.length > 30 ? '…' : text}`;
    const own = value === undefined ? 'dropped' : value === wrongFor(keys, key) ? 'kept' : replaced;
    return [own, ...others].join(' ');
  });
}

/** Each key has a file to itself, and each request reads three. */
async function wrong(keys: Keys, ask: Ask): Promise<(key: string) => string> {
  const costs = new Map<string, string>();
  for (const left = Object.keys(keys.values); left.length > 0;) {
    const tried = left.splice(0, 3).map((key, index) => [SCOPES[index] ?? 'user', key] as const);
    const { sources } = await ask(
      Object.fromEntries(tried.map(([scope, key]) => [scope, wrongFile(keys, [key])])),
    );
    for (const [scope, key] of tried) {
      const read = sources.find(({ source }) => source === `${scope}Settings`)?.settings;
      costs.set(key, costsOf(keys, [key], read).join());
    }
  }
  return (key) => costs.get(key) ?? '';
}

/** Top-level keys share the file, unless one of them affects something beside itself. The others go alone. */
async function wrongInManaged(keys: Keys, ask: Ask): Promise<(key: string) => string> {
  const costs = new Map<string, string>();
  async function put(names: string[]): Promise<void> {
    const { sources } = await ask({ managed: wrongFile(keys, names) });
    const found = costsOf(keys, names, sources[0]?.settings);
    if (names.length > 1 && found.some((cost) => /^voids| [-+]/.test(cost)))
      for (const key of names) await put([key]);
    else for (const [index, key] of names.entries()) costs.set(key, found[index] ?? '');
  }
  const isShared = (key: string) =>
    !key.includes('.') && !(key in keys.aliases) && !['permissions', 'hooks'].includes(key);
  const names = Object.keys(keys.values);
  await put(names.filter(isShared));
  for (const key of names.filter((key) => !isShared(key))) await put([key]);
  return (key) => costs.get(key) ?? '';
}

/** What is read of a user file with these entries. Those that void it are taken out until it loads. */
async function readWithout(keys: Keys, ask: Ask, entries: [string, unknown][]): Promise<Json> {
  const { sources, errors = [] } = await ask({ user: fileOf(keys, entries) });
  if (sources[0]) return sources[0].settings;
  const rest = entries.filter(
    ([key]) => !errors.some(({ path }) => isWithin(path, keys.aliases[key] ?? key)),
  );
  if (rest.length === entries.length) throw new Error(`No key explains ${JSON.stringify(errors)}`);
  return readWithout(keys, ask, rest);
}

/** `unknown` for a key that is passed on whatever it holds, or for a nested one that is stripped even when right. */
async function known(keys: Keys, ask: Ask): Promise<(key: string) => string> {
  const unknown = new Set<string>();
  for (const names of roundsOf(keys)) {
    const wrongs = await readWithout(
      keys,
      ask,
      names.map((key) => [key, wrongFor(keys, key)]),
    );
    for (const key of names) if (valueAt(wrongs, key) === wrongFor(keys, key)) unknown.add(key);
    const nested = names.filter((key) => key.includes('.'));
    if (nested.length === 0) continue;
    const rights = await readWithout(
      keys,
      ask,
      nested.map((key) => [key, keys.values[key]?.[1]]),
    );
    for (const key of nested) if (valueAt(rights, keys.aliases[key] ?? key) === undefined) unknown.add(key);
  }
  return (key) => (unknown.has(key) ? 'unknown' : 'known');
}

export async function tryKeys(trial: Trial, keys: Keys, ask: Ask): Promise<KeyOutcome[]> {
  const outcomeOf = await { known, scopes, merging, wrong, wrongInManaged }[trial](keys, ask);
  return Object.keys(keys.values).map((key) => ({ key, outcome: outcomeOf(key) }));
}
