import { describe, expect, test } from 'vitest';
import { KEY_SCOPES, SETTINGS_KEYS, wordsOf } from '#core/catalog';
import { MEASURED_VERSIONS, NEWEST_VERSION } from '#core/versions';
import { readCatalog } from '#src/claims/catalog.ts';
import { Evidence } from '#src/claims/evidence.ts';
import { GROUP_OF } from '#src/indexes/key-groups.ts';
import { EVERY_SCOPE, outcomesOf } from '#src/indexes/key-outcomes.ts';
import { claimsByKey } from '#src/indexes/naming.ts';
import { keyEntries } from '#src/indexes/settings-keys.ts';
import { releasesWith } from '#src/indexes/wording.ts';
import { validate } from '../../playground-core/settings/validate.ts';

const { claims } = readCatalog();
const evidence = new Evidence();
const recording = {
  trials: evidence.recording('every-settings-key'),
  releases: evidence.recording('long-standing-settings-keys'),
};
const { values, needs } = recording.trials.input.runs.trials.settingsKeys;
const entries = keyEntries(claims, recording);
const names = SETTINGS_KEYS.map(({ name }) => name);

function wrongFile(key) {
  return key
    .split('.')
    .reduceRight(
      (inner, name, depth, path) => ({ ...needs[path.slice(0, depth).join('.')], [name]: inner }),
      typeof values[key][0] === 'number' ? 'x' : -1.5,
    );
}
const voids = (key, version) => validate(wrongFile(key), 'user', version).rejections.some((one) => one.voids);

/** What the reader makes of a wrong value in a managed file, in the words of the recording. */
function inManaged(key, version) {
  const read = validate(wrongFile(key), 'managed', version).values;
  const text = JSON.stringify(key.split('.').reduce((held, name) => held?.[name], read));
  return text === undefined ? 'dropped' : `=${text.length > 30 ? '…' : text}`;
}

test('the probe tries exactly the keys of the catalogue', () => {
  expect(Object.keys(values).sort()).toEqual(names.toSorted());
});

test('each entry has its own anchor, a description and claims that exist', () => {
  const ids = new Set(claims.map(({ id }) => id));
  expect(new Set(entries.map(({ id }) => id)).size).toBe(entries.length);
  expect(entries.filter(({ text }) => !text)).toEqual([]);
  expect(entries.flatMap(({ facts }) => facts).filter(({ claim }) => claim && !ids.has(claim))).toEqual([]);
  expect([...GROUP_OF.keys()].filter((key) => !names.includes(key))).toEqual([]);
});

test('a line with no claim is a type, or says that it is not known', () => {
  const bare = entries.flatMap(({ facts }) => facts).filter(({ label, claim }) => !claim && label !== 'Type');
  expect(new Set(bare.map(({ text }) => text))).toEqual(new Set(['Not known']));
});

describe('the core agrees with the recording', () => {
  test('on which wrong values void a file', () => {
    const differing = names.filter(
      (key) => voids(key, NEWEST_VERSION) !== (outcomesOf(recording, key).wrong === 'voids'),
    );
    expect(differing).toEqual([]);
  });

  test('on what a wrong value counts as in a managed file', () => {
    // Only keys that void other files are read. What stands in for these two holds nothing that the core uses.
    const unused = ['worktree', 'sandbox.credentials.awsPairs'];
    const read = names.filter((key) => voids(key, NEWEST_VERSION) && !unused.includes(key));
    const table = (outcomeOf) => Object.fromEntries(read.map((key) => [key, outcomeOf(key)]));
    expect(read.length).toBeGreaterThan(200);
    expect(table((key) => inManaged(key, NEWEST_VERSION))).toEqual(
      table((key) => outcomesOf(recording, key).wrongInManaged.split(' ')[0]),
    );
  });

  test('on the releases where a wrong managed `sandbox.enabled` counts as `true`', () => {
    for (const { ran, observed } of recording.trials.outcomes.trials)
      for (const version of ran)
        expect(inManaged('sandbox.enabled', version), version).toBe(observed['managed sandbox.enabled']);
  });

  test('on the scopes of the keys that a session leaves out of some', () => {
    const rows = KEY_SCOPES.flatMap(([scopes, , keys]) => wordsOf(keys).map((key) => [key, scopes])).filter(
      ([key]) => names.includes(key) && outcomesOf(recording, key).scopes !== EVERY_SCOPE,
    );
    expect(rows.length).toBeGreaterThan(50);
    for (const [key, scopes] of rows)
      expect(wordsOf(outcomesOf(recording, key).scopes).sort(), key).toEqual(scopes.toSorted());
  });
});

test.each([
  ['permissions.deny', 'Type', 'List of strings'],
  ['permissions.deny', 'Merging', 'Lists are joined'],
  ['permissions.deny', 'Wrong type', 'Voids the whole file'],
  ['permissions.deny', 'Wrong type, managed', 'Dropped, with `permissions.allow`'],
  ['permissions.deny', 'Releases', 'Since 2.1.251 or earlier'],
  ['permissions.denyInsteadOfPrompting', 'Loaded from', 'User and managed only'],
  ['sandbox.enabled', 'Wrong type, managed', 'Counts as `true`'],
  ['sandbox.credentials.preset', 'Loaded from', 'User and managed; project and local for `"standard"`'],
  ['availableModels', 'Merging', 'Lists are joined, but a managed value overrides'],
  ['disableRemoteControl', 'Merging', '`true` wins'],
  ['claudeMd', 'Merging', undefined],
  ['cleanupPeriodDays', 'Type', 'Whole number above 0'],
  ['hooks.Interrupt', 'Releases', 'Since 2.1.335'],
  ['timeZone', 'Releases', 'Checked since 2.1.257'],
  ['deniedModels', 'Releases', 'Not known'],
  ['sshHostAllowlist', 'Loaded from', 'Managed only'],
  ['sshHostAllowlist', 'Releases', 'Not known'],
])('%s, %s: %s', (key, label, text) => {
  expect(entries.find(({ id }) => id === key).facts.find((fact) => fact.label === label)?.text).toBe(text);
});

test('a claim names a key by its path or by an end of it, and a common word only where it is about settings', () => {
  const named = claimsByKey([
    { id: 'a', topic: 'sandbox', statement: '`network.strictAllowlist` and `"defaultMode": "plan"`.' },
    { id: 'b', topic: 'subagents', statement: 'The `model` field, `PreToolUse` and `deny`.' },
    { id: 'c', topic: 'loops', statement: '`model` in user settings.' },
  ]);
  expect(Object.fromEntries(named)).toEqual({
    'sandbox.network.strictAllowlist': ['a'],
    'permissions.defaultMode': ['a'],
    model: ['c'],
  });
});

test('a gap between releases is shown', () => {
  const [, second, third] = MEASURED_VERSIONS;
  expect(releasesWith((version) => version !== second)).toBe(`Until 2.1.251 and since ${third}`);
  expect(releasesWith(() => false)).toBeUndefined();
});
