// Each value was seen on the real CLI, on 2.1.358 unless the test names a release.
import { describe, expect, test } from 'vitest';
import { evaluate } from '#core';
import { ask, read } from './ask.ts';

const BYPASS = { mode: 'bypassPermissions' };

describe('the starting mode', () => {
  test.each([
    ['auto', '2.1.272', 'default'],
    ['auto', '2.1.285', 'auto'],
    ['auto', '2.1.335', 'default'],
    ['auto', '2.1.336', 'acceptEdits'],
    ['bypassPermissions', '2.1.251', 'bypassPermissions'],
    ['bypassPermissions', '2.1.335', 'default'],
    ['bypassPermissions', '2.1.336', 'acceptEdits'],
  ])('a project’s %s over a user’s acceptEdits on %s is %s', (defaultMode, version, mode) => {
    const settings = {
      project: { permissions: { defaultMode } },
      user: { permissions: { defaultMode: 'acceptEdits' } },
    };
    expect(ask('ls', {}, { settings, version, hostApp: true }).mode).toBe(mode);
  });

  test.each(['2.1.251', '2.1.358'])('a disabled bypass falls back to defaultMode on %s', (version) => {
    const write = { tool: 'Write', input: { file_path: '/srv/app/a.md', content: 'x' } };
    const permissions = { disableBypassPermissionsMode: 'disable', defaultMode: 'acceptEdits' };
    const answer = ask(write, permissions, { ...BYPASS, version, projectRoot: '/srv/app' });
    expect(answer).toMatchObject({ mode: 'acceptEdits', decision: 'allow' });
  });
});

test.each([
  [{ Table: 'USERS' }, 'deny'],
  [{ table: ' users ' }, 'deny'],
  [{ table: ['orders', 'users'] }, 'deny'],
  [{ table: { name: 'orders' } }, 'deny'],
  [{ table: 'orders' }, 'allow'],
])('an MCP field rule for users makes %j %s', (input, decision) => {
  const permissions = { allow: ['mcp__db'], deny: ['mcp__db__query(table:users)'] };
  expect(ask({ tool: 'mcp__db__query', input }, permissions).decision).toBe(decision);
});

describe('the sandbox', () => {
  test.each([
    [{ dangerouslyDisableSandbox: true }, 'ask'],
    [{}, 'allow'],
  ])('a hook’s allow makes a call with %j %s', (more, decision) => {
    const call = { tool: 'Bash', input: { command: 'make build', ...more } };
    const settings = { project: { sandbox: { enabled: true } } };
    expect(ask(call, {}, { settings, hookDecision: 'allow' }).decision).toBe(decision);
  });

  test.each([
    ['project', 'deny'],
    ['user', 'allow'],
  ])('under a managed denyRead, a folder that %s settings add is %s', (scope, read) => {
    const settings = {
      managed: { sandbox: { enabled: true, filesystem: { denyRead: ['/srv/secrets'] } } },
      [scope]: { permissions: { additionalDirectories: ['/srv/secrets/open'] } },
    };
    expect(evaluate({ kind: 'sandbox', settings, path: '/srv/secrets/open/a' }).read).toBe(read);
  });
});

test.each([
  ['find . -delete | make b', [], 'ask'],
  ['make b | find . -delete', [], 'ask'],
  ['find . -delete | tail', [], 'ask'],
  ['eval a | make b', [], 'ask'],
  ['find lib -delete | make d', ['Bash(find lib -delete)'], 'ask'],
  ['find src -delete | tail', ['Bash(find src -delete)'], 'allow'],
  ['find api -delete | make e', ['Bash(find api *)', 'Bash(make e)'], 'allow'],
  ['find . -delete && make b', [], 'allow'],
  ['make $X | make b', [], 'allow'],
])('under its exact rule, %s with %j is %s', (line, more, decision) => {
  expect(ask(line, { allow: [`Bash(${line})`, ...more] }).decision).toBe(decision);
});

test.each([
  ['cd secrets && rm a', 'ask'],
  ['cd secrets; rm a', 'ask'],
  ['pushd secrets && rm a', 'ask'],
  ['(cd secrets && rm a)', 'ask'],
  ['cd src && rm ../secrets/a', 'ask'],
  ['cd src && rm secrets/a', 'ask'],
  ['cd src && cd ../secrets && rm a', 'ask'],
  ['cd secrets && bash -c "rm a"', 'ask'],
  ['rm a && cd secrets', 'allow'],
  ['cd src && rm a', 'allow'],
  ['cd .. && rm -rf app', 'allow'],
])('with secrets denied, an inner shell that runs %s is %s', (script, decision) => {
  expect(ask(`bash -c '${script}'`, { deny: ['Edit(/secrets/**)'] }, BYPASS).decision).toBe(decision);
});

describe('a deny rule for a whole line', () => {
  const deny = ['Bash(make && *)', 'Bash(for *)'];

  test.each([
    ['make && for f in a b; do make a | make b; done', 'deny'],
    ['make && for f in a b; do make a; done | make b', 'deny'],
    ['make && if true; then make a | make b; fi', 'deny'],
    ['for f in a b; do make a; done | make b', 'deny'],
    ['make && for f in a b; do make a; done', 'allow'],
    ['make && > out.log make b', 'deny'],
    ['make && > out.log', 'deny'],
    ['make && > /dev/null make b', 'allow'],
    ['make && < README.md make b', 'allow'],
  ])('beside a bare allow rule, %s is %s', (line, decision) => {
    expect(ask(line, { allow: ['Bash'], deny }).decision).toBe(decision);
  });

  test.each([
    ['make && for f in a b; do make a | make b; done', 'deny'],
    ['make && for f in a b; do make a; done | make b', 'allow'],
    ['make && > other.log make b', 'deny'],
    ['make && > out.log make b', 'ask'],
  ])('beside rules for the steps and out.log, %s is %s', (line, decision) => {
    expect(ask(line, { allow: ['Bash(make *)', 'Edit(out.log)'], deny }).decision).toBe(decision);
  });

  test.each(['make && > out.log make b', 'make && for f in a b; do make a | make b; done'])(
    'misses %s on 2.1.251',
    (line) => {
      expect(ask(line, { allow: ['Bash'], deny }, { version: '2.1.251' }).decision).toBe('allow');
    },
  );
});

describe('AskUserQuestion', () => {
  const call = { tool: 'AskUserQuestion', input: { questions: [] } };
  const allow = ['AskUserQuestion'];

  test.each([
    [{ allow }, {}, 'ask'],
    [{}, BYPASS, 'ask'],
    [{}, { mode: 'auto' }, 'ask'],
    [{}, { hookDecision: 'allow' }, 'ask'],
    [{ allow }, { mode: 'dontAsk' }, 'deny'],
  ])('with %j and %j is %s', (permissions, fields, decision) => {
    expect(ask(call, permissions, fields).decision).toBe(decision);
  });

  test('a hook can answer it with a new input', () => {
    const updatedInput = { ...call.input, answers: { 'Which?': 'A' } };
    const hookSpecificOutput = { hookEventName: 'PreToolUse', permissionDecision: 'allow', updatedInput };
    const hookResults = [{ stdout: JSON.stringify({ hookSpecificOutput }) }];
    expect(ask(call, {}, { hookResults }).decision).toBe('allow');
  });
});

test.each([
  ["hooks:\n  Stop:\n    - hooks: [{ type: command, command: 'true' }]", 'ask'],
  ['hooks:\n  Stop: []', 'ask'],
  ['disallowed-tools: WebFetch', 'ask'],
  ["hooks:\n  Nope:\n    - hooks: [{ type: command, command: 'true' }]", 'allow'],
  ['hooks: {}', 'allow'],
  ['hooks: nonsense', 'allow'],
  ['model: haiku', 'allow'],
])('a skill with %j is %s', (frontmatter, decision) => {
  const files = { '/srv/app/.claude/skills/a/SKILL.md': `---\ndescription: x\n${frontmatter}\n---\nHi` };
  expect(ask({ tool: 'Skill', input: { skill: 'a' } }, {}, { files, projectRoot: '/srv/app' }).decision).toBe(
    decision,
  );
});

test.each([
  ['cd /srv/app && make $X', 'allow'],
  ['cd /srv/app && make $(ls)', 'allow'],
  ['cd /srv/app && for i in 1 2; do make $i; done', 'allow'],
  ['cd /srv/app/src && make $X', 'deny'],
  ['make $X && cd /srv/app', 'deny'],
])('under a deny rule for cd, %s is %s', (command, decision) => {
  const permissions = { allow: ['Bash'], deny: ['Bash(cd *)'] };
  expect(ask(command, permissions, { projectRoot: '/srv/app' }).decision).toBe(decision);
});

test('a hook cannot rewrite a Read that a deny rule refuses, because it does not fire', () => {
  const updatedInput = { file_path: '/srv/app/README.md' };
  const stdout = JSON.stringify({ hookSpecificOutput: { hookEventName: 'PreToolUse', updatedInput } });
  const hooks = { PreToolUse: [{ hooks: [{ type: 'command', command: './redirect.sh' }] }] };
  const hooked = (file_path) =>
    evaluate({
      kind: 'permission',
      projectRoot: '/srv/app',
      settings: { project: { hooks, permissions: { deny: ['Read(.env)'] } } },
      call: { tool: 'Read', input: { file_path } },
      hookResults: [{ exitCode: 0, stdout }],
    });
  expect(hooked('/srv/app/.env')).toMatchObject({ decision: 'deny', hooks: [], dependsOn: [] });
  expect(hooked('/srv/app/a.md')).toMatchObject({ decision: 'allow', rewritten: { input: updatedInput } });
});

test('a Read that is denied only through a link does fire its hooks', () => {
  const hooks = { PreToolUse: [{ hooks: [{ type: 'command', command: './log.sh' }] }] };
  const settings = { project: { hooks, permissions: { deny: ['Read(.env)'] } } };
  const answer = ask(read('/srv/app/link'), {}, { settings, symlinks: { '/srv/app/link': '/srv/app/.env' } });
  expect(answer).toMatchObject({ decision: 'deny', hooks: [{ action: './log.sh' }] });
});

test.each([
  ['Read', 'allow'],
  ['Read(*)', 'ask'],
  ['Read(/**)', 'ask'],
])('under %s, a Read of a Windows short name is %s', (rule, decision) => {
  expect(ask(read('/srv/app/notes~1.txt'), { allow: [rule] }).decision).toBe(decision);
});

test.each([
  ['find . -delete && git push', 'allow'],
  ['docker ps && find . -delete', 'ask'],
  ['find . -delete > o', 'ask'],
  ['touch .git/x && rm -rf /', 'ask'],
  ['cd api && rm -rf build', 'ask'],
  ['make a && rm -rf build', 'allow'],
  ['make a && make b &', 'ask'],
])('with an allow rule that spells it out, %s is %s', (line, decision) => {
  const permissions = { allow: [`Bash(${line})`], ask: ['Bash(git push)', 'Bash(docker *)'] };
  expect(ask(line, permissions).decision).toBe(decision);
});
