import path from 'node:path';
import { isDeepStrictEqual, parseArgs } from 'node:util';
import { MEASURED_VERSIONS, NEWEST_VERSION } from '#core/versions';
import { readCatalog } from '#src/claims/catalog.ts';
import { Evidence } from '#src/claims/evidence.ts';
import type { Recording } from '#src/claims/schema.ts';
import { latestRelease } from './install.ts';
import { inputOf, readProbes, recordProbe, type Probe } from './probes.ts';
import { changedClaims, differences } from './report.ts';
import { openCli, sandboxProblem } from './sandbox.ts';
import { keepPending, pendingRecording, removeRecording, storeRecording, storeVersionList } from './store.ts';
import { hasTwin, recordTwin } from './twins.ts';

const USAGE = `Usage: npm run probe -- [FILTER ...] [options]

Runs probes on the real CLI, in a sandbox, and records them in content/evidence/<version>/.
A FILTER is a probe id, a file name in content/probes/, or an id pattern with *.

  --version V   a version, "latest" (the newest on npm) or "all" (the measured ones); default ${NEWEST_VERSION}
  --check       write nothing; print what differs from the committed evidence, and fail if anything does
  --show        write nothing; print what was seen
  --stale       only probes that are new or were edited since their recording; resumes an interrupted run
  --terminal    run the permission, hook and context probes again in the terminal, and record that beside them
  --jobs N      sandboxes at a time; default one for each CPU`;

const evidence = new Evidence();
const flag = { type: 'boolean' } as const;

function selectProbes(probes: Probe[], filters: string[]): Probe[] {
  const matches = (probe: Probe, filter: string) =>
    path.matchesGlob(probe.id, filter) || path.basename(probe.file, '.yaml') === filter;
  const unmatched = filters.find((filter) => !probes.some((probe) => matches(probe, filter)));
  if (unmatched) throw new Error(`No probe matches "${unmatched}".`);
  return probes.filter((probe) => filters.length === 0 || filters.some((filter) => matches(probe, filter)));
}

function isCurrent(recording: Recording | undefined, probe: Probe): recording is Recording {
  return isDeepStrictEqual(recording?.input, inputOf(probe));
}

async function runAll(
  probes: Probe[],
  version: string,
  { jobs, resume }: { jobs?: number; resume?: boolean },
): Promise<{ recordings: Recording[]; failed: number }> {
  const cli = await openCli(version, jobs);
  let done = 0;
  const outcomes = await Promise.all(
    probes.map(async (probe) => {
      const seen = resume ? pendingRecording(version, probe.id) : undefined;
      const outcome = isCurrent(seen, probe)
        ? seen
        : await recordProbe(probe, cli).then(keepPending, (error: Error) => error);
      console.error(
        `[${++done}/${probes.length}] ${version} ${probe.id}${outcome instanceof Error ? ` FAILED: ${outcome.message}` : ''}`,
      );
      return outcome instanceof Error ? [] : [outcome];
    }),
  );
  const recordings = outcomes.flat();
  return { recordings, failed: probes.length - recordings.length };
}

const differencesOf = (fresh: Recording) =>
  differences(evidence.recording(fresh.version, fresh.probe), fresh);

/** Some probes wait on timers and file watchers, so a miss is tried once more, with the machine to itself. */
async function check(probes: Probe[], version: string, jobs?: number): Promise<boolean> {
  const first = await runAll(probes, version, { jobs });
  const matched = first.recordings.filter((fresh) => differencesOf(fresh).length === 0);
  const missed = probes.filter(({ id }) => !matched.some(({ probe }) => probe === id));
  for (const line of first.recordings.flatMap(differencesOf)) console.error(`Trying again, after ${line}`);
  const { recordings, failed } = await runAll(missed, version, { jobs: 1 });
  const lines = recordings.flatMap(differencesOf);
  if (failed > 0) lines.push(`${failed} probes could not run on ${version}.`);
  const allMatch = `All ${probes.length} probes match the committed evidence for ${version}, ${missed.length} of them on a second try.`;
  console.log(lines.join('\n') || allMatch);
  return lines.length === 0;
}

function store(recordings: Recording[], version: string): void {
  const changed = recordings.filter((fresh) => differencesOf(fresh).length > 0);
  for (const recording of changed) storeRecording(recording);
  const probes = readProbes();
  const orphans = evidence.recordedProbes(version).filter((id) => !probes.some((probe) => probe.id === id));
  for (const id of orphans) removeRecording(version, id);
  console.log(
    `${version}: ${recordings.length} probes run, ${changed.length} recordings written, ${orphans.length} removed.`,
  );
  if (!MEASURED_VERSIONS.includes(version)) {
    storeVersionList();
    console.log(changedClaims(readCatalog().claims, version));
  }
}

/** Each twin is stored as it finishes, since it stands alone. */
async function recordTwins(
  probes: Probe[],
  version: string,
  { jobs, stale, writes }: { jobs?: number; stale?: boolean; writes: boolean },
): Promise<void> {
  const cli = await openCli(version, jobs);
  const wanted = probes.filter((probe) => !stale || !isCurrent(evidence.twin(version, probe.id), probe));
  let done = 0;
  await Promise.all(
    wanted.map(async (probe) => {
      const twin = await recordTwin(probe, cli);
      console.error(`[${++done}/${wanted.length}] ${version} ${probe.id} in the terminal`);
      if (writes) storeRecording(twin, evidence.twinFile(version, probe.id));
      else console.log(version, probe.id, JSON.stringify(twin.observed));
    }),
  );
}

/** Prints the claims on these probes that the evidence no longer supports. */
function claimsStand(probes: Probe[]): boolean {
  const claims = readCatalog().claims.filter(({ probe }) => probes.some(({ id }) => id === probe));
  const fallen = claims.filter(({ mark }) => mark !== 'measured');
  const unexplained = claims.filter(
    ({ terminalMisses, inTerminal }) => terminalMisses.length > 0 && !inTerminal,
  );
  for (const { file, id, terminalMisses } of unexplained)
    console.log(`${file}: ${id} differs in the terminal: ${terminalMisses.join('; ')}`);
  for (const { file, id, results } of fallen)
    console.log(`${file}: ${id} is not met: ${results.at(-1)?.misses.join('; ')}`);
  return fallen.length + unexplained.length === 0;
}

async function main(): Promise<boolean> {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      version: { type: 'string', default: NEWEST_VERSION },
      jobs: { type: 'string' },
      check: flag,
      show: flag,
      stale: flag,
      terminal: flag,
      help: flag,
    },
  });
  if (values.help) {
    console.log(USAGE);
    return true;
  }
  const problem = sandboxProblem();
  if (problem) throw new Error(`${problem} Nothing was run or changed.`);

  const selected = selectProbes(readProbes(), positionals);
  const named = values.version === 'latest' ? await latestRelease() : values.version;
  const writes = !values.check && !values.show;
  let passed = true;
  for (const version of named === 'all' ? MEASURED_VERSIONS : [named]) {
    if (writes && positionals.length > 0 && !MEASURED_VERSIONS.includes(version)) {
      throw new Error(`${version} is new, so it is recorded whole. Drop the filter, or add --show.`);
    }
    const jobs = values.jobs ? Number(values.jobs) : undefined;
    if (values.terminal) {
      await recordTwins(selected.filter(hasTwin), version, { ...values, jobs, writes });
      continue;
    }
    const probes = selected.filter(
      (probe) => !values.stale || !isCurrent(evidence.recording(version, probe.id), probe),
    );
    if (values.check) {
      passed = (await check(probes, version, jobs)) && passed;
      continue;
    }
    const { recordings, failed } = await runAll(probes, version, { jobs, resume: writes && values.stale });
    if (values.show)
      for (const { probe, observed } of recordings) console.log(version, probe, JSON.stringify(observed));
    if (failed > 0) {
      console.error(`${failed} probes could not run on ${version}. Add --stale to try only those again.`);
      passed = false;
    }
    // A new version is taken on whole or not at all.
    if (writes && (failed === 0 || MEASURED_VERSIONS.includes(version))) store(recordings, version);
  }
  return passed && (!writes || claimsStand(selected));
}

// Evidence is written only after the last run, and in one synchronous stretch that this handler cannot cut short.
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(130));

try {
  process.exitCode = (await main()) ? 0 : 1;
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = 2;
}
