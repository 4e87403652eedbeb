// Each expected value is what the real CLI reported for the same file.
import { describe, expect, test } from 'vitest';
import { loadSettingsFile } from '../../../playground-core/settings/load.ts';

const hook = [{ hooks: [{ type: 'command', command: 'true' }] }];
const broken = [{ hooks: [{ command: 'true' }] }];

describe('a `PreSkillShellCommand` hook', () => {
  const voids = (json, version) => Boolean(loadSettingsFile(json, 'user', version).ignored);

  test.each([
    [{ hooks: { PreSkillShellCommand: hook } }, false, false, false],
    [{ hooks: { PreSkillShellCommand: null } }, false, false, false],
    [{ hooks: { PreSkillShellCommand: 7 } }, false, false, true],
    [{ hooks: { PreSkillShellCommand: broken } }, false, false, true],
    [{ hooks: { Stop: [{ hooks: [], PreSkillShellCommand: hook }] } }, false, false, true],
    [{ hooks: { PreSkillShellCommand: hook[0] } }, false, true, true],
    [{ PreSkillShellCommand: hook }, false, true, true],
    [{ parked: { PreSkillShellCommand: hook } }, false, true, true],
    [{ hooks: { hooks: { PreSkillShellCommand: hook } } }, false, true, true],
  ])('%j voids its file on 2.1.251: %s, on 2.1.322: %s, on 2.1.332: %s', (json, ...expected) => {
    expect(['2.1.251', '2.1.322', '2.1.332'].map((version) => voids(json, version))).toEqual(expected);
  });
});

describe('a managed file', () => {
  const read = (json, version = '2.1.358') => loadSettingsFile(json, 'managed', version);
  const grants = { allowRead: ['/b'], allowWrite: ['/c'] };

  test.each([
    [{ enabled: 'no' }, { enabled: true }],
    [{ enabled: 'false' }, { enabled: false }],
    [{ allowUnsandboxedCommands: 'true' }, { allowUnsandboxedCommands: true }],
    [{ enabled: null }, {}],
    [{ network: { deniedDomains: 'a.test', allowedDomains: ['b.test'] } }, { network: {} }],
    [{ filesystem: { denyRead: [7, '/a'], ...grants } }, { filesystem: { denyRead: ['/a'] } }],
    [{ filesystem: { denyWrite: null, ...grants } }, { filesystem: grants }],
    [{ filesystem: 7 }, { filesystem: { allowManagedReadPathsOnly: true, disabled: false } }],
  ])('reads the sandbox %j as %j', (sandbox, expected) => {
    expect(read({ sandbox }).values.sandbox).toEqual(expected);
  });

  test('leaves the sandbox off when all of `sandbox` is wrong', () => {
    const { sandbox } = read({ sandbox: 7 }).values;
    expect([sandbox.enabled, sandbox.allowUnsandboxedCommands]).toEqual([undefined, false]);
  });

  test('loses its whole sandbox on 2.1.282, unless the wrong value is in `credentials`', () => {
    expect(read({ sandbox: { enabled: true, excludedCommands: 7 } }, '2.1.282').values).toEqual({});
    const { sandbox } = read({ sandbox: { enabled: true, credentials: { files: 7 } } }, '2.1.282').values;
    expect(sandbox.enabled).toBe(true);
  });

  test('keeps its allow rules beside a `deny` of null', () => {
    const permissions = { allow: ['Bash(b)'], defaultMode: 'acceptEdits' };
    expect(read({ permissions: { ...permissions, deny: null } }).values).toEqual({ permissions });
  });

  test.each([
    [{ sandbox: { enabled: 7 } }, 'takes it as `true`.'],
    [{ permissions: { deny: 7, allow: ['Bash(b)'] } }, 'ignores it and `permissions.allow`.'],
  ])('%j is reported with what follows from it', (json, words) => {
    expect(read(json).diagnostics[0].message).toContain(words);
  });
});
