import Ajv from 'ajv';
import { describe, expect, test } from 'vitest';
import { SETTINGS_KEYS } from '#core/catalog';
import { NEWEST_VERSION } from '#core/versions';
import { Evidence, readCases } from '#src/claims/evidence.ts';
import { settingsJsonSchema } from '#src/indexes/settings-schema.ts';
import { loadSettingsFile } from '../../playground-core/settings/load.ts';

const PAGE = 'https://example.test/reference/settings-keys/';
const facts = [{ label: 'Merging', text: 'Lists are joined' }];
const schema = settingsJsonSchema([{ id: 'permissions.deny', name: '', text: '', facts }], PAGE);
const isValid = new Ajv().compile(schema);
const voids = (json) => Boolean(loadSettingsFile(json, 'project', NEWEST_VERSION).ignored);

const evidence = new Evidence();
const { values, needs } = evidence.recording('every-settings-key').input.runs.trials.settingsKeys;
const placed = (key, value) =>
  key
    .split('.')
    .reduceRight(
      (inner, name, depth, path) => ({ ...needs[path.slice(0, depth).join('.')], [name]: inner }),
      value,
    );
const hook = [{ hooks: [{ type: 'command', command: 'true' }] }];

test('both right values of every key are valid', () => {
  const files = Object.entries(values).flatMap(([key, both]) => both.map((value) => placed(key, value)));
  expect(files.filter((json) => !isValid(json))).toEqual([]);
});

test('under a key that voids files, a value is valid exactly if the core loads the file', () => {
  const strict = SETTINGS_KEYS.filter(({ name }) => voids(placed(name, [[7]])) && name !== 'hooks');
  const files = strict.flatMap(({ name }) =>
    [null, true, 'x', '', 0, -1.5, 7, []].map((value) => placed(name, value)),
  );
  expect(strict.length).toBeGreaterThan(200);
  // A null permission event is dropped with no harm to its file, and is still a mistake.
  const differing = files.filter((json) => !json.hooks && isValid(json) === voids(json));
  expect(differing).toEqual([]);
});

test('the generated settings files that the core voids are invalid', () => {
  const files = evidence
    .caseFiles(NEWEST_VERSION)
    .filter((file) => file.includes('settings-values'))
    .flatMap(readCases)
    .flatMap(({ question }) => Object.values(question.settings));
  const voided = [...new Map(files.map((json) => [JSON.stringify(json), json])).values()].filter(voids);
  expect(voided.length).toBeGreaterThan(100);
  // JSON Schema cannot say that the variables of an AWS pair must differ.
  expect(voided.filter((json) => isValid(json) && !json.sandbox?.credentials?.awsPairs)).toEqual([]);
});

describe('hooks and marketplaces', () => {
  test.each([
    { PreToolUse: hook },
    { disabledHooks: { PreToolUse: hook } },
    { permissions: { hooks: { PermissionRequest: hook } } },
    { hooks: { hooks: hook[0].hooks } },
    { hooks: { old: { PreToolUse: hook } } },
    { parked: hook },
    { hooks: { PreToolUse: [{ hooks: [{ command: 'true' }] }] } },
    { hooks: { PreToolUse: [{ matcher: ['Bash'], hooks: [] }] } },
    { extraKnownMarketplaces: { a: { source: { source: 'svn' } } } },
  ])('%j voids its file and is invalid', (json) => {
    expect([voids(json), isValid(json)]).toEqual([true, false]);
  });

  test.each([
    { disabledHooks: { Stop: hook } },
    { hooks: { EventOfALaterRelease: hook } },
    { keyOfALaterRelease: { a: [1] }, sandbox: { network: { another: true } } },
    { env: { PreToolUse: 'x', PORT: 80 } },
    { hooks: { Stop: [{ hooks: [{ type: 'http', url: 'http://localhost/${A} b' }] }] } },
  ])('%j loads and is valid', (json) => {
    expect([voids(json), isValid(json)]).toEqual([false, true]);
  });
});

test('a value that is only dropped is still marked', () => {
  expect(isValid({ deniedMcpServers: 'docs' })).toBe(false);
  expect(isValid({ effortLevel: 'hihg' })).toBe(false);
});

test('a key links to its entry, and an unknown one gets a warning', () => {
  const { properties, additionalProperties } = schema.properties.permissions;
  expect(properties.deny.description).toContain(`${PAGE}#permissions.deny`);
  expect(properties.deny.markdownDescription).toContain('- Merging: Lists are joined');
  expect(schema.definitions[additionalProperties.$ref.split('/').at(-1)]).toHaveProperty(
    'deprecationMessage',
  );
});
