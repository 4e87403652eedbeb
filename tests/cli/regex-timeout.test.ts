import { expect, test, vi } from 'vitest';
import { evaluate, LIMITS, setRegexGuard } from '#core';
import { regexTimeout } from '#src/cli/regex-timeout.ts';

test('time spent paused does not count against a regular expression', () => {
  let runs = 0;
  const pausedAtFirst = () => {
    if (runs++ === 0)
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 4 * LIMITS.regexMilliseconds);
    return [true];
  };
  expect([regexTimeout('a', pausedAtFirst), runs > 1]).toEqual([[true], true]);
});

test('ordinary matchers are never timed, however many there are, and a nested repeat is', ({
  onTestFinished,
}) => {
  const guard = vi.fn((_, run) => run());
  setRegexGuard(guard);
  onTestFinished(() => setRegexGuard((_, run) => run()));
  const ask = (matchers) => {
    const PreToolUse = matchers.map((matcher, n) => ({
      matcher,
      hooks: [{ type: 'command', command: `g${n}` }],
    }));
    return evaluate({
      kind: 'hook-settings',
      event: 'PreToolUse',
      value: 'mcp__s2__x',
      settings: { project: { hooks: { PreToolUse } } },
    });
  };
  const { hooks } = ask(Array.from({ length: 10_000 }, (_, n) => `mcp__s${n}__.*`));
  expect(hooks.filter(({ fires }) => fires)).toMatchObject([{ matcher: 'mcp__s2__.*' }]);
  expect(guard).not.toHaveBeenCalled();
  ask(['(a+)+b']);
  expect(guard).toHaveBeenCalled();
});

test('an exclude pattern made to backtrack is refused by name', ({ onTestFinished }) => {
  setRegexGuard(regexTimeout);
  onTestFinished(() => setRegexGuard((_, run) => run()));
  const cwd = `/srv/app/${'a'.repeat(200)}`;
  const ask = (pattern) =>
    evaluate({
      kind: 'context',
      cwd,
      files: {
        [`${cwd}/CLAUDE.md`]: 'Be brief.',
        '/home/dev/.claude/settings.json': JSON.stringify({ claudeMdExcludes: [pattern] }),
      },
    });
  expect(ask(`**/${'*a'.repeat(30)}b/*`).error.message).toMatch(/`\*\*\/\*a.*too slow/);
  expect(ask('**/+(a)/CLAUDE.md').loaded).toEqual([]);
});
