import { describe, expect, test } from 'vitest';
import { NEWEST_VERSION } from '#core';
import { Evidence } from '#src/claims/evidence.ts';
import { loadSettingsFile } from '../../../playground-core/settings/load.ts';
import { validate } from '../../../playground-core/settings/validate.ts';

const load = (source, scope = 'project', version = NEWEST_VERSION) =>
  loadSettingsFile(source, scope, version);
const handler = { type: 'command', command: './check.sh' };

const { input, outcomes } = new Evidence().recording('checked-settings-keys-vary-by-version');
const rejectedOn = outcomes.everyKey.flatMap(({ ran, observed }) =>
  ran.map((version) => [version, observed.rejected]),
);

test.each(rejectedOn)('%s rejects exactly the keys that the loader rejects', (version, rejected) => {
  const predicted = Object.entries(input.runs.everyKey.settings).flatMap(([scope, json]) =>
    validate(json, scope, version)
      .rejections.filter(({ voids }) => voids)
      .map(({ path }) => path.join('.')),
  );
  expect(predicted.length).toBeGreaterThan(150);
  expect(new Set(predicted)).toEqual(new Set(rejected));
});

describe('a wrong value voids the file, and its fix mends it', () => {
  test.each([
    [{ verbose: 'true' }, { verbose: true }],
    [{ cleanupPeriodDays: '30' }, { cleanupPeriodDays: 30 }],
    [{ cleanupPeriodDays: '' }, {}],
    [{ permissions: { deny: 'Read' } }, { permissions: { deny: ['Read'] } }],
    [{ permissions: { defaultMode: 'accept-edits' } }, { permissions: { defaultMode: 'acceptEdits' } }],
    [{ disableAutoMode: true }, { disableAutoMode: 'disable' }],
    [{ statusLine: { command: './check.sh' } }, { statusLine: handler }],
    [
      { hooks: { PreToolUse: [{ matcher: 'Bash', ...handler }] } },
      { hooks: { PreToolUse: [{ matcher: 'Bash', hooks: [handler] }] } },
    ],
    [
      { hooks: { PreToolUse: [{ matcher: ['Edit', 'Write'], hooks: [] }] } },
      { hooks: { PreToolUse: [{ matcher: 'Edit|Write', hooks: [] }] } },
    ],
    [{ PreToolUse: [{ hooks: [handler] }] }, { hooks: { PreToolUse: [{ hooks: [handler] }] } }],
  ])('%j', (settings, mended) => {
    const { ignored, diagnostics } = load(settings);
    expect(ignored.text).toMatch(/line \d+, column \d+/);
    expect(JSON.parse(diagnostics[0].fix.edits[0].value)).toEqual(mended);
  });
});

test('a broken hook for another event costs only itself', () => {
  const settings = { hooks: { Stop: [{ hooks: [{ type: 'script' }, handler] }] } };
  expect(load(settings).values).toEqual({ hooks: { Stop: [{ hooks: [handler] }] } });
  expect(load(settings, 'project', '2.1.251').ignored).toBeDefined();
});

test('a rule that is no string is skipped, and its neighbours keep their places', () => {
  const { rules, text } = load({ permissions: { deny: [7, 'Read'] } });
  expect(rules.map(({ span }) => text.slice(span.start, span.end))).toEqual(['"Read"']);
});

test('a managed file loses the wrong value, or on the oldest version its whole key', () => {
  const settings = { verbose: true, permissions: { deny: ['Read'], disableBypassPermissionsMode: true } };
  expect(load(settings, 'managed').values.permissions).toEqual({
    deny: ['Read'],
    disableBypassPermissionsMode: 'disable',
  });
  expect(load(settings, 'managed', '2.1.251')).toMatchObject({ values: { verbose: true }, rules: [] });
});

test('a managed deny list that cannot be read takes the allow rules with it', () => {
  expect(load({ permissions: { deny: 'Read', allow: ['Edit'] } }, 'managed').rules).toEqual([]);
});

test('a managed file with nothing but a broken permission hook stops the launch', () => {
  const hooks = { PreToolUse: [{ hooks: [{ command: 'true' }] }] };
  expect(load({ hooks }, 'managed').stopsLaunch).toBe(true);
  expect(load({ hooks }, 'managed', '2.1.284').stopsLaunch).toBeUndefined();
  expect(load({ hooks, verbose: true }, 'managed').stopsLaunch).toBeUndefined();
});
