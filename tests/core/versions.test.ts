import { expect, test } from 'vitest';
import { evaluate, KINDS, MEASURED_VERSIONS, versionRanges } from '#core';
import { onEveryRelease } from '#core/readers';
import { versionIn, whenOf } from '#core/versions';
import { Evidence, readCases } from '#src/claims/evidence.ts';

const bash = (command, permissions, more) => ({
  kind: 'permission',
  settings: { project: { permissions } },
  call: { tool: 'Bash', input: { command } },
  ...more,
});
const rangesOf = (question) =>
  versionRanges(KINDS[question.kind], question, evaluate(question)).map(
    (range) => `${range.result} ${whenOf(range)}`,
  );

test.each([
  [bash('git status # check', {}, { hostApp: true }), ['allow until 2.1.346', 'ask since 2.1.347']],
  [
    bash('npm run build', { allow: ['Bash(npm *)'], deny: ['Read(./**/build/**)', 'Read(build)'] }),
    ['allow until 2.1.258', 'deny on 2.1.259 only', 'allow since 2.1.260'],
  ],
  [
    bash('eval true; cat .env', { deny: ['Read(.env)'] }),
    [
      'ask until 2.1.267',
      'deny from 2.1.268 to 2.1.272',
      'ask from 2.1.273 to 2.1.308',
      'deny since 2.1.309',
    ],
  ],
])('an answer that depends on the release comes in ranges: %#', (question, ranges) => {
  expect(rangesOf(question)).toEqual(ranges);
});

test('a question is evaluated once for each behaviour that it touches', () => {
  const evaluations = (question) => {
    let count = 0;
    evaluate(question);
    onEveryRelease((version) => (count++, evaluate({ ...question, version })));
    return count;
  };
  expect(
    evaluations({ kind: 'schedule', cron: '0 9 * * *', createdAt: '2027-01-01T00:00:00Z' }),
  ).toBeLessThanOrEqual(4);
  expect(evaluations(bash('npm test', { allow: ['Bash(npm *)'] }))).toBeLessThanOrEqual(25);
});

test('skipping the releases that behave alike changes no result', () => {
  const files = new Evidence().caseFiles('2.1.358');
  const sample = files.flatMap((file) => readCases(file).filter((_, index) => index % 600 === 0));
  expect(new Set(sample.map(({ question }) => question.kind)).size).toBeGreaterThan(6);
  for (const { question } of sample) {
    const resultOn = (version) => KINDS[question.kind].result(evaluate({ ...question, version }));
    // The caches are warm from here on, which is when a row that is read could go unnoticed.
    const each = MEASURED_VERSIONS.map(resultOn);
    expect(onEveryRelease(resultOn), JSON.stringify(question)).toEqual(each);
  }
});

test.each([
  ['2.1.300 (Claude Code)\n', '2.1.300'],
  [' v2.1.300.', '2.1.300'],
  ['@anthropic-ai/claude-code@2.1.300', '2.1.300'],
  ['2.1', undefined],
  ['10.0.0.1', undefined],
])('the version in %j is %s', (text, version) => {
  expect(versionIn(text)).toBe(version);
});
