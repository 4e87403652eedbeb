import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { LIMITS } from '#core';
import {
  readExpectationsFile,
  writeExpectationsFile,
} from '../../playground-core/project/audit/expectations-file.ts';
import { scratchFolder as project } from '../scratch.ts';
import { check, EXPECTATIONS, SETTINGS } from './project.ts';

// Teams have committed files like this one. It must never be edited.
const FORMAT_1 = fs.readFileSync('tests/cli/fixtures/expectations-format-1.json', 'utf8');
const settings = (permissions) => JSON.stringify({ permissions }, null, 2);
const GUARDED = settings({ allow: ['Bash(git *)'], deny: ['Bash(git push *)'] });

test('a guarded project passes, and notes fail it only with --strict', () => {
  const root = project({ [SETTINGS]: GUARDED, [EXPECTATIONS]: FORMAT_1 });
  const { status, stdout } = check(root);
  expect(stdout).toContain('does not stop `git -C . push`');
  expect(stdout).toContain('2 rules and 3 expectations');
  expect(status).toBe(0);
  expect(check(root, '--strict').status).toBe(1);
  expect(check(root, '--strict', '--ignore', 'deny-gap', '--ignore', 'powershell-open').status).toBe(0);
});

test('a change that lets a force push through fails at its expectation', () => {
  const { status, stdout } = check(
    project({ [SETTINGS]: settings({ allow: ['Bash(git *)'] }), [EXPECTATIONS]: FORMAT_1 }),
  );
  expect(stdout).toMatch(
    /^\.claude\/expectations\.json:5:5: error: No force push: .* should get deny, but gets allow/,
  );
  expect(status).toBe(1);
});

test('--json reports a voided file with its place, claim and fix', () => {
  const root = project({ [`app/${SETTINGS}`]: `// Ours\n${GUARDED}` });
  const { passed, findings } = JSON.parse(check(root, 'app', '--json').stdout);
  expect(passed).toBe(false);
  expect(findings).toMatchObject([
    {
      file: `app/${SETTINGS}`,
      line: 1,
      column: 1,
      code: 'comment',
      claim: 'invalid-json-voids-settings-file',
      fix: 'Remove the comments',
    },
  ]);
});

test('UTF-16 and managed settings apply as they do in Claude Code', () => {
  const root = project({
    'policy.json': Buffer.from(`\uFEFF${GUARDED}`, 'utf16le'),
    [EXPECTATIONS]: FORMAT_1,
  });
  expect(check(root, '--managed', 'policy.json').status).toBe(0);
});

test('skills are checked through links, and not inside node_modules', () => {
  const broken = '---\nname: [\n---\nBody\n';
  const root = project({
    'shared/lint/SKILL.md': broken,
    'node_modules/a/.claude/skills/b/SKILL.md': broken,
    '.claude/skills/.keep': '',
  });
  fs.symlinkSync('../../shared/lint', path.join(root, '.claude/skills/lint'));
  fs.symlinkSync('.', path.join(root, '.claude/skills/loop'));
  const { status, stdout } = check(root);
  expect(stdout).toMatch(/^shared\/lint\/SKILL\.md:\d+:\d+: /m);
  expect(stdout).not.toContain('node_modules');
  expect(status).toBe(1);
});

test('terminal controls are escaped, and no hook is run', () => {
  const hooks = { SessionStart: [{ hooks: [{ type: 'command', command: 'touch ran' }] }] };
  const root = project({
    [SETTINGS]: JSON.stringify({ hooks, permissions: { deny: ['\u001B[2J\u009B\u202E\r('] } }),
  });
  for (const { stdout } of [check(root), check(root, '--json')]) {
    expect(stdout).toContain('\\u001b[2J\\u009b\\u202e');
    expect(stdout.replaceAll('\n', '')).toMatch(/^[ -~]+$/);
  }
  expect(fs.readdirSync(root)).toEqual(['.claude']);
});

test.each([
  [
    'an oversized file',
    { [SETTINGS]: ' '.repeat(3 * LIMITS.settingsBytes) },
    /settings\.json:1:1: error: .*2 MiB/,
  ],
  [
    'a misspelt expectation',
    { [EXPECTATIONS]: FORMAT_1.replace('"deny"', '"denied"') },
    /expectations\.json:8:17: error/,
  ],
  [
    'a matcher that cannot fire',
    {
      [SETTINGS]: JSON.stringify({
        hooks: { PreToolUse: [{ matcher: 'bash', hooks: [{ type: 'command', command: 'true' }] }] },
      }),
    },
    /settings\.json:1:36: warning/,
  ],
  [
    'a later format',
    { [EXPECTATIONS]: FORMAT_1.replace('1', '2') },
    /expectations\.json:2:13: error: `format` must be 1/,
  ],
])('%s is a finding', (_, files, output) => {
  expect(check(project(files))).toMatchObject({ status: 1, stdout: expect.stringMatching(output) });
});

test.each([[['missing']], [['--nope']], [['--expectations', 'missing.json']], [['--claude-version', 'new']]])(
  '%j is misuse',
  (args) => {
    expect(check(project({}), ...args)).toMatchObject({
      status: 2,
      stdout: '',
      stderr: expect.stringMatching(/\w/),
    });
  },
);

test('an exported file reads back, and holds no settings', () => {
  const { session, expectations } = readExpectationsFile(FORMAT_1);
  const text = writeExpectationsFile({ ...session, settings: { project: GUARDED }, expectations });
  expect(readExpectationsFile(text)).toMatchObject({ session, expectations });
  expect(text).not.toContain('permissions');
});

test('prints no variable, helper or credential, as text or as JSON', () => {
  const rule = 'Bash(mysql -u root -pSECRET1)';
  const root = project({
    [SETTINGS]: settings({ allow: [rule, rule] }),
    '.claude/settings.local.json': JSON.stringify({
      env: ['TOKEN=SECRET2'],
      apiKeyHelper: { command: 'echo SECRET3' },
    }),
  });
  for (const { stdout } of [check(root), check(root, '--json')]) {
    expect(stdout).toContain('mysql -u root -p***');
    expect(stdout).toContain('`env` must be an object, not a list');
    expect(stdout).not.toContain('SECRET');
  }
});

test('--ignore refuses a code that does not exist, and names the one that was meant', () => {
  const { status, stdout, stderr } = check(project({ [SETTINGS]: GUARDED }), '--ignore', 'deny-gaps');
  expect([status, stdout]).toEqual([2, '']);
  expect(stderr).toContain('Did you mean `deny-gap`?');
});

test('the report names the release, and says when another stands in for it', () => {
  const root = project({ [SETTINGS]: GUARDED });
  expect(check(root, '--claude-version', '2.1.300 (Claude Code)').stdout).toContain(
    'for Claude Code 2.1.300.',
  );
  expect(check(root, '--claude-version', '2.1.100').stdout).toContain(
    'for Claude Code 2.1.251, because 2.1.100 is older than any measured release.',
  );
  expect(JSON.parse(check(root, '--claude-version', '9.0.0', '--json').stdout).versionNote).toMatch(
    /9.0.0 is newer/,
  );
});
