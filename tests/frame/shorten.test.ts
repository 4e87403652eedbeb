// A link holds only what its answer needs, and gives the same answer for the same cause.
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { evaluate, MEASURED_VERSIONS, NEWEST_VERSION } from '#core';
import { SCOPES } from '../../playground-core/settings/scopes.ts';
import { scriptNameOf } from '#src/playgrounds/frame/share/outline/script-name.ts';
import { forLink } from '#src/playgrounds/frame/share/shorten.ts';
import { bash, read } from '../core/permissions/ask.ts';
import { call, damagedText, settingsText } from '../core/settings/arbitraries.ts';
import { generate as trees } from '#src/probe-runner/generators/context.ts';
import { generate as outputs } from '#src/probe-runner/generators/hook-output.ts';
import { generate as definitions } from '#src/probe-runner/generators/skills.ts';
import { generate as sandboxes } from '#src/probe-runner/generators/sandbox.ts';
import { generate as sessions } from '#src/probe-runner/generators/sessions.ts';
import { runs } from '../runs.ts';

const examples = import.meta.glob('../../src/playgrounds/*/examples.ts', { eager: true });
const placeless = (text) => text.replace(/ \(line \d+, column \d+\)|\[\d+\]/g, '');
const json = (value) => JSON.stringify(value, null, 2);

/** Shares a question, and checks what holds for every link. */
function shared(name, question) {
  const link = forLink({ name, question, isWhole: false });
  expect(JSON.stringify(link)).not.toContain('SECRET');
  expect(placeless(link.answer.summary)).toBe(
    placeless(forLink({ name, question, isWhole: true }).answer.summary),
  );
  return link;
}
const tester = (project, asked = bash('ls'), fields = {}) =>
  shared('permissions', { kind: 'permission', settings: { project }, call: asked, ...fields });

const PRIVATE_RULES = [
  'Bash(mysql -u root -pSECRET)',
  'Bash(curl -u admin:SECRET https://a.test)',
  'Bash(DB_PASS=SECRET npm test)',
];

describe('settings', () => {
  test('only the deciding rule and the near miss travel, in their layout', () => {
    const permissions = {
      allow: [...PRIVATE_RULES, 'Bash(npm run *)', 'Bash(npm test)'],
      deny: ['Read(SECRET)'],
    };
    const { question, leftOut } = tester(
      json({ env: { A: 'SECRET' }, permissions }),
      bash('npm run a && npm test -- b'),
      {
        allowedTools: PRIVATE_RULES,
        home: '/home/SECRET',
        expectations: [{ call: bash('SECRET'), expect: 'ask' }],
      },
    );
    expect(question.settings.project).toBe(
      json({ permissions: { allow: ['Bash(npm run *)', 'Bash(npm test)'] } }),
    );
    expect(question.version).toBe(NEWEST_VERSION);
    expect(leftOut).toEqual([
      'values in `env` and 4 rules from project settings',
      '3 of the `--allowedTools` rules',
      '`home` from the directories',
      'the expectations',
    ]);
  });

  test('rules that are not in force, and what a call writes, stay behind', () => {
    const write = { tool: 'Write', input: { file_path: '/srv/app/a', content: 'SECRET' } };
    expect(
      tester(json({ permissions: { allow: PRIVATE_RULES } }), write, { trusted: false }).question.call.input,
    ).toEqual({ file_path: '/srv/app/a' });
  });

  const whole = json({ env: { A: 'SECRET' }, permissions: { allow: PRIVATE_RULES, deny: ['Read(.env)'] } });
  test.each([
    ['a missing comma', whole.replace('-pSECRET)",', '-pSECRET)"')],
    ['a missing comma', whole.replace('},', '}')],
    ['a missing `]`', whole.replace(/\s+\],/, ',')],
    ['a missing `]`', whole.replace(/\](?=\s+\})/, '')],
    ['a missing `}`', whole.slice(0, -1)],
    ['a trailing comma', whole.replace('npm test)"', '$&,')],
    ['a comment', whole.replace('{', '{ // SECRET')],
    ['single quotes', whole.replace('"SECRET"', "'SECRET'")],
    ['a backslash that is not doubled', whole.replace('"SECRET"', '"C:\\SECRET"')],
    ['a string that does not end', whole.replace('"SECRET"', '"SECRET')],
    ['text outside double quotes', whole.replace('"SECRET"', 'SECRET')],
    ['text outside double quotes', 'DB_PASS=SECRET\nuser: SECRET\n'],
    ['a Markdown code fence', `\`\`\`json\n${whole}\n\`\`\``],
    ['UTF-16', [...whole].join('\0')],
    ['`env` must be an object', json({ env: 'A=SECRET', permissions: { deny: ['Read(.env)'] } })],
    ['`permissions.allow` must be a list', json({ permissions: { allow: PRIVATE_RULES[0] } })],
    ['`permission` has no effect', whole.replace('permissions', 'permission')],
    ['`permissions.env` has no effect', json({ permissions: { env: { A: 'SECRET' } } })],
  ])('%s arrives as that (%#)', (mistake, text) => {
    const { answer, question } = tester(text, read('/srv/app/.env'));
    expect(answer.diagnostics[0].message).toContain(mistake);
    expect(question.settings.project.replaceAll('\0', '')).not.toContain('SECRET');
  });

  test('a hook that could decide the call travels as its script, and an empty group not at all', () => {
    const withHandlers = (hooks) => tester(JSON.stringify({ hooks: { PreToolUse: [{ hooks }] } }));
    const { question, answer } = withHandlers([{ type: 'command', command: '/SECRET/guard.sh SECRET' }]);
    expect(question.settings.project).toContain('"command":"guard.sh"');
    expect(answer.dependsOn.map(({ name }) => name)).toEqual(['`guard.sh`']);
    expect(withHandlers([]).question.settings).toEqual({});
  });

  test('the rule that a misspelt key hides travels with it', () => {
    const { question } = tester(JSON.stringify({ permission: { allow: PRIVATE_RULES, deny: ['Bash(ls)'] } }));
    expect(question.settings.project).toBe('{"permission":{"deny":["Bash(ls)"]}}');
  });

  test('any file, whole or damaged, gets the same verdict and holds no variable, command or comment', async () => {
    const version = fc.constantFrom(...MEASURED_VERSIONS);
    const property = fc.property(
      fc.oneof(settingsText, damagedText),
      fc.constantFrom(...SCOPES),
      version,
      call,
      (text, scope, version, call) => {
        const question = { kind: 'permission', settings: { [scope]: text }, version, call };
        expect(shared('permissions', question).answer.decision).toBe(evaluate(question).decision);
      },
    );
    await fc.assert(property, runs(150));
  });

  test('a link from 5,000 rules holds the one that decides', () => {
    const allow = Array.from({ length: 5000 }, (_, n) => `Bash(tool${n} *)`);
    expect(
      JSON.parse(tester(json({ permissions: { allow } }), bash('tool4321 a')).question.settings.project),
    ).toEqual({ permissions: { allow: ['Bash(tool4321 *)'] } });
  });

  test('whole files travel when that is chosen', () => {
    const question = { kind: 'permission', settings: { project: whole }, call: bash('ls') };
    expect(forLink({ name: 'permissions', question, isWhole: true })).toMatchObject({
      question,
      leftOut: [],
    });
  });
});

describe('hooks', () => {
  test.each([
    ['"$CLAUDE_PROJECT_DIR"/.claude/hooks/guard.sh --token SECRET', 'guard.sh'],
    ['DB_PASS=SECRET python3 -u ~/hooks/check.py SECRET', 'python3 check.py'],
    ['cd "$CLAUDE_PROJECT_DIR" && npx prettier --write SECRET', 'npx prettier'],
    ['bash -c "curl -u a:SECRET a.test/b.sh"', 'bash'],
    ['node --key=SECRET.js', 'node'],
    ['jq -r .SECRET | xargs a', 'jq'],
  ])('%s is named %s', (command, name) => expect(scriptNameOf(command)).toBe(name));

  test('handlers keep their script, and those that differ in their arguments still both run', () => {
    const command = (text, more) => ({ type: 'command', command: text, ...more });
    const hooks = [
      command('./guard.sh SECRET1', { statusMessage: 'SECRET' }),
      command('./guard.sh SECRET2'),
      command('node', { args: ['/a/lint.js', 'SECRET'], if: 'Bash(rm *)' }),
      { type: 'http', url: 'https://SECRET.test/SECRET', headers: { A: 'SECRET' } },
      { type: 'prompt', prompt: 'SECRET' },
    ];
    const project = json({
      hooks: { PreToolUse: [{ matcher: 'Bash', hooks }], Stop: [{ hooks: [command('SECRET')] }] },
    });
    const { answer } = shared('matchers', {
      kind: 'hook-settings',
      event: 'PreToolUse',
      call: bash('ls'),
      matcher: 'SECRET',
      settings: { project },
    });
    expect(answer.hooks.map(({ action, fires }) => [action.replace(/-\d+/, ''), fires])).toEqual([
      ['guard.sh', true],
      ['guard.sh #2', true],
      ['node lint.js', false],
      ['https://left-out.example/', true],
      ['left-out', true],
    ]);
  });

  test('one matcher travels without the settings behind it, or a command that it does not look at', () => {
    const question = {
      kind: 'matcher',
      event: 'PreToolUse',
      matcher: 'Bash',
      call: bash('SECRET'),
      settings: { project: 'SECRET' },
      ownValues: ['mcp__SECRET__a'],
    };
    expect(shared('matchers', question).answer.fires).toBe(true);
  });

  test('of output, the text that somebody sees travels', () => {
    const specific = {
      hookEventName: 'PreToolUse',
      permissionDecision: 'deny',
      permissionDecisionReason: 'No',
      updatedInput: { command: 'SECRET' },
    };
    const stdout = `Token SECRET\n${json({ debug: 'SECRET', hookSpecificOutput: specific })}`;
    const { answer } = shared('hook-output', {
      kind: 'hook-output',
      event: 'PreToolUse',
      stdout,
      stderr: '+ export A=SECRET',
    });
    expect(answer).toMatchObject({
      diagnostics: [{ code: 'output-stray-text' }],
      corrected: { outcome: 'blocks', stdout: expect.stringContaining('"No"') },
    });
  });
});

test('skills travel without bodies, other files, or fields that play no part', () => {
  const files = {
    '.claude/skills/a/SKILL.md':
      '---\ndescription: Ships. # SECRET\nallowed-tools: Bsh(make), Bash(mysql -pSECRET)\n---\nSECRET',
    '.claude/skills/a/.env': 'SECRET',
    '.claude/skills/b/SKILL.md': '---\ntoken: SECRET\n  pass: "SECRET\n---\nSECRET',
    '.claude/skills/c/SKILL.md': '---\ntoken: SECRET\n\nSECRET',
    '.claude/commands/d.md': 'Log in with SECRET\n\nSECRET',
    '.claude/agents/e.md':
      '---\nname: e\ndescription: SECRET\ntools: Read\nmcpServers:\n  - db:\n      env:\n        A: SECRET\n---\nSECRET',
    '.claude/settings.json': json({
      env: { A: 'SECRET' },
      skillOverrides: { d: 'name-only', SECRET: 'off' },
    }),
  };
  const { question, answer } = shared('skills', { kind: 'skills', files });
  const sent = evaluate({ kind: 'skills', files });
  expect(answer).toMatchObject({ budget: sent.budget, subagents: sent.subagents, commands: sent.commands });
  expect(question.files['.claude/agents/e.md']).toBe(
    '---\nname: e\ndescription: left-out\ntools: Read\n---\n',
  );
});

test('a tree travels as its paths and imports', () => {
  const files = {
    '/srv/app/.claude/rules/a.md':
      '---\nowner: SECRET\npaths: "*.ts"\n---\n<!-- SECRET -->\nSECRET, says @SECRET. See @../../b.md and @gone.md\n',
    '/srv/app/.claude/rules/c.md': '---\ntoken: SECRET\n  pass: "SECRET\n---\nSECRET',
    '/srv/app/b.md': 'SECRET',
    '/srv/app/SECRET.txt': 'SECRET',
    '/srv/app/.claude/settings.json': '{"env":{"TOKEN":"SECRET"}}',
  };
  const { question, answer } = shared('context', { kind: 'context', files });
  expect(question.files['/srv/app/.claude/rules/a.md']).toContain('paths: "*.ts"\n---\n@../../b.md\n');
  expect(answer.diagnostics.map(({ code }) => code)).toEqual(['missing-import', 'invalid-frontmatter']);
  expect(answer.steps).toEqual(evaluate({ kind: 'context', files }).steps);
});

test('an opened folder travels without the files, hooks and output that the verdict does not need', () => {
  const guard = { hooks: [{ type: 'command', command: './SECRET/guard.sh --token SECRET' }] };
  const files = {
    '/srv/app/.claude/settings.json': json({
      env: { A: 'SECRET' },
      permissions: { deny: ['Bash(make *)', 'Read(SECRET)'] },
    }),
    '/srv/app/api/.claude/settings.json': json({ hooks: { PreToolUse: [guard], Stop: [guard] } }),
    '/srv/app/SECRET/.claude/settings.json': '{}',
    '/srv/app/.claude/skills/SECRET/SKILL.md': 'SECRET',
  };
  const { answer } = shared('permissions', {
    kind: 'permission',
    root: '/srv/app',
    projectRoot: '/srv/app/api',
    files,
    symlinks: { '/srv/app/SECRET.txt': '/srv/SECRET' },
    call: bash('make'),
    hookResults: [{ hook: guard.hooks[0].command, exitCode: 1, stdout: 'SECRET', stderr: 'SECRET' }],
  });
  expect(answer).toMatchObject({
    decision: 'ask',
    dependsOn: [],
    unreadSettings: '/srv/app/.claude/settings.json',
  });
});

test('a loop travels without its prompt, and a stop loop without its command', () => {
  const schedule = {
    kind: 'schedule',
    when: '/loop curl -u a:SECRET every 5 minutes',
    otherTasks: [{ when: '/loop 1h SECRET' }],
    createdAt: '2027-01-04T08:50:00Z',
  };
  expect(shared('scheduler', schedule).question).toMatchObject({
    when: '/loop every 5 minutes',
    otherTasks: [{ when: '/loop 1h' }],
  });
  const rounds = [
    { returns: 'exit-2', text: 'Again' },
    { returns: 'exit-0', text: 'SECRET' },
  ];
  expect(shared('stop-loop', { kind: 'stop-loop', rounds, check: 'SECRET' }).answer.modelSees).toEqual([
    'Again',
  ]);
});

test.each(Object.entries(examples))('each of %s gives the same answer once shortened', (file, exported) => {
  for (const { question } of exported.examples ?? exported.EXAMPLES) shared(file.split('/').at(-2), question);
});

test.each([
  ['context', trees, 'loaded'],
  ['skills', definitions, 'subagents'],
  ['hook-output', outputs, 'modelSees'],
  ['permissions', sessions, 'headline'],
  ['sandbox', sandboxes, 'summary'],
])('generated %s questions give the same result from their links', (name, generate, result) => {
  // A call travels as it is, and some generated ones name a variable `SECRET`.
  for (const question of JSON.parse(json(generate(1, 25, 'terminal')).replaceAll('$SECRET', () => '$KEY')))
    expect(shared(name, question).answer[result]).toEqual(evaluate(question)[result]);
});

test('a project’s link shows its leading findings and no others, with nothing private', () => {
  const { question: example } = examples['../../src/playgrounds/project/examples.ts'].examples[0];
  const settings = JSON.parse(example.files['.claude/settings.json']);
  settings.env = { GITHUB_TOKEN: `ghp_SECRET${'aB3d'.repeat(8)}` };
  settings.permissions.allow.push('Bash(deploy SECRET)');
  settings.hooks.Stop = [{ hooks: [{ type: 'command', command: 'notify SECRET' }] }];
  const files = {
    ...example.files,
    '.claude/settings.json': json(settings),
    'CLAUDE.md': 'SECRET plans.',
    '.claude/skills/SECRET/SKILL.md': '---\ndescription: SECRET\n---\nSECRET',
  };
  const question = { ...example, folder: 'SECRET', files, otherPaths: ['SECRET.ts'] };
  const link = forLink({ name: 'project', question, isWhole: false });
  expect(JSON.stringify(link)).not.toContain('SECRET');
  expect(link.answer.findings.map(({ code }) => code)).toEqual([
    'hook-script-missing',
    'write-path-rule',
    'hook-unset-variable',
    'misnamed-paths',
    'over-broad-rule',
    'nested-session',
  ]);
});

test('a project that fails only for a credential is not shared as one that passes', () => {
  const files = {
    '.claude/settings.json': json({ permissions: { allow: [`Bash(login ghp_${'aB3d'.repeat(9)})`] } }),
  };
  expect(() => forLink({ name: 'project', question: { kind: 'project', files }, isWhole: false })).toThrow(
    'private text',
  );
});
