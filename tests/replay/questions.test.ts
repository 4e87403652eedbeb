import { describe, expect, test } from 'vitest';
import { evaluate, VERSION_TABLE } from '#core';
import { disagreements } from '#src/agreement/compare.ts';
import { knownDisagreements } from '#src/agreement/known.ts';
import { readCatalog } from '#src/claims/catalog.ts';
import { Evidence, readCases } from '#src/claims/evidence.ts';
import { isQuestion, questionOfRun } from '#src/probe-runner/probes.ts';
import { RUNS_OF } from '#src/probe-runner/targets.ts';

const evidence = new Evidence();
const known = knownDisagreements();
const claimIds = new Set(readCatalog().claims.map((claim) => claim.id));

/** The outcomes of those runs that are questions. */
function probeCases(shelf) {
  return evidence.recordedProbes(shelf).flatMap((probe) => {
    const { input, outcomes } = evidence.recording(probe, shelf);
    return RUNS_OF[shelf](input)
      .filter(([, run]) => isQuestion(run))
      .flatMap(([name, run]) => outcomes[name].map((span) => ({ asked: questionOfRun(run), ...span })));
  });
}

const spans = ['probes', 'terminal'].flatMap(probeCases);
const casesOn = (pick) =>
  spans.flatMap(({ asked, ran, observed }) =>
    pick(ran).map((version) => ({ question: { ...asked, version }, observed })),
  );
const sets = [
  { name: 'probes', cases: casesOn((ran) => [...new Set([ran[0], ran.at(-1)])]) },
  ...evidence
    .versions()
    .flatMap((version) => evidence.caseFiles(version))
    .map((file) => ({ name: file, cases: readCases(file) })),
];

const missed = new Map();
/** Two tests need a set's disagreements, and replaying it takes seconds. */
const missesIn = (cases) => missed.get(cases) ?? missed.set(cases, disagreements(cases)).get(cases);

test('the core also answers the probes as each release between did', () => {
  expect(disagreements(casesOn((ran) => ran.slice(1, -1))).filter(({ id }) => !known.has(id))).toEqual([]);
});

describe.each(sets)('$name', ({ cases }) => {
  test('the core answers as the real CLI did, apart from the published disagreements', () => {
    expect(missesIn(cases).filter(({ id }) => !known.has(id))).toEqual([]);
  });

  test('every answer has a summary and a trace that rests on existing claims', () => {
    const unknown = new Set();
    for (const { question } of cases) {
      const { summary, trace, caveats, diagnostics } = evaluate(question);
      expect(summary && trace.length, JSON.stringify(question)).toBeTruthy();
      for (const { claim } of [...trace, ...caveats, ...diagnostics])
        if (claim && !claimIds.has(claim)) unknown.add(claim);
    }
    expect([...unknown]).toEqual([]);
  });
});

test('every published disagreement still is one', () => {
  const remaining = new Set(sets.flatMap(({ cases }) => missesIn(cases)).map(({ id }) => id));
  expect([...known.keys()].filter((id) => !remaining.has(id))).toEqual([]);
});

test('every row of the version table names a claim', () => {
  expect(Object.values(VERSION_TABLE).filter(({ claim }) => !claimIds.has(claim))).toEqual([]);
});
