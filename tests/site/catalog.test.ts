import { describe, expect, test } from 'vitest';
import { readCatalog } from '#src/claims/catalog.ts';
import { changesOf, differencesOf, loosens } from '#src/claims/changes.ts';
import { citationOf, signOf, standingOf } from '#src/claims/describe.ts';
import { misses } from '#src/claims/expectation.ts';
import { withOutcome } from '#src/claims/recording.ts';
import { parseAddress } from '#src/site/address.ts';
import { releaseReport } from '#src/probe-runner/report.ts';
import { scratchFolder } from '../scratch.ts';

const claim = { id: 'rule', statement: 'The rule denies the call.' };
const measured = { ...claim, expect: { run: { decision: 'deny' } } };
const docs = { url: 'https://code.claude.com/docs/en/permissions', date: '2026-08-22' };

/** The catalog of a project with these claims, whose one probe saw a decision on each version that has one. */
function catalogOf(claims, decisions = {}) {
  const ran = Object.entries(decisions).filter(([, decision]) => decision);
  const recording = {
    probe: 'rule',
    input: { runs: {} },
    dates: Object.fromEntries(ran.map(([version]) => [version, '2026-01-01'])),
    outcomes: {
      run: ran.reduce((spans, [version, decision]) => withOutcome(spans, version, { decision }), []),
    },
  };
  return readCatalog(
    scratchFolder({
      'content/claims/topic.yaml': JSON.stringify(claims),
      'content/evidence/releases.json': JSON.stringify(
        Object.keys(decisions).map((version) => ({ version })),
      ),
      'content/evidence/probes/rule.json': JSON.stringify(recording),
    }),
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
  ['a sentence that is cut short', [{ ...measured, statement: 'Lines such as `ls' }], {}, /backtick/],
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
    /no recording of its runs on 1.0.10/,
  ],
  [
    'a contradicting recording',
    [measured],
    { '1.0.0': 'allow' },
    /contradicts it.*expected "deny", saw "allow"/,
  ],
  [
    'an unexplained change',
    [measured],
    { '1.0.0': 'ask', '1.0.1': 'deny' },
    /say in `earlier` what happens on 1.0.0/,
  ],
  [
    'a change that is not pinned to one release',
    [{ ...measured, earlier: { '1.0.0': 'It used to prompt.' } }],
    { '1.0.0': 'ask', '1.0.1': undefined, '1.0.2': 'deny' },
    /an end of the range 1.0.0 to 1.0.1 was not run/,
  ],
  [
    'a change that was not seen',
    [{ ...measured, earlier: { '1.0.0': 'It used to prompt.' } }],
    { '1.0.0': 'deny' },
    /no range that differs starts there/,
  ],
])('reports %s, with the file', (_, claims, decisions, message) => {
  const { problems } = catalogOf(claims, decisions);
  expect(problems).toEqual([expect.stringMatching(message)]);
  expect(problems[0]).toContain('topic.yaml');
});

test('reports the claims that a release changed', () => {
  const { claims } = catalogOf([measured], { '1.0.0': 'deny', '1.0.1': 'deny', '1.0.2': 'ask' });
  expect(claims[0].mark).toBe('unconfirmed');
  const releases = [
    { version: '1.0.1' },
    { version: '1.0.2' },
    { version: '1.0.3', unavailable: 'No build.' },
  ];
  expect(releaseReport(releases, claims).join('\n')).toMatch(
    /1.0.1.*changed no claim.*1.0.2.*`rule`, looser: run.decision: expected "deny", saw "ask".*1.0.3.*No build/s,
  );
});

describe('a claim that changed more than once', () => {
  const decisions = ['ask', undefined, 'ask', 'deny', 'allow', 'deny', undefined, 'deny'];
  const earlier = { '1.0.0': 'The call prompts.', '1.0.4': 'The call runs.' };
  const read = (more) =>
    catalogOf(
      [{ ...measured, earlier, ...more }],
      Object.fromEntries(decisions.map((one, n) => [`1.0.${n}`, one])),
    );

  test('has a range for each behaviour, with its note and the releases that were run', () => {
    const { claims, problems } = read();
    expect(problems).toEqual([]);
    expect(claims[0].ranges).toMatchObject([
      { from: '1.0.0', to: '1.0.2', ran: ['1.0.0', '1.0.2'], note: 'The call prompts.' },
      { from: '1.0.3', to: '1.0.3', misses: [] },
      { from: '1.0.4', to: '1.0.4', note: 'The call runs.' },
      { from: '1.0.5', to: '1.0.7', ran: ['1.0.5', '1.0.7'], misses: [] },
    ]);
    expect(standingOf(claims[0])).toContain('1.0.3 and 1.0.5 to 1.0.7');
  });

  test('needs every note', () => {
    expect(read({ earlier: { '1.0.0': 'The call prompts.' } }).problems).toEqual([
      expect.stringMatching(/on 1.0.4/),
    ]);
  });

  test('loosens where a verdict gets weaker, or where the claim says so', () => {
    expect(changesOf(read().claims[0]).map(loosens)).toEqual([false, true, false]);
    expect(changesOf(read({ now: 'looser' }).claims[0]).map(loosens)).toEqual([true, false, true]);
  });

  test('is no difference between two releases on which it holds', () => {
    const pairs = differencesOf(read().claims[0]).map(({ before, after }) => `${before.from} ${after.from}`);
    expect(pairs).toHaveLength(5);
    expect(pairs).not.toContain('1.0.3 1.0.5');
  });

  test('keeps its sign when the docs differ too', () => {
    const { claims } = read({ docs, docsSay: 'That the call prompts.' });
    expect(signOf(claims[0])).toBe('changed in 1.0.5, docs differ');
  });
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
