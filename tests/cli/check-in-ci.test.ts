import fs from 'node:fs';
import path from 'node:path';
import sarifSchema from '@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json' with { type: 'json' };
import Ajv from 'ajv';
import draft4 from 'ajv/lib/refs/json-schema-draft-04.json' with { type: 'json' };
import { expect, test } from 'vitest';
import { bash, hooks, textsOf } from '../core/review/review.ts';
import { scratchFolder } from '../scratch.ts';
import { check, EXPECTATIONS, SETTINGS } from './project.ts';

const project = (tree) => scratchFolder(textsOf(tree));
const expecting = (...expectations) => ({ format: 1, session: { mode: 'default' }, expectations });
const FLAWED = {
  [`my app, 100%/${SETTINGS}`]: {
    permissions: { deny: ['Write([a]/**)', 'Write(b/**)'] },
    ...hooks('~/guard.sh'),
  },
  'CLAUDE.md': '@gone.md',
  '.claude/touchstone.json': {
    format: 1,
    silence: [{ code: 'missing-import', file: 'CLAUDE.md', reason: 'Generated' }],
  },
};

test('SARIF is valid by its schema, and has repeats, silences and caveats', () => {
  const { status, stdout } = check(project(FLAWED), '--format', 'sarif');
  const log = JSON.parse(stdout);
  const isValid = new Ajv({ format: 'full', schemaId: 'id', meta: draft4 }).compile(sarifSchema);
  expect([isValid(log), isValid.errors, status]).toEqual([true, null, 1]);
  expect(isValid({ ...log, runs: [{ results: [] }] })).toBe(false);
  expect(log.runs[0]).toMatchObject({
    invocations: [{ toolExecutionNotifications: [{ level: 'note' }] }],
    results: [
      {
        locations: [{ physicalLocation: { artifactLocation: { uri: `my%20app%2C%20100%25/${SETTINGS}` } } }],
        relatedLocations: [{ id: 0 }],
      },
      { ruleId: 'missing-import', suppressions: [{ justification: 'Generated' }] },
    ],
  });
});

test('annotations escape what GitHub would take for syntax', () => {
  const [first, second] = check(project(FLAWED), '--format', 'github').stdout.split('\n');
  expect(first).toMatch(
    /^::warning file=my app%2C 100%25\/\.claude\/settings\.json,line=4,col=7,title=write-path-rule::.*%0Afix: /,
  );
  expect(second).toMatch(/^::notice title=caveat::Hook scripts outside/);
});

test('each release that is named is checked, whichever comes last', () => {
  const root = project({ [SETTINGS]: hooks('guard', { onFailure: 'block' }) });
  const report = JSON.parse(
    check(root, '--json', '--claude-version', '2.1.251', '--claude-version', '2.1.358').stdout,
  );
  expect(report).toMatchObject({
    passed: false,
    versions: ['2.1.251', '2.1.358'],
    findings: [{ code: 'ignored-key', versions: ['2.1.251'] }],
  });
});

test('--fix writes the safe fixes inside the project, shows them masked, and reports what is left', () => {
  const settings = '{"env":{"KEY":"SECRET1"},"permissions":{"allow":["Write(a/**)"],"deny":["Write(b/**)"]}}';
  const outside = '{"permissions":{"deny":["read(.env)"]}}';
  const misnamed = '---\nglobs: "*.ts"\n---\nCafé.';
  const top = scratchFolder({
    [`app/${SETTINGS}`]: settings,
    'app/.claude/rules/latin.md': Buffer.from(misnamed, 'latin1'),
    'outside.json': outside,
  });
  fs.symlinkSync('../../outside.json', path.join(top, 'app/.claude/settings.local.json'));
  const { status, stdout } = check(top, 'app', '--fix');
  const textOf = (name, encoding = 'utf8') => fs.readFileSync(path.join(top, name), encoding);
  expect(textOf(`app/${SETTINGS}`)).toBe(settings.replace('Write(b', 'Edit(b'));
  expect([textOf('outside.json'), textOf('app/.claude/rules/latin.md', 'latin1')]).toEqual([
    outside,
    misnamed,
  ]);
  expect(stdout).toMatch(/^\+\{"env":\{"KEY":"\*\*\*"\}.*Edit\(b/m);
  expect(stdout).toContain('by hand: it could loosen something');
  expect(status).toBe(1);
});

test('--run-hooks gives a guard its input and variables, and uses what it answers', () => {
  const guard = `import fs from 'node:fs';
    const { tool_input: { command, file_path }, cwd } = JSON.parse(fs.readFileSync(0, 'utf8'));
    const { CLAUDE_PROJECT_DIR, BANNED } = process.env;
    const isLock = file_path === CLAUDE_PROJECT_DIR + '/yarn.lock' && fs.existsSync(file_path) && cwd === process.cwd();
    process.exit(isLock || command?.includes(BANNED) ? 2 : 0);`;
  const root = project({
    'my app/guard.mjs': guard,
    'my app/yarn.lock': '',
    [`my app/${SETTINGS}`]: {
      env: { BANNED: 'publish' },
      ...hooks(`"${process.execPath}" "$CLAUDE_PROJECT_DIR"/guard.mjs`),
    },
    [`my app/${EXPECTATIONS}`]: expecting(
      { call: bash('npm publish'), expect: 'deny' },
      { call: { tool: 'Edit', input: { file_path: 'yarn.lock' } }, expect: 'deny' },
      { call: bash('npm test'), expect: 'ask' },
    ),
  });
  expect(check(root, 'my app')).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('[expectation-unproven]'),
  });
  expect(check(root, 'my app', '--run-hooks')).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('3 expectations'),
  });
});

test('--run-hooks ends a hook at its timeout, and leaves a user’s hooks alone', () => {
  const root = project({
    [SETTINGS]: hooks('sleep 600; exit 2', { timeout: 0.2 }),
    'user.json': hooks('touch ran'),
    [EXPECTATIONS]: expecting({ call: bash('npm publish'), expect: 'deny' }),
  });
  const { status, stdout } = check(root, '--run-hooks', '--user', 'user.json');
  expect([status, fs.existsSync(path.join(root, 'ran'))]).toEqual([1, false]);
  expect(stdout).toContain('outlasted its timeout');
});

test('a rule that is linked from a neighbouring folder is outside the project, whatever that is called', () => {
  const top = scratchFolder({ 'app/style.md': 'Be brief.', 'web/.claude/rules/own.md': 'Be kind.' });
  fs.symlinkSync('../../../app/style.md', path.join(top, 'web/.claude/rules/style.md'));
  expect(check(top, 'web').stdout).toMatch(
    /^web\/.claude\/rules\/style.md:1:1: warning: .* outside the project/,
  );
});
