import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { expect, test } from 'vitest';
import { LIMITS, NEWEST_VERSION } from '#core';
import manifest from '../../package.json' with { type: 'json' };

function touchstone(args, input = '') {
  const options = { input, encoding: 'utf8', maxBuffer: 2 ** 28 };
  return spawnSync(process.execPath, ['--max-old-space-size=512', 'src/cli/main.ts', ...args], options);
}

function evalLines(...lines) {
  const input = lines.map((line) => (typeof line === 'string' ? line : JSON.stringify(line))).join('\n');
  const { status, stdout } = touchstone(['eval'], input);
  return {
    status,
    stdout,
    answers: stdout
      .trimEnd()
      .split('\n')
      .map((line) => JSON.parse(line)),
  };
}

const bash = (command, project = { permissions: { deny: ['Bash(npm publish *)'] } }) => ({
  kind: 'permission',
  settings: { project },
  mode: 'default',
  call: { tool: 'Bash', input: { command } },
});

test('answers each line in order, for the newest version unless told', () => {
  const { status, answers } = evalLines(bash('npm publish'), { ...bash('make'), version: '2.1.251' });
  expect(answers).toMatchObject([
    { decision: 'deny', version: NEWEST_VERSION },
    { decision: 'ask', version: '2.1.251' },
  ]);
  expect(status).toBe(0);
});

test('reads a byte-order mark, CRLF and blank lines', () => {
  const line = JSON.stringify(bash('npm publish'));
  const { status, answers } = evalLines(`\uFEFF${line}\r\n\r\n${line}\r\n`);
  expect(answers).toMatchObject([{ decision: 'deny' }, { decision: 'deny' }]);
  expect(status).toBe(0);
});

test('names the cause of each unusable line, goes on, and exits 1', () => {
  const { status, answers } = evalLines(
    '{oops',
    '[]',
    { kind: 'constructor' },
    { ...bash('ls'), mode: 'yolo' },
    bash('npm publish'),
  );
  expect(answers.map((answer) => answer.error?.message ?? answer.decision)).toEqual([
    expect.stringContaining('not JSON'),
    expect.stringContaining('JSON object'),
    expect.stringMatching(/^`kind` must be .*permission/),
    expect.stringMatching(/^`mode` must be one of /),
    'deny',
  ]);
  expect(status).toBe(1);
});

test('answers a release as itself, and says in the summary when it cannot', () => {
  const versions = ['2.1.300', '2.1.100', '2.1.262', '9.0.0'];
  const { answers } = evalLines(...versions.map((version) => ({ ...bash('make'), version })));
  expect(answers.map(({ version }) => version)).toEqual(['2.1.300', '2.1.251', '2.1.261', NEWEST_VERSION]);
  expect(answers.map(({ summary }) => /is (older|no release|newer)/.exec(summary)?.[1])).toEqual([
    undefined,
    'older',
    'no release',
    'newer',
  ]);
  expect(answers[3].caveats[0].text).toContain('9.0.0 is newer');
});

test('stops a slow regular expression and answers the next question', () => {
  const matcher = (pattern) => ({
    kind: 'matcher',
    event: 'PreToolUse',
    matcher: pattern,
    call: { tool: `mcp__x__${'a'.repeat(50)}` },
  });
  const { answers } = evalLines(matcher('(a+)+b'), matcher('mcp__x__.*'));
  expect(answers[0].error.message).toContain('too slow');
  expect(answers[1].fires).toBe(true);
});

test('refuses input past each limit within a 512 MB heap', () => {
  const { answers } = evalLines(
    bash('a'.repeat(LIMITS.commandCharacters + 1)),
    bash('ls', `{"a":"${'x'.repeat(LIMITS.settingsBytes)}"}`),
    bash('ls', {
      permissions: { allow: Array.from({ length: LIMITS.rulesPerFile + 1 }, (_, n) => `Bash(t${n})`) },
    }),
    bash('ls', '['.repeat(100_000)),
    bash(`${'$('.repeat(20_000)}ls${')'.repeat(20_000)}`),
    {
      kind: 'hook-output',
      event: 'Stop',
      exitCode: 0,
      stdout: 'x'.repeat(LIMITS.hookOutputBytes + 1),
      stderr: '',
    },
    'x'.repeat(17 * 2 ** 20),
    bash('npm publish'),
  );
  expect(answers.map((answer) => answer.error?.message ?? answer.decision)).toEqual([
    ...Array(7).fill(expect.stringMatching(/limit/)),
    'deny',
  ]);
});

test('prints no terminal control character from a settings file', () => {
  const rule = 'Bash(echo \u001b[2J\u009b\u202e*)';
  const { stdout, answers } = evalLines(
    bash('echo \u001b[2J\u009b\u202e', { permissions: { deny: [rule] } }),
  );
  expect(JSON.stringify(answers)).toContain('\u009b');
  expect([...stdout].filter((character) => '\u001b\u009b\u202e'.includes(character))).toEqual([]);
});

test('has --help and --version, and exits 2 on misuse', () => {
  expect(touchstone(['--version']).stdout).toBe(`${manifest.version}\n`);
  expect(touchstone(['--help']).stdout).toMatch(/check.*eval.*serve/s);
  for (const args of [[], ['nope'], ['eval', '--nope'], ['serve', '--port', 'x']]) {
    expect(touchstone(args)).toMatchObject({ status: 2, stdout: '', stderr: expect.stringMatching(/\w/) });
  }
});

test('an expectation nested 100,000 deep is refused, and the next line is answered', () => {
  const input = `${'{"a":'.repeat(100_000)}1${'}'.repeat(100_000)}`;
  const deep = `{"kind":"audit","expectations":[{"expect":"ask","call":{"tool":"X","input":${input}}}]}`;
  const { answers } = evalLines(deep, bash('npm publish'));
  expect(answers.map((answer) => answer.error?.message ?? answer.decision)).toEqual([
    expect.stringContaining('nested deeper'),
    'deny',
  ]);
});

test('exits 1 after an error even when its reader has gone', async () => {
  const child = spawn(process.execPath, ['src/cli/main.ts', 'eval']);
  child.stdin.on('error', () => undefined).write('nonsense\n');
  await once(child.stdout, 'data');
  child.stdout.destroy();
  child.stdin.end(`${JSON.stringify(bash('ls'))}\n`.repeat(2000));
  expect(await once(child, 'exit')).toEqual([1, null]);
});

test('masks variables, helpers and credentials, and withholds a fix that holds one', () => {
  const rules = [
    'Bash(mysql -u root -pSECRET1)',
    'Bash(curl -u admin:SECRET2 x)',
    'Bash(DB_PASS=SECRET3 make)',
  ];
  const settings = {
    env: { REGION: 'SECRET4' },
    apiKeyHelper: 'vault read SECRET5',
    permissions: { allow: [...rules, ...rules, 'Bash(deploy SECRET4)', 'Bash(deploy SECRET4)'] },
    hooks: { Stop: [{ hooks: [{ type: 'command', command: 'notify --token SECRET6' }] }] },
  };
  const questions = [
    { kind: 'audit', settings: { project: settings } },
    { kind: 'hook-settings', event: 'Stop', settings: { project: settings } },
    { kind: 'audit', settings: { project: { env: 'A=SECRET7', awsAuthRefresh: ['SECRET8'] } } },
    { kind: 'audit', settings: { project: '{"env":{"A":"SECRET9"},}' } },
  ];
  const { stdout, answers } = evalLines(...questions, '{"env":SECRET}');
  expect(stdout).not.toContain('SECRET');
  expect(answers[0].diagnostics[0]).toMatchObject({
    message: expect.stringContaining('mysql -u root -p***'),
    fix: { edits: [], withheld: true },
  });
  expect(touchstone(['eval', '--unmasked'], JSON.stringify(questions[3])).stdout).toContain('SECRET9');
});

test('a fix with no secret in it keeps its edits', () => {
  const [{ diagnostics }] = evalLines(bash('ls', '{"permissions":{},}')).answers;
  expect(diagnostics[0].fix.edits).toEqual([{ field: ['settings', 'project'], value: '{"permissions":{}}' }]);
});
