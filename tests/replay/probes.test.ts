import { expect, test } from 'vitest';
import { MEASURED_VERSIONS } from '#core';
import { readCatalog } from '#src/claims/catalog.ts';
import { Evidence } from '#src/claims/evidence.ts';
import { boundariesOf } from '#src/probe-runner/boundaries.ts';
import { readProbes } from '#src/probe-runner/probes.ts';
import { wantedBy } from '#src/probe-runner/sweep.ts';
import { targetsFor } from '#src/probe-runner/targets.ts';
import generated from '../../playground-core/versions/boundaries.json';

const evidence = new Evidence();
const probes = readProbes();
const { claims, problems } = readCatalog();

test('every claim is met by its evidence', () => {
  expect(problems).toEqual([]);
});

test("the core's releases and boundaries are those that the evidence gives", () => {
  expect(MEASURED_VERSIONS).toEqual(evidence.versions());
  expect(boundariesOf(claims), 'npm run probe').toEqual({ boundaries: generated, problems: [] });
});

test.each(['probes', 'terminal'])(
  'each recording in %s/ is of its probe as it stands, covers its releases and pins each change to one',
  (shelf) => {
    const targets = targetsFor(probes, shelf);
    expect(evidence.recordedProbes(shelf).sort()).toEqual(
      targets.map(({ recording }) => recording.probe).sort(),
    );
    for (const target of targets) {
      const { recording } = target;
      expect(wantedBy(target, evidence.versions()), `npm run probe -- ${recording.probe}`).toEqual([]);
      expect(evidence.recording(recording.probe, shelf), `npm run probe -- ${recording.probe}`).toEqual(
        recording,
      );
    }
  },
);
