import fs from 'node:fs';
import { parseArgs } from 'node:util';
import { MEASURED_VERSIONS, NEWEST_VERSION } from '#core';
import { disagreements } from '#src/agreement/compare.ts';
import { Evidence, readCases, type Case, type Seed } from '#src/claims/evidence.ts';
import { surfaceSchema } from '#src/claims/surfaces.ts';
import { recordCases } from '../probe-runner/questions.ts';
import { generatorFor, type Question } from '../probe-runner/recorder.ts';
import { withCli } from '../probe-runner/sandbox.ts';
import { storeCases, storeFirstTry } from '../probe-runner/store.ts';
import { casesAcross } from './across.ts';
import { questionsFrom } from './transcripts.ts';

const USAGE = `Usage: npm run agreement -- GENERATOR --seed N [options]
       npm run agreement -- --transcripts FOLDER [--sandbox] [--seed N] [options]

Records questions on the real CLI and scores the core against them. They come from a generator in
src/probe-runner/generators/, or are the Bash commands of the transcripts in a folder. No command is run.
A generator's recordings are kept in .cache/, so scoring a seed again needs no CLI.

  --count N     questions to take; default 400
  --surface S   terminal, headless or app; default terminal
  --sandbox     with --transcripts: turn on the sandbox and its auto-allow
  --version V   a release; may be repeated; default ${NEWEST_VERSION}
  --across N    score the questions that the oldest and newest release answer differently, on N others
  --misses N    disagreements to print; default 10
  --keep        commit the recordings as evidence, to be replayed by npm test. Never for transcripts.
  --publish     the same, and publish the score as a first try. The seed must be new.
  --jobs N      sandboxes at a time`;

const text = (value?: string) => ({ type: 'string', default: value }) as const;
const flag = { type: 'boolean' } as const;
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    ...{ seed: text(), count: text('400'), misses: text('10'), jobs: text() },
    version: { type: 'string', multiple: true, default: [NEWEST_VERSION] },
    ...{
      surface: text('terminal'),
      transcripts: text(),
      across: text(),
      sandbox: flag,
      keep: flag,
      publish: flag,
    },
  },
});

function quit(message: string): never {
  console.error(message);
  process.exit(2);
}

const { transcripts, sandbox = false } = values;
const kind = (transcripts ? `real-commands${sandbox ? '-sandboxed' : ''}` : positionals[0]) ?? quit(USAGE);
const surface = surfaceSchema.safeParse(values.surface).data ?? quit(USAGE);
const seed = Number(values.seed ?? (transcripts && 1));
if (!Number.isInteger(seed) || (transcripts && values.keep)) quit(USAGE);

const name = values.across ? `${kind}-across-releases` : kind;
const seedOn = (version: string): Seed => ({ kind: name, surface, version, seed });
const [kept, cached] = [new Evidence(), new Evidence('.cache/questions')];
const casesFile = (evidence: Evidence, version: string) => `${evidence.seedStem(seedOn(version))}.jsonl.gz`;
const existingFile = (version: string) =>
  [casesFile(kept, version), casesFile(cached, version)].find((file) => fs.existsSync(file));

if (values.publish && MEASURED_VERSIONS.some(existingFile))
  quit(`Seed ${seed} has been recorded before, so its score would be no first try.`);

const record = (questions: Question[], version: string) =>
  withCli(version, values.jobs ? Number(values.jobs) : undefined, (cli) =>
    recordCases(questions, surface, cli),
  );

async function casesFor(version: string): Promise<Case[]> {
  // Another folder holds other commands, so their recordings are never used again.
  const file = !transcripts && existingFile(version);
  if (file) return readCases(file);
  const count = Number(values.count);
  const questions = transcripts
    ? questionsFrom(transcripts, seed, count, sandbox)
    : await (await generatorFor(kind)).generate(seed, count, surface);
  const cases = await (values.across
    ? casesAcross(questions, { seed, releases: Number(values.across) }, record)
    : record(questions, version));
  storeCases(casesFile(cached, version), cases);
  return cases;
}

for (const version of values.version) {
  const cases = await casesFor(version).catch((error: Error) => quit(error.message));
  const missed = disagreements(cases);
  for (const miss of missed.slice(0, Number(values.misses))) console.log(JSON.stringify(miss));
  const agreed = cases.length - missed.length;
  const share = ((100 * agreed) / cases.length).toFixed(2);
  console.log(`${name}, ${surface}, seed ${seed}, ${version}: ${agreed}/${cases.length} agree (${share}%)`);

  if ((values.keep || values.publish) && !transcripts) storeCases(casesFile(kept, version), cases);
  if (values.publish)
    storeFirstTry({ ...seedOn(version), recordedAt: new Date().toISOString(), total: cases.length, agreed });
}
