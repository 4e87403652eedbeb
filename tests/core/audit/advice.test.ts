import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { applyFix, evaluate, MEASURED_VERSIONS } from '#core';
import { MODES } from '../../../playground-core/permissions/question.ts';
import { call, RUNS, settingsText } from '../settings/arbitraries.ts';

const bash = (command) => ({ tool: 'Bash', input: { command } });
const read = (file_path) => ({ tool: 'Read', input: { file_path } });
const advise = (permissions, call, rest = {}) =>
  evaluate({ kind: 'permission-advice', settings: { project: { permissions } }, call, ...rest });
const changeTo = (wanted, ...args) => advise(...args).changes.find((change) => change.wanted === wanted);
const permissionsAfter = ({ fix }) => JSON.parse(fix.edits[0].value).permissions;

describe('near misses', () => {
  test.each([
    [{ allow: ['Bash(npm test)'] }, bash('npm test -- --watch'), /no wildcard/],
    [{ allow: ['Bash(npm run test *)'] }, bash('npm run test:unit'), /end at a space/],
    [{ deny: ['Bash(git push *)'] }, bash('git -C api push'), /`-C` comes before `push`/],
    [
      { deny: ['Read(/home/dev/.ssh/**)'] },
      read('/home/dev/.ssh/key'),
      /`\/srv\/app\/home\/dev\/\.ssh\/\*\*`/,
    ],
    [{ deny: ['Read(config/keys.json)'] }, read('/srv/app/api/config/keys.json'), /does not cover/],
    [
      { allow: ['WebFetch(domain:example.com)'] },
      { tool: 'WebFetch', input: { url: 'https://a.example.com/' } },
      /subdomains/,
    ],
    [{ allow: ['mcp__team-docs'] }, { tool: 'mcp__team_docs__find' }, /letter for letter/],
  ])('%j', (permissions, call, reason) => {
    expect(advise(permissions, call).nearMisses).toMatchObject([
      { reason: expect.stringMatching(reason), fix: {} },
    ]);
  });

  test('a rule that waits for trust is one', () => {
    expect(
      advise({ allow: ['Bash(make *)'] }, bash('make'), { trusted: false }).nearMisses[0].reason,
    ).toMatch(/not trusted/);
  });

  test('a rule that matches, or is about something else, is none', () => {
    expect(
      advise({ allow: ['Bash(npm test *)', 'Bash(npm run *)', 'Read(docs/**)'] }, bash('npm test'))
        .nearMisses,
    ).toEqual([]);
  });
});

describe('the narrowest change', () => {
  test('names only the part that prompts', () => {
    const change = changeTo(
      'allow',
      { allow: ['Bash(npm run *)'] },
      bash('npm run lint && make test | tail'),
    );
    expect(permissionsAfter(change).allow).toEqual(['Bash(npm run *)', 'Bash(make test)']);
  });

  test('mends a miswritten rule before it adds one', () => {
    const change = changeTo('deny', { deny: ['Read(/etc/**)'] }, read('/etc/hosts'));
    expect(permissionsAfter(change).deny).toEqual(['Read(//etc/**)']);
  });

  test('says so when a rule has to go', () => {
    const change = changeTo('allow', { deny: ['Bash(make *)'] }, bash('make test'));
    expect(permissionsAfter(change)).toEqual({ deny: [], allow: ['Bash(make test)'] });
    expect(change.note).toMatch(/every other call/);
  });

  test('never turns a glob in the command into an allow wildcard', () => {
    expect(changeTo('allow', {}, bash('make *'))).not.toHaveProperty('fix');
  });

  test('gives the reason when no rule can help', () => {
    const change = changeTo('allow', {}, { tool: 'Write', input: { file_path: '/srv/app/.git/config' } });
    expect(change).toEqual({ wanted: 'allow', note: expect.stringMatching(/protected/) });
  });
});

describe('properties', () => {
  const question = fc.record(
    {
      settings: fc.record(
        { project: settingsText, user: settingsText, managed: settingsText },
        { requiredKeys: ['project'] },
      ),
      call,
      mode: fc.constantFrom(...MODES),
      trusted: fc.boolean(),
      version: fc.constantFrom(...MEASURED_VERSIONS),
      disallowedTools: fc.subarray(['Bash(git *)', 'Read']),
    },
    { requiredKeys: ['settings', 'call'] },
  );
  const decisionOn = (asked) => evaluate({ ...asked, kind: 'permission' }).decision;

  test('every offered change and mode gives the verdict that it promises', async () => {
    let offered = 0;
    await fc.assert(
      fc.property(question, (asked) => {
        const { changes, nearMisses, modes } = evaluate({ ...asked, kind: 'permission-advice' });
        for (const { wanted, fix } of [
          ...changes,
          ...nearMisses.map(({ rule, fix }) => ({ wanted: rule.list, fix })),
        ]) {
          if (fix) expect(decisionOn(applyFix(asked, fix))).toBe(wanted);
          offered += Number(Boolean(fix));
        }
        for (const { mode, decision } of modes) expect(decisionOn({ ...asked, mode })).toBe(decision);
      }),
      RUNS,
    );
    expect(offered).toBeGreaterThan(RUNS.numRuns / 2);
  });

  test('the fix for a gap denies every spelling that it lists', async () => {
    await fc.assert(
      fc.property(question, (asked) => {
        for (const { spellings, fix } of evaluate({ ...asked, kind: 'audit' }).gaps) {
          for (const { command } of fix ? spellings : []) {
            expect(decisionOn({ ...applyFix(asked, fix), call: bash(command) })).toBe('deny');
          }
        }
      }),
      RUNS,
    );
  });

  test('removing a rule that is called pointless changes no verdict', async () => {
    await fc.assert(
      fc.property(question, (asked) => {
        for (const { code, fix } of evaluate({ ...asked, kind: 'audit' }).diagnostics) {
          if (!['duplicate-rule', 'redundant-rule'].includes(code)) continue;
          expect(decisionOn(applyFix(asked, fix))).toBe(decisionOn(asked));
        }
      }),
      RUNS,
    );
  });
});
