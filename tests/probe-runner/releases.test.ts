import fs from 'node:fs';
import path from 'node:path';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { outcomeOn, releasesRun, withOutcome } from '#src/claims/recording.ts';
import { trimCache } from '#src/probe-runner/cache.ts';
import { edgesOf, STRIDE, uncovered } from '#src/probe-runner/plan.ts';
import { withPublished } from '#src/probe-runner/releases.ts';
import { sweep } from '#src/probe-runner/sweep.ts';
import { stillValid } from '#src/probe-runner/targets.ts';
import { scratchFolder } from '../scratch.ts';

const VERSIONS = Array.from({ length: 93 }, (_, index) => `1.0.${index}`);

/** Sweeps one probe over a made-up CLI. Each run is a function from a release's number to what it shows. */
async function swept(cli, { outcomes = {}, stride = STRIDE, keep = () => {}, ...more } = {}) {
  const recording = { probe: 'p', dates: {}, outcomes };
  const needs = (run) => uncovered(outcomes[run] ?? [], VERSIONS, stride);
  const target = { recording, runs: Object.keys(cli), needs, together: [], likely: [], ...more };
  const binaries = new Set();
  const observeOn = (version) => async (_, runs) =>
    new Map(
      runs.map((run) => {
        const seen = cli[run](VERSIONS.indexOf(version));
        return [run, seen instanceof Error ? seen : { seen }];
      }),
    );
  const withRelease = (version, use) => (binaries.add(version), use(observeOn(version)));
  const failures = await sweep([target], VERSIONS, { withRelease, keep, report: () => {} });
  return { outcomes, binaries, failures };
}

test('every change is found at its release, however many there are', async () => {
  const changes = fc.uniqueArray(fc.integer({ min: 1, max: 92 }), { maxLength: 5 });
  await fc.assert(
    fc.asyncProperty(changes, async (at) => {
      const run = (release) => at.filter((change) => change <= release).length;
      const { outcomes } = await swept({ run });
      expect(VERSIONS.map((version) => outcomeOn(outcomes.run, version).seen)).toEqual(
        VERSIONS.map((_, n) => run(n)),
      );
      expect(edgesOf(outcomes.run)).toEqual(
        at.toSorted((a, b) => a - b).map((n) => [VERSIONS[n - 1], VERSIONS[n]]),
      );
    }),
  );
});

test('a probe takes a handful of binaries, and fewer where it changed before', async () => {
  const run = (release) => release >= 50;
  expect((await swept({ run: () => 1 })).binaries.size).toBe(8);
  expect((await swept({ run })).binaries.size).toBe(12);
  expect((await swept({ run }, { likely: ['1.0.49', '1.0.50'] })).binaries.size).toBe(10);
});

test('a change that was undone is caught by a run on every release', async () => {
  const run = (release) => release === 7;
  expect((await swept({ run })).outcomes.run).toHaveLength(1);
  expect(edgesOf((await swept({ run }, { stride: 1 })).outcomes.run).flat()).toEqual([
    '1.0.6',
    '1.0.7',
    '1.0.7',
    '1.0.8',
  ]);
});

test("a claim's other runs are run on both sides of a change", async () => {
  const cli = { run: (release) => release >= 50, control: () => 1, unrelated: () => 1 };
  const { outcomes } = await swept(cli, { together: [['run', 'control']] });
  expect(releasesRun(outcomes.control)).toEqual(expect.arrayContaining(['1.0.49', '1.0.50']));
  expect(releasesRun(outcomes.unrelated)).not.toContain('1.0.50');
});

test('an outcome that is seen only once is not recorded', async () => {
  let tries = 0;
  const { outcomes } = await swept({
    run: (release) => (release === 60 && tries++ === 0 ? 'fluke' : 'usual'),
  });
  expect(outcomes.run.map(({ observed }) => observed.seen)).toEqual(['usual']);
  expect(tries).toBe(2);
});

test('a run with no result is reported, and its release does not count as run', async () => {
  const { outcomes, failures } = await swept({ run: (release) => (release === 30 ? new Error('hung') : 1) });
  expect(failures).toEqual(['p: run run gave no result on 1.0.30: hung']);
  expect(releasesRun(outcomes.run)).not.toContain('1.0.30');
});

test('an interrupted sweep resumes without repeating a release', async () => {
  const run = (release) => release >= 50;
  const kept = [];
  const whole = await swept(
    { run },
    { keep: ({ recording }) => kept.push(structuredClone(recording.outcomes)) },
  );
  const done = releasesRun(kept[8].run);
  const resumed = await swept({ run }, { outcomes: kept[8] });
  expect(resumed.outcomes).toEqual(whole.outcomes);
  expect([...resumed.binaries].filter((version) => done.includes(version))).toEqual([]);
});

test('an edit keeps the outcomes of the runs that it leaves alone', () => {
  const spans = withOutcome([], '1.0.0', { seen: 1 });
  const old = {
    input: { base: { mode: 'plan' }, runs: { same: {}, edited: { args: [] }, gone: {} } },
    dates: { '1.0.0': '2026-01-01' },
    outcomes: { same: spans, edited: spans, gone: spans },
  };
  const runs = { same: {}, edited: { args: ['-x'] } };
  expect(stillValid({ id: 'p', base: { mode: 'plan' }, runs }, old).outcomes).toEqual({ same: spans });
  expect(stillValid({ id: 'p', base: { mode: 'auto' }, runs }, old).outcomes).toEqual({});
});

test('new releases are tried, and one that cannot be installed is listed until it can', async () => {
  const published = ['1.0.0', '1.0.9', '1.0.10', '1.0.11'].map((version) => ({
    version,
    date: '2026-01-01',
  }));
  const tried = [];
  const tryOut = async (version) => (tried.push(version), version === '1.0.10' ? 'No build.' : undefined);
  const releases = await withPublished([published[1]], published, tryOut);
  expect(releases).toEqual([published[1], { ...published[2], unavailable: 'No build.' }, published[3]]);
  expect(tried).toEqual(['1.0.10', '1.0.11']);
  expect(await withPublished(releases, published, async () => undefined)).toEqual(published.slice(1));
});

test('the cache loses what was used longest ago, and nothing in use', () => {
  const names = ['busy', 'old', 'middle', 'new'];
  const cache = scratchFolder(
    Object.fromEntries(names.map((name) => [`${name}/deep/claude`, 'x'.repeat(100)])),
  );
  names.forEach((name, index) => fs.utimesSync(path.join(cache, name), index + 1, index + 1));
  trimCache(cache, 250, (name) => name === 'busy');
  expect(fs.readdirSync(cache).sort()).toEqual(['busy', 'middle', 'new']);
});
