import { describe, expect, test } from 'vitest';
import { changesOf, readCatalog } from '#src/claims/catalog.ts';
import { citationOf } from '#src/claims/describe.ts';
import { misses } from '#src/claims/expectation.ts';
import { parseAddress } from '#src/site/address.ts';
import { changedClaims } from '#src/probe-runner/report.ts';
import { scratchFolder } from '../scratch.ts';

const claim = { id: 'rule', statement: 'The rule denies the call.' };
const measured = { ...claim, expect: { run: { decision: 'deny' } } };
const docs = { url: 'https://code.claude.com/docs/en/permissions', date: '2026-08-22' };

/** The catalog of a project with these claims, whose one probe saw a decision on each version. */
function catalogOf(claims, decisions = {}) {
  const recordings = Object.entries(decisions).map(([version, decision]) => [
    `content/evidence/${version}/probes/${decision ? 'rule' : 'other'}.json`,
    JSON.stringify({
      probe: 'rule',
      version,
      date: '2026-01-01',
      input: { runs: {} },
      observed: { run: { decision } },
    }),
  ]);
  return readCatalog(
    scratchFolder({ 'content/claims/topic.yaml': JSON.stringify(claims), ...Object.fromEntries(recordings) }),
  );
}

test.each([
  ['measured', measured],
  ['documented', { ...claim, docs, whyUnprobed: 'It needs a cloud account.' }],
  ['unconfirmed', { ...claim, wouldSettle: 'A run on another system.' }],
])('computes the mark %s', (mark, source) => {
  expect(catalogOf([source], { '1.0.0': 'deny' })).toMatchObject({ claims: [{ mark }], problems: [] });
});

test.each([
  ['a typed mark', [{ ...measured, mark: 'measured' }], { '1.0.0': 'deny' }, /Unrecognized key/],
  ['a duplicate id', [measured, measured], { '1.0.0': 'deny' }, /duplicate id rule/],
  ['no grounds', [claim], {}, /nothing is behind/],
  ['an empty expectation', [{ ...claim, expect: { run: {} } }], { '1.0.0': 'deny' }, /expects nothing/],
  [
    'a documented claim with no page',
    [{ ...claim, whyUnprobed: 'It needs a cloud account.' }],
    {},
    /need the page/,
  ],
  [
    'a recording on an old version alone',
    [measured],
    { '1.0.9': 'deny', '1.0.10': undefined },
    /no recording on 1.0.10/,
  ],
  [
    'a contradicting recording',
    [measured],
    { '1.0.0': 'allow' },
    /contradicts it.*expected "deny", saw "allow"/,
  ],
  ['an unexplained change', [measured], { '1.0.0': 'ask', '1.0.1': 'deny' }, /1.0.0 differs/],
  [
    'a change that was not seen',
    [{ ...measured, earlier: 'It used to prompt.' }],
    { '1.0.0': 'deny' },
    /every recorded version meets it/,
  ],
])('reports %s, with the file', (_, claims, decisions, message) => {
  const { problems } = catalogOf(claims, decisions);
  expect(problems).toEqual([expect.stringMatching(message)]);
  expect(problems[0]).toContain('topic.yaml');
});

test('reports the claims that a release changed', () => {
  const { claims } = catalogOf([measured], { '1.0.0': 'deny', '1.0.1': 'deny', '1.0.2': 'ask' });
  expect(claims[0].mark).toBe('unconfirmed');
  expect(changesOf(claims[0])).toMatchObject([{ from: '1.0.1', to: { version: '1.0.2' } }]);
  expect(changedClaims(claims, '1.0.2')).toMatch(
    /changed 1 claims.\n- `rule` .* held on 1.0.1 and fails on 1.0.2/,
  );
});

test('a citation escapes Markdown outside code, and gives mark, version and date', () => {
  const [one] = catalogOf([{ ...measured, statement: 'A * or <b> is `Bash(*)` here.' }], {
    '1.0.0': 'deny',
  }).claims;
  expect(citationOf(one, '/claims/rule/')).toBe(
    'A \\* or \\<b\\> is `Bash(*)` here. ([Touchstone: Confirmed · measured on Claude Code 1.0.0, 2026-01-01](/claims/rule/))',
  );
});

describe('expectations', () => {
  test.each([
    [{ a: 1 }, { a: 1, b: 2 }, { b: 2 }],
    [[], [], ['MK_A']],
    [null, null, undefined],
    [{ $includes: ['a'] }, ['a', 'b'], ['b']],
    [{ $excludes: ['a'] }, ['b'], ['a']],
    [{ $excludes: ['a'] }, [], undefined],
    [{ $min: 2, $max: 3 }, 3, 4],
    [{ $max: 3 }, 0, null],
  ])('%j is met by %j and not by %j', (expected, meets, fails) => {
    expect(misses(expected, meets)).toEqual([]);
    expect(misses(expected, fails)).toHaveLength(1);
  });
});

test.each([
  [undefined, { site: undefined, base: '/' }],
  ['', { site: undefined, base: '/' }],
  ['docs/ts', { site: undefined, base: '/docs/ts/' }],
  ['http://localhost:8080/docs', { site: 'http://localhost:8080', base: '/docs/' }],
])('reads TOUCHSTONE_URL=%s', (address, parsed) => {
  expect(parseAddress(address)).toEqual(parsed);
});
