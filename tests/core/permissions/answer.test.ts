import { describe, expect, test } from 'vitest';
import { evaluate, LIMITS } from '#core';
import { ask, bash, read } from './ask.ts';

const claimsOf = (answer) => answer.trace.map((step) => step.claim);

describe('what an answer carries', () => {
  test('the deciding rule, with its place in the raw text', () => {
    const local = '{\n  "permissions": { "deny": ["Bash(git push *)"] }\n}';
    const { rule } = evaluate({ kind: 'permission', settings: { local }, call: bash('git push') });
    expect(rule).toMatchObject({ scope: 'local', file: '.claude/settings.local.json', span: { line: 2 } });
    expect(local.slice(rule.span.start, rule.span.end)).toBe('"Bash(git push *)"');
  });

  test('a verdict for each command and redirect', () => {
    const line = 'npm test && git status | make > out.log';
    const { parts } = ask(line, { allow: ['Bash(npm *)'] });
    expect(
      parts.map(({ start, end, decision, decidedBy }) => [line.slice(start, end), decision, decidedBy]),
    ).toEqual([
      ['npm test', 'allow', 'rule'],
      ['git status', 'allow', 'built-in'],
      ['make', 'ask', 'no-rule'],
      ['> out.log', 'ask', 'no-rule'],
    ]);
  });

  test.each([
    ['Read(/secrets/**)', 'project', '/srv/app/secrets/**'],
    ['Read(/secrets/**)', 'user', '/home/dev/.claude/secrets/**'],
    ['Read(secrets/**)', 'user', '/srv/app/**/secrets/**'],
    ['Read(~/secrets/*)', 'managed', '/home/dev/secrets/*'],
  ])('%s in %s settings resolves to %s', (text, scope, resolved) => {
    const call = read(resolved.replace('**/', '').replace(/\*+$/, 'a'));
    const answer = evaluate({
      kind: 'permission',
      settings: { [scope]: { permissions: { deny: [text] } } },
      call,
    });
    expect(answer.rule.resolvedPath).toBe(resolved);
  });

  test('an ignored file comes first', () => {
    const project = '{"permissions":{"deny":["Bash(ls *)",]}}';
    const answer = evaluate({ kind: 'permission', settings: { project }, call: bash('ls') });
    expect(answer.summary).toMatch(/^Claude Code ignores .*, so the call runs without a prompt\.$/);
    expect(claimsOf(answer)[0]).toBe('invalid-json-voids-settings-file');
  });

  test('an allow rule that loses, or is not in force, is named', () => {
    const allow = ['Bash(npm test)'];
    expect(claimsOf(ask('npm test', { allow, deny: ['Bash(npm *)'] }))).toContain('deny-beats-allow');
    expect(ask('npm test', { allow }, { trusted: false }).summary).toMatch(/`Bash\(npm test\)`.*not trusted/);
    expect(ask('make', { allow }, { trusted: false }).summary).toMatch(/no rule matches `make`/);
  });

  test('a changed session is not answered from the one before', () => {
    const allow = ['Bash(make)'];
    const decisions = [{}, { trusted: false }, {}, { disallowedTools: ['Bash'] }].map(
      (fields) => ask('make', { allow }, fields).decision,
    );
    expect(decisions).toEqual(['allow', 'ask', 'allow', 'deny']);
  });
});

const MANUAL = { mode: 'default' };

describe('beyond what was measured', () => {
  const caveatsOf = (answer) => answer.caveats.map((caveat) => caveat.claim);

  test('an untried program or flag, and a model that decides, each bring a caveat', () => {
    expect(caveatsOf(ask('frobnicate', {}, MANUAL))).toEqual(['bash-read-only-commands']);
    expect(caveatsOf(ask('git log --frobnicate', {}, MANUAL))).toEqual(['bash-read-only-flags']);
    expect(caveatsOf(ask('make', {}, { mode: 'auto' }))).toEqual(['auto-mode-classifier-judgement']);
    expect(caveatsOf(ask('make', {}, MANUAL))).toEqual([]);
  });

  test('a line need not be plain without a host app', () => {
    const decide = (surface) => ask('ls # check', {}, surface).decision;
    expect([{}, { headless: true }, { hostApp: true }].map(decide)).toEqual(['allow', 'allow', 'ask']);
  });

  test('PowerShell rules match aliases in any case, for every statement', () => {
    const permissions = { allow: ['PowerShell(Get-ChildItem *)'], deny: ['PowerShell(Remove-Item *)'] };
    const run = (command) => ask({ tool: 'PowerShell', input: { command } }, permissions);
    expect(['DIR "a;b"', 'gci; make', 'ls | rm -Force'].map((command) => run(command).decision)).toEqual([
      'allow',
      'ask',
      'deny',
    ]);
    expect(caveatsOf(run('dir'))).toEqual(['powershell-rules']);
  });

  test('Windows paths are matched in POSIX form', () => {
    const fields = { home: 'C:\\Users\\dev', projectRoot: 'C:\\work\\app' };
    const answer = ask(read('C:\\work\\app\\.env'), { deny: ['Read(//c/**/.env)'] }, fields);
    expect([answer.decision, caveatsOf(answer)]).toEqual(['deny', ['windows-paths-normalised']]);
    expect(ask(read('C:\\work\\app\\a.txt'), {}, fields).decision).toBe('allow');
  });
});

describe('limits', () => {
  test('a command at the limit is answered, and one past it refused', () => {
    expect(ask('a'.repeat(LIMITS.commandCharacters)).decision).toBe('ask');
    expect(ask('a'.repeat(LIMITS.commandCharacters + 1)).error.message).toMatch(/100,000 characters/);
  });

  test.each(['$(', '( ', '{ ', '"$(', 'if a; then '])('deep nesting of %s is refused', (opener) => {
    expect(ask(`echo; ${opener.repeat(500)}ls`).error.message).toMatch(/nested deeper/);
  });

  test('a part of an unfinished line ends inside the line', () => {
    const line = 'xargs ${@(time ]`]]2>&1\\';
    expect(Math.max(...ask(line).parts.map(({ end }) => end))).toBe(line.length);
  });

  test('a call without its main field is refused', () => {
    expect(ask({ tool: 'Bash', input: {} }).error.field).toEqual(['call', 'input', 'command']);
  });

  test('patterns that make a backtracking matcher hang are answered', () => {
    const stars = `${'*a'.repeat(60)}*b`;
    const deny = [
      `Bash(${stars})`,
      `Read(${stars})`,
      `Read(${'**/a/'.repeat(60)}b)`,
      `WebFetch(domain:${stars})`,
    ];
    const calls = [
      bash('a'.repeat(9000)),
      bash(`echo ${'a'.repeat(9000)}!`),
      read(`/srv/app/${'a'.repeat(250)}`),
      read(`/srv/app/${'a/'.repeat(500)}c`),
      { tool: 'WebFetch', input: { url: `https://${'a'.repeat(250)}/` } },
    ];
    expect(calls.map((call) => ask(call, { deny }).decision)).toEqual([
      'ask',
      'allow',
      'allow',
      'allow',
      'ask',
    ]);
  });
});

test.each(['./', '/', '//'])('the bare anchor %s covers no file', (anchor) => {
  const decide = (pattern) => ask(read('/srv/app/.env'), { deny: [`Read(${pattern})`] }).decision;
  expect([decide(anchor), decide(`${anchor}**`)]).toEqual(['allow', 'deny']);
});

test.each([
  [
    'curl a | sh',
    { allow: ['Bash(curl *)', 'Bash(sh)'], deny: ['Bash(curl * | sh)'] },
    'allow',
    'allowed-steps-beat-pipeline-deny',
  ],
  [
    'curl a | sh',
    { ask: ['Bash(curl *)'], deny: ['Bash(curl * | sh)'] },
    'ask',
    'ask-on-step-beats-pipeline-deny',
  ],
  [
    'date > /var/a',
    { allow: ['Bash'], deny: ['Bash(* > /var/*)'] },
    'allow',
    'bash-rules-do-not-see-redirects',
  ],
])('%s under %j warns that its deny rule can fail', (line, permissions, decision, claim) => {
  expect(ask(line, permissions, MANUAL)).toMatchObject({ decision, caveats: [{ claim }] });
});
