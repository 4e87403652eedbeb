import { expect, test } from 'vitest';
import { evaluate } from '#core';

const SETTINGS = '.claude/settings.json';
const sideOf = (files) => ({
  files: Object.fromEntries(
    Object.entries(files).map(([path, file]) => [
      path,
      typeof file === 'string' ? file : JSON.stringify(file),
    ]),
  ),
});
const compareFiles = (before, after, more = {}) =>
  evaluate({ kind: 'compare', before: sideOf(before), after: sideOf(after), ...more });
const compare = (before, after, more) => compareFiles({ [SETTINGS]: before }, { [SETTINGS]: after }, more);
const lines = ({ changes }) =>
  changes.map(({ direction, summary, example }) => `${direction}: ${summary} ${example ?? ''}`.trim());
const directions = ({ changes }) => changes.map(({ direction }) => direction);
const rules = (list, ...texts) => ({ permissions: { [list]: texts } });
const hooks = (event, matcher, handler) => ({
  hooks: { [event]: [{ matcher, hooks: [{ type: 'command', ...handler }] }] },
});

test.each([
  [
    'a widened allow',
    rules('allow', 'Bash(npm run test *)'),
    rules('allow', 'Bash(npm run *)'),
    '`npm run deploy`: Ask → Allow',
  ],
  [
    'a narrowed deny',
    rules('deny', 'Bash(git push *)'),
    rules('deny', 'Bash(git push --force *)'),
    '`git push`: Deny → Ask',
  ],
  [
    'a lost wildcard',
    rules('deny', 'Bash(acme ship *)'),
    rules('deny', 'Bash(acme ship)'),
    '`acme ship example`: Deny → Ask',
  ],
  [
    'an anchored path',
    rules('deny', 'Read(.env)'),
    rules('deny', 'Read(/.env)'),
    'Read of `/srv/app/packages/api/.env`: Deny → Allow',
  ],
  [
    'Write for Edit',
    rules('deny', 'Edit(db/**)'),
    rules('deny', 'Write(db/**)'),
    'Edit of `/srv/app/db/example.txt`: Deny → Ask',
  ],
  [
    'a path taken back',
    rules('deny', 'Read(*.pem)'),
    rules('deny', 'Read(*.pem)', 'Read(!a.pem)'),
    'Read of `/srv/app/a.pem`: Deny → Allow',
  ],
  [
    'deny to ask',
    rules('deny', 'mcp__db__drop'),
    rules('ask', 'mcp__db__drop'),
    '`mcp__db__drop`: Deny → Ask',
  ],
  [
    'a wider host',
    rules('allow', 'WebFetch(domain:a.acme.test)'),
    rules('allow', 'WebFetch(domain:*.acme.test)'),
    'WebFetch of `https://example.acme.test/`: Ask → Allow',
  ],
  [
    'a void file',
    rules('deny', 'Bash(rm *)', 'Read(.env)'),
    '{"permissions":{"deny":["Bash(rm *)","Read(.env)",]}}',
    '`rm -rf src`: Deny → Ask',
  ],
  [
    'a mode',
    {},
    { permissions: { defaultMode: 'acceptEdits' } },
    'Edit of `/srv/app/src/app.ts`: Ask → Allow',
  ],
  [
    'a directory',
    {},
    { permissions: { additionalDirectories: ['../lib'] } },
    'Read of `/srv/lib/example.txt`: Ask → Allow',
  ],
  [
    'an ask rule with nothing under it',
    rules('ask', 'Bash(acme *)'),
    {},
    '`acme example`, in `auto` mode: Ask → Classifier',
  ],
  [
    'the sandbox off',
    { sandbox: { enabled: true } },
    { sandbox: { enabled: false } },
    'A command writing `/home/dev/notes.md`: Deny → Allow',
  ],
  [
    'a host for the sandbox',
    { sandbox: { enabled: true } },
    { sandbox: { enabled: true, network: { allowedDomains: ['*.acme.test'] } } },
    'A command reaching `example.acme.test`: Ask → Allow',
  ],
  [
    'a bare rule, part of which is denied',
    rules('deny', 'WebFetch(domain:example.com)'),
    { permissions: { deny: ['WebFetch(domain:example.com)'], allow: ['WebFetch'] } },
    'WebFetch of `https://other.test/`: Ask → Allow',
  ],
  [
    'a name taken back from a folder',
    rules('deny', 'Read(docs/*)'),
    rules('deny', 'Read(docs/*)', 'Read(!*.md)'),
    'Read of `/srv/app/docs/example.md`: Deny → Allow',
  ],
  ['a rule for a wrapper', {}, rules('allow', 'Bash(nice -n *)'), '`nice -n 10 example`: Ask → Allow'],
  [
    'auto-allow where every command is allowed',
    { ...rules('allow', 'Bash'), sandbox: { enabled: true } },
    { ...rules('allow', 'Bash'), sandbox: { enabled: true, autoAllowBashIfSandboxed: true } },
    '`echo a > .git/config`: Ask → Allow',
  ],
])('%s is one loosening, with its example', (_, before, after, example) => {
  const looser = compare(before, after).changes.filter(({ direction }) => direction === 'looser');
  expect(looser.map((change) => change.example)).toEqual([example]);
  expect(directions(compare(after, before))).toContain('stricter');
});

test.each([
  ['the other spelling of a prefix', rules('allow', 'Bash(npm test:*)'), rules('allow', 'Bash(npm test *)')],
  ['a rule under a bare one', rules('allow', 'Bash'), rules('allow', 'Bash', 'Bash(npm test *)')],
  [
    'an allow rule under a deny rule',
    rules('deny', 'Bash(acme *)'),
    { permissions: { deny: ['Bash(acme *)'], allow: ['Bash(acme ship *)'] } },
  ],
  [
    'a folder inside another',
    rules('deny', 'Read(secrets/**)'),
    rules('deny', 'Read(secrets/**)', 'Read(secrets/prod/**)'),
  ],
  ['a directory inside the project', {}, { permissions: { additionalDirectories: ['./src'] } }],
  [
    'a reordered matcher',
    hooks('PreToolUse', 'Edit|Write', { command: 'a' }),
    hooks('PreToolUse', 'Write|Edit', { statusMessage: 'b', command: 'a' }),
  ],
  [
    'a covered host',
    ...[['*.acme.test'], ['a.acme.test', '*.acme.test']].map((allowedDomains) => ({
      sandbox: { enabled: true, network: { allowedDomains } },
    })),
  ],
])('%s is no change', (_, before, after) => {
  expect(lines(compare(before, after))).toEqual([]);
  expect(lines(compare(after, before))).toEqual([]);
});

test('a narrower allow rule is only stricter, though auto mode drops the broad one', () => {
  expect(
    directions(compare(rules('allow', 'Bash(python3 *)'), rules('allow', 'Bash(python3 -m pytest *)'))),
  ).toEqual(['stricter']);
});

test('a rule that moves between scopes is no change, unless its anchor moves too', () => {
  const moved = (text) =>
    evaluate({
      kind: 'compare',
      before: sideOf({ [SETTINGS]: rules('deny', text) }),
      after: { settings: { user: rules('deny', text) } },
    });
  expect(lines(moved('Bash(rm *)'))).toEqual([]);
  expect(directions(moved('Read(/secrets/**)'))).toEqual(['looser', 'stricter']);
});

const GUARD = hooks('PreToolUse', 'Bash|Edit', { command: '"$CLAUDE_PROJECT_DIR"/hooks/guard.sh' });

test.each([
  ['a new hook that can approve', {}, GUARD, 'looser', /now runs for `Bash` and `Edit`. It can approve/],
  ['a new hook at the prompt', {}, hooks('PermissionRequest', '', { command: 'a' }), 'looser', /can approve/],
  ['a removed guard', GUARD, {}, 'looser', /`guard.sh` no longer runs/],
  [
    'a narrowed matcher',
    GUARD,
    hooks('PreToolUse', 'Bash', GUARD.hooks.PreToolUse[0].hooks[0]),
    'looser',
    /no longer runs for `Edit`/,
  ],
  [
    'a guard made async',
    GUARD,
    hooks('PreToolUse', 'Bash|Edit', { ...GUARD.hooks.PreToolUse[0].hooks[0], async: true }),
    'looser',
    /may no longer refuse/,
  ],
  ['hooks turned off', GUARD, { ...GUARD, disableAllHooks: true }, 'looser', /no longer runs/],
  [
    'a hook that a model judges',
    {},
    hooks('PreToolUse', '', { type: 'prompt', prompt: 'Safe?' }),
    'stricter',
    /can only refuse/,
  ],
  ['a formatter', {}, hooks('PostToolUse', 'Edit', { command: 'prettier' }), 'other', /now runs/],
  [
    'a lifted lock',
    { permissions: { disableBypassPermissionsMode: 'disable' } },
    {},
    'looser',
    /no longer set/,
  ],
  ['a plugin', {}, { enabledPlugins: { 'a@b': true } }, 'looser', /a@b/],
  [
    'an exclusion',
    { sandbox: { enabled: true } },
    { sandbox: { enabled: true, excludedCommands: ['docker *'] } },
    'looser',
    /gains `docker \*`/,
  ],
  ['a list of all that is allowed, gone', { allowedHttpHookUrls: [] }, {}, 'looser', /no longer set/],
  [
    'a key that this scope ignores',
    {},
    { autoMode: { allow: ['Anything'] } },
    'other',
    /does nothing in project settings/,
  ],
  [
    'a mode that a project cannot choose',
    { permissions: { defaultMode: 'default' } },
    { permissions: { defaultMode: 'bypassPermissions' } },
    'other',
    /cannot choose/,
  ],
  [
    'the choice of default mode, gone',
    { permissions: { defaultMode: 'default' } },
    {},
    'looser',
    /starts in `auto` mode/,
  ],
  ['the model', {}, { model: 'opus' }, 'other', /is now `opus`/],
])('%s is listed without a call', (_, before, after, direction, summary) => {
  const [first] = compare(before, after).changes;
  expect(first).toMatchObject({ direction, summary: expect.stringMatching(summary) });
  expect(first.call).toBeUndefined();
});

test('a change to a guard’s script, or to a file that it names, is a changed hook', () => {
  const project = (files) => ({
    [SETTINGS]: GUARD,
    'hooks/guard.sh': 'grep -f blocked.txt',
    'hooks/blocked.txt': 'a',
    'hooks/other.sh': 'a',
    ...files,
  });
  const after = (files) => lines(compareFiles(project({}), project(files)));
  expect(after({ 'hooks/guard.sh': 'exit 0' })).toEqual([
    expect.stringMatching(/^looser: .*`guard.sh` has changed/),
  ]);
  expect(after({ 'hooks/blocked.txt': '' })).toHaveLength(1);
  expect(after({ 'hooks/other.sh': 'b' })).toEqual([]);
});

test('values of env, helpers and servers are never in an answer', () => {
  const answer = compareFiles(
    { [SETTINGS]: { env: { TEAM: 'old' } } },
    {
      [SETTINGS]: {
        env: { TEAM: 'hush1', ANTHROPIC_BASE_URL: 'hush2' },
        apiKeyHelper: 'hush3',
        someNewKey: 'hush4',
      },
      '.mcp.json': { mcpServers: { db: { command: 'hush5', env: { A: 'hush6' } } } },
    },
  );
  expect(directions(answer)).toEqual(['looser', 'looser', 'looser', 'other', 'other']);
  expect(JSON.stringify(answer)).not.toContain('hush');
});

test('what skills and subagents grant is compared by what it covers', () => {
  const file = (fields) => `---\nname: a\ndescription: b\n${fields}\n---\n`;
  const change = (path, before, after) =>
    directions(compareFiles({ [path]: file(before) }, { [path]: file(after) }));
  const [skill, agent] = ['.claude/skills/a/SKILL.md', '.claude/agents/a.md'];
  expect(change(skill, 'allowed-tools: Bash(git add *)', 'allowed-tools: Bash(git *)')).toEqual(['looser']);
  expect(
    change(skill, 'allowed-tools: Bash(git *)', 'allowed-tools: [Bash(git add *), "Bash(git:*)"]'),
  ).toEqual([]);
  expect(change(skill, 'disable-model-invocation: true', '')).toEqual(['looser']);
  expect(change(agent, 'tools: Read', '')).toEqual(['looser']);
  expect(change(agent, '', 'tools: Read')).toEqual(['stricter']);
  expect(change(agent, '', 'permissionMode: acceptEdits')).toEqual(['looser']);
});

test('each folder’s session, and a kept managed file, is compared on its own', () => {
  const { changes } = compareFiles(
    { 'ops/managed-settings.json': rules('deny', 'WebSearch') },
    { 'api/.claude/settings.json': rules('allow', 'Bash(make *)') },
  );
  expect(changes.map(({ direction, where }) => [direction, where])).toEqual([
    ['looser', 'api'],
    ['looser', 'ops/managed-settings.json'],
  ]);
});

test('one configuration on two releases differs as the evaluated verdicts do, and a history is counted', () => {
  const settings = { permissions: { defaultMode: 'default', deny: ['Bash(git push *)'] } };
  const history = [
    { tool: 'Bash', input: { command: 'pyright' }, times: 3 },
    { tool: 'Bash', input: { command: 'ls' }, times: 5 },
  ];
  const answer = evaluate({
    kind: 'compare',
    after: sideOf({ [SETTINGS]: settings }),
    beforeVersion: '2.1.251',
    history,
  });
  expect(answer.history.summary).toBe('After this upgrade, 3 of your 8 calls start to prompt.');
  expect(lines(answer).join('\n')).toMatch(/^stricter: .*`\/usr\/bin\/git push example`: Ask → Deny$/m);
  for (const { call, before, after } of answer.changes) {
    const on = (version) =>
      evaluate({ kind: 'permission', settings: { project: settings }, call, version }).decision;
    expect([on('2.1.251'), on(answer.version)]).toEqual([before, after]);
  }
});

test('what cannot be compared is refused or named', () => {
  const unread = evaluate({
    kind: 'compare',
    before: {},
    after: { unreadable: { [SETTINGS]: 'cannot be read (EACCES)' } },
  });
  expect(unread.error.message).toContain('cannot be read');
  const caveatOf = (before, after) => compareFiles(before, after).caveats[0].text;
  expect(caveatOf({ [SETTINGS]: '{' }, { [SETTINGS]: '{"a"' })).toContain('ignored on both sides');
  expect(caveatOf({ '.claude/hooks/a.sh': 'a', [SETTINGS]: {} }, { [SETTINGS]: {} })).toContain(
    '`.claude/hooks/a.sh`',
  );
  const many = rules('allow', ...Array.from({ length: 2001 }, (_, index) => `Bash(a${index})`));
  expect(compare({}, many).error.message).toContain('limit of 2,000');
  const { caveats } = compareFiles(
    { 'CLAUDE.md': 'a' },
    { 'CLAUDE.md': 'b', [SETTINGS]: rules('allow', 'Bash(ls)') },
  );
  expect(caveats.map(({ text }) => text).join()).toMatch(
    /No call was found .*`Bash\(ls\)`.*`CLAUDE.md`.*cannot rule out/,
  );
});
