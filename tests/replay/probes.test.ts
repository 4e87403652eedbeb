import { isDeepStrictEqual } from 'node:util';
import { expect, test } from 'vitest';
import { MEASURED_VERSIONS, NEWEST_VERSION } from '#core';
import { readCatalog } from '#src/claims/catalog.ts';
import { Evidence } from '#src/claims/evidence.ts';
import { inputOf, readProbes } from '#src/probe-runner/probes.ts';
import { hasTwin } from '#src/probe-runner/twins.ts';

const evidence = new Evidence();
const probes = readProbes();
const { problems } = readCatalog();

test('every claim is met by its evidence', () => {
  expect(problems).toEqual([]);
});

test('the core knows exactly the recorded versions', () => {
  expect(MEASURED_VERSIONS).toEqual(evidence.versions());
});

test.each(MEASURED_VERSIONS)('every probe is recorded on %s as it stands today', (version) => {
  expect(evidence.recordedProbes(version).sort()).toEqual(probes.map(({ id }) => id).sort());
  for (const probe of probes) {
    const advice = `${probe.id} changed since its recording: npm run probe -- --stale --version all`;
    expect(evidence.recording(version, probe.id).input, advice).toEqual(inputOf(probe));
  }
});

test('every permission, hook and context probe is recorded in the terminal as it stands today', () => {
  const stale = probes
    .filter(hasTwin)
    .filter((probe) => !isDeepStrictEqual(evidence.twin(NEWEST_VERSION, probe.id)?.input, inputOf(probe)));
  expect(
    stale.map(({ id }) => id),
    'npm run probe -- --terminal --stale',
  ).toEqual([]);
});
