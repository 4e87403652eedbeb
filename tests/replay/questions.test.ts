import { describe, expect, test } from 'vitest';
import { evaluate, VERSION_TABLE } from '#core';
import { disagreements } from '#src/agreement/compare.ts';
import { knownDisagreements } from '#src/agreement/known.ts';
import { readCatalog } from '#src/claims/catalog.ts';
import { Evidence, readCases } from '#src/claims/evidence.ts';
import { isQuestion, questionOfRun, runsOf } from '#src/probe-runner/probes.ts';

const evidence = new Evidence();
const known = knownDisagreements();
const claimIds = new Set(readCatalog().claims.map((claim) => claim.id));

function probeCases(version) {
  return evidence.recordedProbes(version).flatMap((probe) => {
    const { input, observed } = evidence.recording(version, probe);
    return runsOf(input)
      .filter(([, run]) => isQuestion(run))
      .map(([name, run]) => ({ question: { ...questionOfRun(run), version }, observed: observed[name] }));
  });
}

function twinCases(version) {
  return evidence.recordedProbes(version).flatMap((probe) => {
    const { input = { runs: {} }, observed } = evidence.twin(version, probe) ?? {};
    return runsOf(input)
      .filter(([name, run]) => isQuestion(run) && observed[name])
      .map(([name, run]) => ({
        question: { ...questionOfRun({ ...run, surface: 'terminal' }), version },
        observed: observed[name],
      }));
  });
}

const sets = evidence
  .versions()
  .flatMap((version) => [
    { name: `${version} probes`, cases: [...probeCases(version), ...twinCases(version)] },
    ...evidence.caseFiles(version).map((file) => ({ name: file, cases: readCases(file) })),
  ]);

describe.each(sets)('$name', ({ cases }) => {
  test('the core answers as the real CLI did, apart from the published disagreements', () => {
    expect(disagreements(cases).filter(({ id }) => !known.has(id))).toEqual([]);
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
  const remaining = new Set(sets.flatMap(({ cases }) => disagreements(cases)).map(({ id }) => id));
  expect([...known.keys()].filter((id) => !remaining.has(id))).toEqual([]);
});

test('every row of the version table names a claim', () => {
  expect(Object.values(VERSION_TABLE).filter(({ claim }) => !claimIds.has(claim))).toEqual([]);
});
