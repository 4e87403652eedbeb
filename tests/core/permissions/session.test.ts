import { describe, expect, test } from 'vitest';
import { evaluate } from '#core';
import { ask, bash, read } from './ask.ts';

const json = JSON.stringify;
const hooksOf = (event, ...handlers) => ({
  [event]: [{ matcher: 'Bash', hooks: handlers.map((handler) => ({ type: 'command', ...handler })) }],
});
const GUARD = hooksOf('PreToolUse', { command: './hooks/guard.sh' });
const prints = (fields) => ({
  stdout: json({ hookSpecificOutput: { hookEventName: 'PreToolUse', ...fields } }),
});
const under = (project, command, fields = {}) =>
  evaluate({ kind: 'permission', mode: 'default', settings: { project }, call: bash(command), ...fields });
const couldBe = ({ dependsOn }) => dependsOn.flatMap(({ could }) => could).sort();

describe('a hook whose result is unknown', () => {
  test('is in the headline, with the verdicts that it could give', () => {
    const answer = under({ hooks: GUARD }, 'make');
    expect(answer).toMatchObject({ decision: 'ask', headline: 'Up to `guard.sh`; otherwise Ask' });
    expect(couldBe(answer)).toEqual(['allow', 'deny']);
  });

  test('counts for nothing once the question says that none objects', () => {
    expect(under({ hooks: GUARD }, 'make', { hookResults: [] })).toMatchObject({
      headline: 'Ask',
      dependsOn: [],
    });
  });

  test.each([
    ['a deny rule matches', { hooks: GUARD, permissions: { deny: ['Bash(make *)'] } }],
    ['it is async', { hooks: hooksOf('PreToolUse', { command: 'a', async: true }) }],
    ['its `if` does not pass', { hooks: hooksOf('PreToolUse', { command: 'a', if: 'Bash(git *)' }) }],
    ['hooks are off', { hooks: GUARD, disableAllHooks: true }],
    [
      'it answers prompts and there is none',
      { hooks: hooksOf('PermissionRequest', { command: 'a' }), permissions: { allow: ['Bash(make *)'] } },
    ],
  ])('leaves the verdict certain when %s', (_, project) => {
    expect(under(project, 'make').dependsOn).toEqual([]);
  });

  test('can answer a prompt from an ask rule, if it is a `PermissionRequest` hook', () => {
    const permissions = { ask: ['Bash(make *)'] };
    expect(couldBe(under({ permissions, hooks: GUARD }, 'make'))).toEqual(['deny']);
    expect(
      couldBe(under({ permissions, hooks: hooksOf('PermissionRequest', { command: 'a' }) }, 'make')),
    ).toEqual(['allow', 'deny']);
  });
});

describe('hook results', () => {
  const permissions = { allow: ['Bash(make *)'], deny: ['Bash(git push *)'] };

  test('the strictest of several wins', () => {
    const hookResults = [prints({ permissionDecision: 'allow' }), { exitCode: 2 }, { exitCode: 1 }];
    expect(under({ permissions }, 'make', { hookResults })).toMatchObject({
      decision: 'deny',
      decidedBy: 'hook',
    });
  });

  test('the rules meet the rewritten call, and the trace goes in that order', () => {
    const answer = under({ permissions, hooks: GUARD }, 'make', {
      hookResults: [prints({ updatedInput: { command: 'git push' } })],
    });
    expect(answer).toMatchObject({ decision: 'deny', decidedBy: 'rule', rewritten: bash('git push') });
    const at = (text) => answer.trace.findIndex((step) => step.text.includes(text));
    expect([at('guard.sh'), at('From here on'), at('Bash(git push *)')]).toEqual([0, 1, 2]);
  });

  test('two rewrites that disagree make the verdict depend on their order', () => {
    const hookResults = ['git push', 'make all'].map((command) => prints({ updatedInput: { command } }));
    expect(under({ permissions }, 'make', { hookResults })).toMatchObject({
      decision: 'allow',
      dependsOn: [{ kind: 'hook-order', could: ['deny'] }],
    });
  });

  test('`onFailure` is taken from the handler in the settings', () => {
    const decide = (handler) =>
      under({ permissions, hooks: hooksOf('PreToolUse', { command: 'a', ...handler }) }, 'make', {
        hookResults: [{ exitCode: 1 }],
      }).decision;
    expect([{}, { onFailure: 'block' }].map(decide)).toEqual(['allow', 'deny']);
  });
});

test('an invoked skill’s `allowed-tools` allows a call, but lifts no deny rule', () => {
  const files = { '/srv/app/.claude/skills/ship/SKILL.md': '---\nallowed-tools: Bash(make *)\n---\nShip.' };
  const decide = (project, fields) => under(project, 'make', { files, ...fields }).decision;
  expect(decide({}, {})).toBe('ask');
  expect(decide({}, { invokedSkill: 'ship' })).toBe('allow');
  expect(decide({ permissions: { deny: ['Bash(make *)'] } }, { invokedSkill: 'ship' })).toBe('deny');
});

test('a denial that needs a folder to exist says so', () => {
  expect(ask('cat src/../.env', { deny: ['Read(.env)'] })).toMatchObject({
    decision: 'deny',
    dependsOn: [{ kind: 'folder' }],
  });
});

describe('the starting mode', () => {
  test('an answer that rests on `default` mode says so where the terminal starts in another', () => {
    expect(ask('make').headline).toBe('Ask in `default` mode');
    expect(ask('python3 a.py', { allow: ['Bash(python3 *)'] }).headline).toBe('Allow in `default` mode');
  });

  test.each([
    ['a mode is named', {}, { mode: 'default' }],
    ['the settings name one', { defaultMode: 'default' }, {}],
    ['auto mode is disabled', { disableAutoMode: 'disable' }, {}],
    ['an ask rule prompts in either', { ask: ['Bash(make *)'] }, {}],
    ['the run is headless', {}, { headless: true }],
    ['the version starts in `default`', {}, { version: '2.1.251' }],
  ])('and not when %s', (_, permissions, fields) => {
    expect(ask('make', permissions, fields).headline).toBe('Ask');
  });

  test('a disabled bypass falls back to the mode in which that surface starts', () => {
    const modeOn = (surface) =>
      ask('make', { disableBypassPermissionsMode: 'disable' }, { mode: 'bypassPermissions', ...surface })
        .mode;
    expect([{}, { headless: true }].map(modeOn)).toEqual(['auto', 'default']);
  });
});

describe('where it was started', () => {
  const DENY = json({ permissions: { deny: ['Bash(make *)'] } });
  const from = (projectRoot, files) =>
    evaluate({
      kind: 'permission',
      mode: 'default',
      root: '/srv/app',
      projectRoot,
      files,
      call: bash('make'),
    });

  test('a subfolder does not read the root’s settings, and the answer says so', () => {
    const files = { '/srv/app/.claude/settings.json': DENY };
    expect(from('/srv/app', files)).toMatchObject({
      decision: 'deny',
      rule: { field: ['files', '/srv/app/.claude/settings.json'] },
    });
    const below = from('/srv/app/packages/api', files);
    expect(below).toMatchObject({ decision: 'ask', unreadSettings: '/srv/app/.claude/settings.json' });
    expect(below.summary).toContain('not read from here');
  });

  test.each(['/srv/app/.worktrees/w', '/srv/w'])(
    'the worktree %s reads only the main checkout’s local settings',
    (tree) => {
      const decide = (name) =>
        from(tree, {
          [`${tree}/.git`]: 'gitdir: /srv/app/.git/worktrees/w',
          [`/srv/app/.claude/${name}`]: DENY,
        }).decision;
      expect(['settings.json', 'settings.local.json'].map(decide)).toEqual(['ask', 'deny']);
    },
  );

  test('a deny rule holds through a link, and a loop of links is answered', () => {
    const through = (symlinks) => ask(read('/srv/app/notes'), { deny: ['Read(.env)'] }, { symlinks });
    expect(through({ '/srv/app/notes': '.env' }).decision).toBe('deny');
    expect(through({ '/srv/app/notes': 'a', '/srv/app/a': 'notes' }).decision).toMatch(/^(allow|ask|deny)$/);
  });
});

describe('the sandbox', () => {
  const sandbox = { enabled: true, autoAllowBashIfSandboxed: true, excludedCommands: ['docker *'] };

  test.each([
    [{ command: 'make' }, { decision: 'allow', decidedBy: 'sandbox', sandboxed: true }],
    [{ command: 'make MODE=fast' }, { decision: 'ask', sandboxed: true }],
    [{ command: 'python3 -c "a += 1"' }, { decision: 'ask' }],
    [{ command: 'python3 -c "import a; b = 1"' }, { decision: 'allow' }],
    [{ command: 'N=$(ls | wc -l) && echo "$N files"' }, { decision: 'allow' }],
    [{ command: 'a=1 b=2; make' }, { decision: 'ask' }],
    [{ command: 'a=(1 2); make' }, { decision: 'ask' }],
    [{ command: 'no_proxy=a; make' }, { decision: 'ask' }],
    [{ command: 'env A=$X make' }, { decision: 'ask' }],
    [{ command: 'make A=1 <<EOF\na\nEOF' }, { decision: 'ask' }],
    [{ command: 'make; echo "---exit: $?"' }, { decision: 'allow' }],
    [{ command: 'ls | while read a; do make "x $a"; done' }, { decision: 'allow' }],
    [{ command: 'find "$(go env GOROOT)" -name a' }, { decision: 'ask' }],
    [{ command: 'docker build .' }, { decision: 'ask', sandboxed: false }],
    [
      { command: 'make', dangerouslyDisableSandbox: true },
      { decision: 'ask', sandboxed: false },
    ],
  ])('%j gives %j', (input, answer) => {
    expect(under({ sandbox }, '', { call: { tool: 'Bash', input } })).toMatchObject(answer);
  });

  test('an entry that reopens a managed denial is named with that denial', () => {
    const settings = {
      managed: { sandbox: { enabled: true, filesystem: { denyRead: ['/srv/secrets'] } } },
      user: { sandbox: { filesystem: { allowRead: ['/srv/secrets'] } } },
    };
    const [access] = evaluate({ kind: 'sandbox', settings, path: '/srv/secrets/a' }).access;
    expect(access).toMatchObject({
      decision: 'allow',
      entry: { scope: 'user' },
      reopens: { scope: 'managed' },
    });
  });

  test('a void file turns it off, and the answer gives that cause', () => {
    const answer = evaluate({
      kind: 'sandbox',
      settings: { project: '{"sandbox":{"enabled":true},}' },
      path: '/etc/a',
    });
    expect(answer).toMatchObject({ enabled: false, write: 'allow' });
    expect(answer.summary).toMatch(/ignore/);
  });

  test('a question with nothing to try is refused', () => {
    expect(evaluate({ kind: 'sandbox' }).error.message).toContain('`path` or a `host`');
  });
});

test.each([
  ['time A=1 make', 'ask'],
  ['time make', 'allow'],
  ['\\\nmake a', 'ask'],
  [' \\\nmake a', 'allow'],
  ['make $ a', 'ask'],
  [`make -m "$(cat <<'EOF'\na\n| mode "any" |\nEOF\n)"`, 'ask'],
  [`make -m "$(cat <<'EOF'\na\n| a/b "any" |\nEOF\n)"`, 'allow'],
  ["sed -i '' 's/a$/b/' src/app.ts", 'allow'],
  ["sed -i .bak '/a/d' src/app.ts", 'ask'],
])('under wildcard rules, %j gives %s', (command, decision) => {
  const permissions = { allow: ['Bash(time *)', 'Bash(make *)', 'Bash(sed *)'] };
  expect(under({ permissions }, command).decision).toBe(decision);
});

const marketplace = (source) => ({
  strictKnownMarketplaces: [{ source: 'settings', name: 'a', plugins: [{ name: 'a', source }] }],
});

test.each([
  [{ allowedMarketplaces: null }, 'deny'],
  [marketplace({ source: 'npm', package: '' }), 'deny'],
  [marketplace({ source: 'npm', package: 'a', registry: 'a' }), 'allow'],
  [{ hooks: hooksOf('PreToolUse', { type: 'mcp_tool', server: 'a', tool: 'a', onFailure: 7 }) }, 'deny'],
])('beside %j, a denied `ls` gives %s', (values, decision) => {
  expect(under({ ...values, permissions: { deny: ['Bash(ls)'] } }, 'ls').decision).toBe(decision);
});
