import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { evaluate, MEASURED_VERSIONS } from '#core';
import { loadSettingsFile, SCOPES } from '#core/settings/index.ts';
import { trimSettings } from '#core/settings/share.ts';
import { parseJson } from '#core/settings/syntax.ts';
import { call, damagedText, RUNS, settingsText } from './arbitraries.ts';

const verdictOf = ({ decision, caveats }) => ({ decision, caveats });
const scope = fc.constantFrom(...SCOPES);
const version = fc.constantFrom(...MEASURED_VERSIONS);

test('any text loads or is ignored with a placed error, and every fix is JSON', async () => {
  await fc.assert(
    fc.property(fc.oneof(damagedText, damagedText, fc.json()), scope, version, (text, scope, version) => {
      const { ignored, diagnostics } = loadSettingsFile(text, scope, version);
      if (ignored)
        expect(diagnostics[0]).toMatchObject({ severity: 'error', span: { line: expect.any(Number) } });
      for (const { fix } of diagnostics) if (fix) expect(parseJson(fix.edits[0].value)).toBeDefined();
    }),
    RUNS,
  );
});

test('a file trimmed for a link gets the same verdict', async () => {
  await fc.assert(
    fc.property(fc.oneof(settingsText, damagedText), scope, version, call, (text, scope, version, call) => {
      const outcome = (source) => [
        verdictOf(evaluate({ kind: 'permission', settings: { [scope]: source }, version, call })),
        Boolean(loadSettingsFile(source, scope, version).ignored),
      ];
      expect(outcome(trimSettings(text, 'permissions').source)).toEqual(outcome(text));
    }),
    RUNS,
  );
});

test('a trimmed file holds no variable, command or comment', async () => {
  await fc.assert(
    fc.property(settingsText, fc.constantFrom('permissions', 'hooks', 'context', 'skills'), (text, needs) => {
      expect(trimSettings(text, needs).source).not.toContain('SECRET');
    }),
    RUNS,
  );
});

test('trimming keeps the layout of what stays, and names what went', () => {
  const text = '{\n\t"env": { "A": "b" },\n\t"permissions": { "deny": ["Read"] },\n\t"model": "opus"\n}\n';
  expect(trimSettings(text, 'permissions')).toEqual({
    source: '{\n\t"permissions": { "deny": ["Read"] }\n}\n',
    removed: ['env', 'model'],
  });
});

test('trimming does not leave a malformed hook alone in a managed file, which would stop the launch', () => {
  const text = '{"env":{"TOKEN":"SECRET"},"hooks":{"PreToolUse":{}}}';
  const { source } = trimSettings(text, 'permissions');
  expect(source).not.toContain('SECRET');
  expect(loadSettingsFile('{"hooks":{"PreToolUse":{}}}', 'managed', '2.1.358').stopsLaunch).toBe(true);
  expect(loadSettingsFile(source, 'managed', '2.1.358').stopsLaunch).toBeFalsy();
});
