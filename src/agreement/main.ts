import fs from 'node:fs';
import { parseArgs } from 'node:util';
import { MEASURED_VERSIONS, NEWEST_VERSION } from '#core';
import { disagreements } from '#src/agreement/compare.ts';
import { Evidence, readCases, type Case } from '#src/claims/evidence.ts';
import { recordSeed } from '../probe-runner/questions.ts';
import { openCli } from '../probe-runner/sandbox.ts';
import { storeCases, storeFirstTry } from '../probe-runner/store.ts';

const USAGE = `Usage: npm run agreement -- KIND --seed N [options]

Records a seed's generated questions on the real CLI and scores the core against them.
Recordings are kept in .cache/, so scoring a seed again needs no CLI.

  --count N     questions to generate; default 400
  --version V   a version, or "all"; default ${NEWEST_VERSION}
  --misses N    disagreements to print; default 10
  --keep        commit the recordings as evidence, to be replayed by npm test
  --publish     the same, and publish the score as a first try. The seed must be new.
  --jobs N      sandboxes at a time`;

const text = (value?: string) => ({ type: 'string', default: value }) as const;
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    ...{ seed: text(), count: text('400'), version: text(NEWEST_VERSION), misses: text('10'), jobs: text() },
    ...({ keep: { type: 'boolean' }, publish: { type: 'boolean' } } as const),
  },
});
const [kind] = positionals;
const seed = Number(values.seed);
if (!kind || !Number.isInteger(seed)) {
  console.error(USAGE);
  process.exit(2);
}

const evidence = new Evidence();
const keptFile = (version: string) => `${evidence.seedStem(version, kind, seed)}.jsonl.gz`;
const cachedFile = (version: string) => `.cache/questions/${version}/${kind}.${seed}.jsonl.gz`;
const existingFile = (version: string) =>
  [keptFile(version), cachedFile(version)].find((file) => fs.existsSync(file));

if (values.publish && MEASURED_VERSIONS.some(existingFile)) {
  console.error(`Seed ${seed} has been recorded before, so its score would be no first try.`);
  process.exit(2);
}

async function casesFor(kind: string, version: string): Promise<Case[]> {
  const file = existingFile(version);
  if (file) return readCases(file);
  const cli = await openCli(version, values.jobs ? Number(values.jobs) : undefined);
  const cases = await recordSeed(kind, seed, Number(values.count), cli);
  storeCases(cachedFile(version), cases);
  return cases;
}

for (const version of values.version === 'all' ? MEASURED_VERSIONS : [String(values.version)]) {
  const cases = await casesFor(kind, version);
  const missed = disagreements(cases);
  for (const miss of missed.slice(0, Number(values.misses))) console.log(JSON.stringify(miss));
  const agreed = cases.length - missed.length;
  console.log(
    `${kind}, seed ${seed}, ${version}: ${agreed}/${cases.length} agree (${((100 * agreed) / cases.length).toFixed(2)}%)`,
  );
  if (values.keep || values.publish) storeCases(keptFile(version), cases);
  if (values.publish)
    storeFirstTry({ kind, version, seed, recordedAt: new Date().toISOString(), total: cases.length, agreed });
}
