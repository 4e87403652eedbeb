import * as fc from 'fast-check';
import { afterEach, describe, expect, test } from 'vitest';
import { applyFix, evaluate, setRegexGuard } from '#core';
import { HOOK_EVENTS } from '../../../playground-core/catalog/hook-events.ts';
import { runs } from '../../runs.ts';

const bash = (command) => ({ tool: 'Bash', input: { command } });
const edit = { tool: 'Edit', input: { file_path: '/srv/app/src/a.ts' } };
const mcp = { tool: 'mcp__notes__get_item' };
const question = (fields) => ({ kind: 'matcher', event: 'PreToolUse', call: bash('git push'), ...fields });
const ask = (fields) => evaluate(question(fields));

describe('reading a matcher', () => {
  test.each([
    ['', 'all'],
    ['Edit, Write', 'list'],
    ['Edit.*', 'regex'],
    ['*.ts', 'invalid'],
  ])('%j is read as %s', (matcher, as) => expect(ask({ matcher }).reading.as).toBe(as));

  test.each([
    ['claude-opus-5[1m]', true],
    ['us.anthropic.claude-haiku-4-5-20251001-v1:0', false],
    ['claude-foo-9', true],
  ])('for a switch to %s, claude-opus-5 fires: %s', (value, fires) => {
    const event = 'PostModelSwitch';
    expect(evaluate({ kind: 'matcher', event, matcher: 'claude-opus-5', value }).fires).toBe(fires);
  });

  test('the values include the reader’s own names', () => {
    const { values } = ask({ matcher: 'mcp__notes__.*', ownValues: ['mcp__notes__add', 'mcp__wiki__add'] });
    expect(values.filter(({ matches }) => matches)).toEqual([{ value: 'mcp__notes__add', matches: true }]);
  });

  test('an expression is explained piece by piece', () => {
    const parts = ask({ matcher: '^(Edit|Web\\w+)?$' }).expression;
    expect(parts.map(({ depth, meaning }) => `${depth} ${meaning}`)).toEqual([
      '0 the start of the name',
      '0 a group, optional:',
      '1 the text `Edit`',
      '1 or',
      '1 the text `Web`',
      '1 a letter, digit or `_`, 1 or more times',
      '0 the end of the name',
    ]);
  });

  test('an invalid expression is located', () => {
    expect(ask({ matcher: 'Bash|*' }).diagnostics[0].span).toMatchObject({ line: 1, column: 6 });
  });

  test('an event that a version lacks never fires there', () => {
    expect(ask({ event: 'Interrupt', version: '2.1.251' }).fires).toBe(false);
    expect(ask({ event: 'Interrupt' }).fires).toBe(true);
  });
});

describe('mistakes', () => {
  test.each([
    [{ matcher: 'mcp__notes', call: mcp }, 'matcher-mcp-server', { matcher: 'mcp__notes__.*' }],
    [
      { matcher: 'Edit|mcp__notes__', call: mcp },
      'matcher-mcp-server',
      { matcher: '^(Edit|mcp__notes__.*)$' },
    ],
    [{ matcher: 'Bash(git *)' }, 'matcher-permission-syntax', { matcher: 'Bash', if: 'Bash(git *)' }],
    [{ matcher: 'Edit:.*\\.ts', call: edit }, 'matcher-permission-syntax', { if: 'Edit(*.ts)' }],
    [{ matcher: '(?i)bash' }, 'matcher-invalid', { matcher: 'Bash' }],
    [{ matcher: '(Bash|Edit' }, 'matcher-invalid', { matcher: 'Bash|Edit' }],
    [{ matcher: '*ash' }, 'matcher-invalid', { matcher: '.*ash' }],
    [{ matcher: 'Bash(git *' }, 'matcher-permission-syntax', { matcher: 'Bash', if: 'Bash(git *)' }],
    [{ matcher: 'Wrte|Edt', call: edit }, 'matcher-unknown-name', { matcher: 'Write|Edit' }],
    [{ matcher: 'mcp__*__get_item', call: mcp }, 'matcher-wildcard', { matcher: 'mcp__.*__get_item' }],
    [{ matcher: 'Edit', if: '*.ts', call: edit }, 'if-not-a-rule', { if: 'Edit(*.ts)' }],
    [{ if: 'Bsh(git *)' }, 'if-not-a-rule', { if: 'Bash(git *)' }],
    [{ matcher: '/Bash/' }, 'matcher-slashes', { matcher: 'Bash' }],
    [{ matcher: 'Edit Bash' }, 'matcher-separator', { matcher: 'Edit|Bash' }],
    [{ matcher: 'Bash, mcp__a__.*' }, 'matcher-separator', { matcher: 'Bash|mcp__a__.*' }],
    [{ matcher: 'bash' }, 'matcher-case', { matcher: 'Bash' }],
    [{ matcher: 'get_item', call: mcp }, 'matcher-unknown-name', { matcher: 'mcp__notes__get_item' }],
    [{ matcher: 'Edit.*', call: edit }, 'matcher-unanchored', { matcher: '^Edit.*$' }],
    [{ if: 'git *' }, 'if-not-a-rule', { if: 'Bash(git *)' }],
    [{ if: 'bash(git *)' }, 'if-not-a-rule', { if: 'Bash(git *)' }],
    [{ if: 'mcp__notes', call: mcp }, 'if-not-a-rule', { matcher: 'mcp__notes__.*', if: '' }],
  ])('%j is reported as %s, and its fix makes the hook fire', (fields, code, mended) => {
    const [diagnostic] = ask(fields).diagnostics;
    expect(diagnostic.code).toBe(code);
    const fixed = applyFix(question(fields), diagnostic.fix);
    expect(fixed).toMatchObject(mended);
    expect(evaluate(fixed).fires).toBe(true);
  });

  test.each([
    [{ matcher: 'Bash(git push *)|Write' }, 'matcher-permission-syntax'],
    [{ matcher: 'Bash(git *)', if: 'Bash(rm *)' }, 'matcher-permission-syntax'],
    [{ matcher: 'Bash(git|npm)' }, 'matcher-permission-syntax'],
    [{ matcher: 'Bash git' }, 'matcher-separator'],
    [{ matcher: '(' }, 'matcher-invalid'],
    [{ matcher: 'Web' }, 'matcher-unknown-name'],
    [{ matcher: '*.ts' }, 'matcher-file-pattern'],
    [{ event: 'Stop', matcher: 'Bash' }, 'matcher-ignored'],
    [{ event: 'Stop', if: 'Bash(git *)' }, 'if-without-call'],
    [{ if: 'Bash(git *)|Bash(npm *)' }, 'if-several-rules'],
    [{ if: 'Skill(deploy)' }, 'if-unsupported-tool'],
  ])('%j is reported as %s, and no one hook can say what it means', (fields, code) => {
    const [diagnostic] = ask(fields).diagnostics;
    expect([diagnostic.code, diagnostic.fix]).toEqual([code, undefined]);
  });

  test.each([
    ...[
      'Edit|Write|MultiEdit',
      'Task',
      '^Notebook',
      'mcp__.*',
      'mcp__.*__(read|write).*',
      'Task(Create|Update)',
    ],
    ...['Bash|mcp__github__.*', '.*', '^(Edit|Write)$', 'Web.{5,6}'],
  ])('%s raises no alarm', (matcher) => expect(ask({ matcher }).diagnostics).toEqual([]));
});

describe('limits', () => {
  afterEach(() => setRegexGuard((_, run) => run()));

  test('a pattern that the guard stops is reported as too slow, and the next is answered', () => {
    setRegexGuard((pattern, run) => (pattern === '(.*)*!' ? undefined : run()));
    expect(ask({ matcher: '(.*)*!' }).error).toMatchObject({ message: /too slow/, field: ['matcher'] });
    expect(ask({ matcher: 'Ba.h' }).fires).toBe(true);
  });

  test('deep nesting is refused', () => {
    expect(ask({ matcher: '('.repeat(5000) }).error.message).toContain('nested deeper');
  });
});

describe('a whole settings file', () => {
  const handler = (command, more) => ({ type: 'command', command, ...more });
  const groups = [
    { matcher: 'Bash', hooks: [handler('log'), handler('guard-rm', { if: 'Bash(rm *)' })] },
    { matcher: 'bash', hooks: [handler('guard-push')] },
  ];
  const file = (PreToolUse, more) => JSON.stringify({ hooks: { PreToolUse }, ...more }, null, 2);
  const inFiles = (settings) => question({ kind: 'hook-settings', settings });
  const firing = (asked) => evaluate(asked).hooks.flatMap(({ fires, action }) => (fires ? action : []));

  test('each handler is judged, and a fix edits the file', () => {
    const asked = inFiles({ project: file(groups) });
    expect(firing(asked)).toEqual(['log']);
    const [{ span, fix }] = evaluate(asked).diagnostics;
    expect(asked.settings.project.slice(span.start, span.end)).toBe('"bash"');
    expect(firing(applyFix(asked, fix))).toEqual(['log', 'guard-push']);
  });

  test('a rule moves from the matcher to each handler of its group', () => {
    const asked = inFiles({
      project: file([{ matcher: 'Bash(git *)', hooks: [handler('a'), handler('b')] }]),
    });
    const fixed = applyFix(asked, evaluate(asked).diagnostics[0].fix);
    expect(firing(fixed)).toEqual(['a', 'b']);
    expect(firing({ ...fixed, call: bash('ls') })).toEqual([]);
  });

  test('places stay right after an entry that Claude Code skips', () => {
    const project = JSON.stringify({ hooks: { PostToolUse: [{ hooks: 'log' }, groups[1]] } });
    const { span } = evaluate(inFiles({ project })).diagnostics.find(({ code }) => code === 'matcher-case');
    expect(project.slice(span.start, span.end)).toBe('"bash"');
  });

  test('a file that Claude Code ignores runs nothing, and the summary says so first', () => {
    const { hooks, summary } = evaluate(inFiles({ project: `// Hooks\n${file(groups)}` }));
    expect(hooks).toEqual([]);
    expect(summary).toMatch(/^Claude Code ignores the whole project settings file/);
  });

  test('a handler that is in two files runs once', () => {
    expect(firing(inFiles({ user: file(groups), project: file(groups) }))).toEqual(['log']);
  });

  test('local settings can undo the user’s `disableAllHooks`, and a project cannot', () => {
    const user = file(groups, { disableAllHooks: true });
    const undo = JSON.stringify({ disableAllHooks: false });
    expect(firing(inFiles({ user, local: undo }))).toEqual(['log']);
    expect(firing(inFiles({ user, project: undo }))).toEqual([]);
  });

  test('`disableAllHooks` spares managed hooks', () => {
    const managed = file([{ hooks: [handler('policy')] }]);
    expect(firing(inFiles({ managed, project: file(groups, { disableAllHooks: true }) }))).toEqual([
      'policy',
    ]);
  });
});

test('no matcher or filter makes the core throw, and every fix removes its mistake', async () => {
  const pieces = ['Bash', 'edit', 'mcp__', 'a', '.ts', ...'|,()[]*.^$\\/ :?{}+', '(?', 'git '];
  const text = fc.array(fc.constantFrom(...pieces), { maxLength: 7 }).map((parts) => parts.join(''));
  const call = fc.oneof(fc.constantFrom(edit, mcp), fc.string().map(bash));
  const event = fc.oneof(fc.constant('PreToolUse'), fc.constantFrom(...HOOK_EVENTS));
  await fc.assert(
    fc.property(fc.record({ event, matcher: text, if: text, call }), (fields) => {
      const { diagnostics } = ask(fields);
      for (const { code, fix } of diagnostics.filter((diagnostic) => diagnostic.fix)) {
        const after = evaluate(applyFix(question(fields), fix)).diagnostics;
        expect(after.map((diagnostic) => diagnostic.code)).not.toContain(code);
      }
    }),
    runs(500),
  );
});
