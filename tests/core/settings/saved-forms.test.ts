import { describe, expect, test } from 'vitest';
import { LIMITS, NEWEST_VERSION } from '#core';
import { Refusal } from '../../../playground-core/base/limits.ts';
import { decodeSettings } from '../../../playground-core/settings/decode.ts';
import { loadSettingsFile } from '../../../playground-core/settings/load.ts';

const load = (source, scope = 'project', version = NEWEST_VERSION) =>
  loadSettingsFile(source, scope, version);
const rulesOf = (source) => load(source).rules.map(({ text }) => text);
const repaired = (source) => load(source).diagnostics[0].fix.edits[0].value;
const CLEAN = '{\n  "permissions": {\n    "deny": ["Read(//etc/**)", "Bash(rm *)"]\n  }\n}\n';
const RULES = ['Read(//etc/**)', 'Bash(rm *)'];

describe('forms that load', () => {
  test.each([
    ['UTF-8', Buffer.from(CLEAN)],
    ['a byte-order mark', Buffer.from(`\uFEFF${CLEAN}`)],
    ['CRLF', Buffer.from(CLEAN.replaceAll('\n', '\r\n'))],
    ['UTF-16 from PowerShell', Buffer.from(`\uFEFF${CLEAN}`, 'utf16le')],
  ])('%s', (_, bytes) => {
    const { rules, diagnostics } = load(decodeSettings(bytes));
    expect(rules.map(({ text }) => text)).toEqual(RULES);
    expect(rules[0].span).toMatchObject({ line: 3, column: 14 });
    expect(diagnostics).toEqual([]);
  });

  test('an empty file holds nothing and is no mistake', () => {
    expect(load(' \n')).toMatchObject({ values: {}, diagnostics: [] });
    expect(load(' \n').ignored).toBeUndefined();
  });

  test('Latin-1 loads, with a warning at the letter that was lost', () => {
    const file = load(decodeSettings(Buffer.from('{"permissions":{"deny":["Read(données)"]}}', 'latin1')));
    expect(file.ignored).toBeUndefined();
    expect(file.diagnostics).toMatchObject([{ code: 'encoding', severity: 'warning', span: { column: 35 } }]);
  });
});

describe('forms that void the file', () => {
  test.each([
    ['comment', CLEAN.replace('{\n', '{\n  // Team "rules"\n'), 2, 3],
    ['comment', CLEAN.replace('"deny"', '/* never */ "deny"'), 3, 5],
    ['trailing-comma', CLEAN.replace('"]', '",]'), 3, 44],
    ['curly-quotes', CLEAN.replace(/"([^"]*)"/g, '“$1”'), 2, 3],
    ['single-quotes', CLEAN.replaceAll('"', "'"), 2, 3],
    ['code-fence', `\`\`\`json\n${CLEAN}\`\`\`\n`, 1, 1],
    ['invisible-character', CLEAN.replace('  "perm', '\u00A0 "perm'), 2, 1],
    ['missing-braces', CLEAN.trim().slice(2, -1), 1, 16],
    ['invalid-json', CLEAN.replace('",', '"'), 3, 31],
    ['encoding', decodeSettings(Buffer.from(`\uFEFF${CLEAN}`, 'utf16le').swap16()), 1, 1],
    ['encoding', decodeSettings(Buffer.from(CLEAN, 'utf16le')), 1, 1],
  ])('%s is named, placed and repaired (%#)', (code, text, line, column) => {
    const file = load(text);
    expect(file.ignored.text).toContain(`line ${line}, column ${column}`);
    expect(file).toMatchObject({ rules: [], diagnostics: [{ code, severity: 'error' }] });
    expect(rulesOf(repaired(text))).toEqual(RULES);
  });

  test('one repair undoes several habits and leaves the rest as written', () => {
    expect(repaired(CLEAN.replace('"]', '",] // done'))).toBe(CLEAN);
  });

  test('single backslashes are doubled', () => {
    expect(rulesOf(repaired('{"permissions":{"deny":["Read(C:\\Users\\new)"]}}'))).toEqual([
      'Read(C:\\Users\\new)',
    ]);
  });

  test('no repair is offered unless it gives JSON', () => {
    expect(load('{"permissions": {').diagnostics[0]).not.toHaveProperty('fix');
  });

  test('a managed file stops the launch, except on the oldest version', () => {
    expect(load('{,}', 'managed').stopsLaunch).toBe(true);
    expect(load('{,}', 'managed', '2.1.251').stopsLaunch).toBeUndefined();
  });
});

describe('keys that are accepted but lost', () => {
  test.each([
    ['duplicate-key', '{"permissions":{"deny":["Read"]},"permissions":{"deny":[]}}'],
    ['misplaced-key', '{"deny":["Read"]}'],
    ['misspelt-key', '{"permission":{"deny":["Read"]}}'],
    ['misspelt-key', '{"permissions":{"Deny":["Read"]}}'],
    ['misspelt-key', '{"permissions":{"Deny":["Read"],"deny":[]}}'],
  ])('%s (%#)', (code, text) => {
    expect(load(text)).toMatchObject({ rules: [], diagnostics: [{ code, severity: 'warning' }] });
    expect(rulesOf(repaired(text))).toEqual(['Read']);
  });

  test('an unknown key is no mistake, even twice', () => {
    expect(load('{"//":"a","//":"b","future":{"x":1},"__proto__":3}').diagnostics).toEqual([]);
  });
});

describe('limits', () => {
  const withRules = (count) => ({ permissions: { allow: Array.from({ length: count }, () => 'Read') } });

  test.each([
    ['size', `{"a":"${'é'.repeat(LIMITS.settingsBytes / 2)}"}`],
    ['rules', withRules(LIMITS.rulesPerFile + 1)],
    ['values', `{"claudeMdExcludes":[${'7,'.repeat(500_000)}7]}`],
    ['depth', '['.repeat(100_000)],
    ['depth behind stray brackets', '[},'.repeat(100_000)],
    ['depth behind a quote that a repair would change', `['"', ${'['.repeat(100_000)}`],
  ])('%s is refused', (_, source) => {
    expect(() => load(source)).toThrow(Refusal);
  });

  test('a file at the rule limit loads', () => {
    expect(load(withRules(LIMITS.rulesPerFile)).rules).toHaveLength(LIMITS.rulesPerFile);
  });
});

test('unchanged text is not read again, and a changed object is', () => {
  expect(load(CLEAN)).toBe(load(CLEAN));
  const settings = { permissions: { deny: ['Read'] } };
  load(settings);
  settings.permissions.deny.push('Edit');
  expect(rulesOf(settings)).toEqual(['Read', 'Edit']);
});
