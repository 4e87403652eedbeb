import path from 'node:path';
import { parseArgs } from 'node:util';
import { compareVersions, NEWEST_VERSION } from '#core/versions';
import { readCatalog } from '#src/claims/catalog.ts';
import { Evidence, type Shelf } from '#src/claims/evidence.ts';
import { storeBoundaries } from './boundaries.ts';
import { CACHE_HELP } from './cache.ts';
import { check, show } from './check.ts';
import { publishedReleases } from './install.ts';
import { STRIDE } from './plan.ts';
import { readProbes, type Probe } from './probes.ts';
import { withPublished } from './releases.ts';
import { releaseReport } from './report.ts';
import { sandboxProblem } from './sandbox.ts';
import { keepOnly, storeRecording, storeReleases } from './store.ts';
import { sweep } from './sweep.ts';
import { benchFor, probesOn, targetsFor } from './targets.ts';

const USAGE = `Usage: npm run probe -- [FILTER ...] [options]

Brings content/evidence/ up to date with the probes, on the real CLI in a sandbox. A run that is new or
edited is put to the oldest release, the newest and every ${STRIDE}th, and to those between until each change
lies at one release. Then the core's boundaries are generated, and the claims that need words are listed.
Each step is kept as it ends, so the same command resumes after an interruption.
A FILTER is a probe id, a file name in content/probes/, or an id pattern with *.

  --version V   also run this release; may be repeated. "latest" takes on the new releases on npm
  --fresh       forget what these probes recorded before
  --check       write nothing; fail if the newest release, or each --version, differs from the evidence
  --show        write nothing; print what the newest release, or each --version, does
  --terminal    with --check or --show: run the probes' twins in the terminal instead
  --jobs N      sandboxes at a time; default one for each CPU

${CACHE_HELP}`;

const evidence = new Evidence();
const flag = { type: 'boolean' } as const;
const SHELVES: Shelf[] = ['probes', 'terminal'];

function selectProbes(probes: Probe[], filters: string[]): Probe[] {
  const matches = (probe: Probe, filter: string) =>
    path.matchesGlob(probe.id, filter) || path.basename(probe.file, '.yaml') === filter;
  const unmatched = filters.find((filter) => !probes.some((probe) => matches(probe, filter)));
  if (unmatched) throw new Error(`No probe matches "${unmatched}".`);
  return probes.filter((probe) => filters.length === 0 || filters.some((filter) => matches(probe, filter)));
}

async function record(probes: Probe[], named: string[], fresh?: boolean, jobs?: number): Promise<boolean> {
  const also = named.filter((version) => version !== 'latest');
  const unknown = also.find((version) => !evidence.versions().includes(version));
  if (unknown)
    throw new Error(`${unknown} is no known release that can be run. Is it new? Use --version latest.`);
  if (named.includes('latest'))
    storeReleases(await withPublished(evidence.releases(), await publishedReleases()));

  const failures: string[] = [];
  for (const shelf of SHELVES) {
    const targets = targetsFor(probes, shelf, { also: shelf === 'probes' ? also : [], fresh });
    for (const { recording } of targets) storeRecording(recording, shelf);
    failures.push(...(await sweep(targets, evidence.versions(), benchFor(shelf, jobs))));
    keepOnly(probesOn(shelf, readProbes()), shelf);
  }

  const { claims, problems } = readCatalog();
  const todo = [...failures, ...storeBoundaries(claims), ...problems];
  // The core learns of a release last, so a resumed run still reports it.
  const added = evidence.releases().filter(({ version }) => compareVersions(version, NEWEST_VERSION) > 0);
  const verdict =
    todo.length > 0
      ? ['## Needs new words or a new rule', '']
      : ['The evidence is complete, and meets every claim.'];
  console.log([...releaseReport(added, claims), ...verdict, ...todo.map((line) => `- ${line}`)].join('\n'));
  return todo.length === 0;
}

async function main(): Promise<boolean> {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      version: { type: 'string', multiple: true },
      jobs: { type: 'string' },
      ...{ fresh: flag, check: flag, show: flag, terminal: flag, help: flag },
    },
  });
  if (values.help) {
    console.log(USAGE);
    return true;
  }
  const problem = sandboxProblem();
  if (problem) throw new Error(`${problem} Nothing was run or changed.`);

  const selected = selectProbes(readProbes(), positionals);
  const jobs = values.jobs ? Number(values.jobs) : undefined;
  if (!values.check && !values.show) {
    if (values.version?.includes('latest') && positionals.length > 0)
      throw new Error('A new release is taken on whole. Drop the filter, or add --show.');
    return record(selected, values.version ?? [], values.fresh, jobs);
  }

  const shelf = values.terminal ? 'terminal' : 'probes';
  const probes = probesOn(shelf, selected);
  let passed = true;
  for (const named of values.version ?? evidence.versions().slice(-1)) {
    const version = named === 'latest' ? ((await publishedReleases()).at(-1)?.version ?? named) : named;
    passed = (await (values.check ? check : show)(probes, { version, shelf, jobs })) && passed;
  }
  return passed;
}

// Each file is written in one synchronous stretch, which this handler cannot cut short.
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(130));

try {
  process.exitCode = (await main()) ? 0 : 1;
} catch (error) {
  console.error((error as Error).message);
  process.exit(2);
}
