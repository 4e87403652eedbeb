import * as z from 'zod';
import { compareVersions } from '#core/versions';
import { readValidEntries } from '#src/claims/files.ts';
import { recordingSchema, type Recording } from '#src/claims/recording.ts';
import { idSchema } from '#src/claims/schema.ts';
import { questionOn, surfaceOfRun, type Surface } from '#src/claims/surfaces.ts';
import { lookSchema, reduce } from './look.ts';
import { on, startingMode } from './questions.ts';
import { recorderFor, type Observation, type Question } from './recorder.ts';
import type { Cli } from './sandbox.ts';
import type { ScenarioInput } from './scenario.ts';

/** Named runs, each laid over `base`. A run with a `kind` is a question; any other is a scenario with `look`. */
const probeSchema = recordingSchema.shape.input.extend({ id: idSchema });
export type Probe = z.infer<typeof probeSchema> & { file: string };
export type Run = Record<string, unknown>;

export function readProbes(): Probe[] {
  return readValidEntries('content/probes', probeSchema);
}

export function inputOf({ base, runs }: Probe): Recording['input'] {
  return base ? { base, runs } : { runs };
}

const MERGED_FIELDS = ['files', 'settings', 'env', 'look', 'threads'];

/** A run's fields replace the base's, except that the maps in `MERGED_FIELDS` gain and replace entries. */
export function runsOf({ base = {}, runs }: Recording['input']): [name: string, run: Run][] {
  return Object.entries(runs).map(([name, run]) => {
    const shared = MERGED_FIELDS.filter((field) => field in base && field in run);
    const merged = shared.map((field) => [field, { ...(base[field] as object), ...(run[field] as object) }]);
    return [name, { ...base, ...run, ...(Object.fromEntries(merged) as Run) }];
  });
}

export function isQuestion(run: Run): run is Question {
  return typeof run.kind === 'string';
}

/** The question that a run puts, to the CLI and to the core. */
export function questionOfRun({ surface, ...question }: Question): Question {
  return questionOn(surfaceOfRun({ surface }), question as Question);
}

/** Trying every key takes seconds, so older releases get only the sample that the claims rest on. */
function keysFor(version: string, keys: NonNullable<ScenarioInput['settingsKeys']>): typeof keys {
  const { sample, except = [], values } = keys;
  const only = sample && compareVersions(version, sample.before) < 0 ? sample.keys : Object.keys(values);
  const tried = Object.entries(values).filter(([key]) => only.includes(key) && !except.includes(key));
  return { ...keys, values: Object.fromEntries(tried) };
}

async function observeScenario({ look, ...input }: Run, cli: Cli): Promise<Observation> {
  const parsed = z.record(z.string(), lookSchema).safeParse(look);
  if (!parsed.success) throw new Error(`look: ${z.prettifyError(parsed.error)}`);
  const looks = Object.entries(parsed.data);
  const { settingsKeys } = input as ScenarioInput;
  const transcript = await cli.run({
    ...(input as ScenarioInput),
    ...(settingsKeys && { settingsKeys: keysFor(cli.version, settingsKeys) }),
    ...(input.surface !== 'terminal' && { mode: startingMode(input) }),
    collect: looks.flatMap(([, { in: source, name }]) => (source === 'file' && name ? [name] : [])),
    debug: input.debug === true || looks.some(([, { in: source }]) => source === 'debug'),
  });
  const isEarly = (from = cli.version) => compareVersions(cli.version, from) < 0;
  return Object.fromEntries(
    looks.map(([name, one]) => [name, isEarly(one.from) ? null : reduce(transcript, one)]),
  );
}

type Observed = readonly [name: string, seen: Observation | Error];

async function observeQuestions(questions: [string, Question][], cli: Cli): Promise<Observed[]> {
  const groups = Map.groupBy(questions, ([, question]) => `${question.kind} ${surfaceOfRun(question)}`);
  const observed = [...groups].map(async ([group, named]) => {
    const [kind, surface] = group.split(' ') as [string, Surface];
    const recorded = await (
      await recorderFor(kind)
    ).record(
      named.map(([, run]) => questionOfRun(run)),
      on(surface, cli),
    );
    return named.map(([name], index): Observed => {
      const result = recorded[index];
      return [name, result && 'observed' in result ? result.observed : new Error(result?.skipped)];
    });
  });
  return (await Promise.all(observed)).flat();
}

/** What each run shows, or why it gave no result. */
export async function observeRuns(
  runs: [string, Run][],
  cli: Cli,
): Promise<Map<string, Observation | Error>> {
  const questions = runs.filter((entry): entry is [string, Question] => isQuestion(entry[1]));
  const played = runs
    .filter(([, run]) => !isQuestion(run))
    .map(async ([name, run]): Promise<Observed> => [
      name,
      await observeScenario(run, cli).catch((error: Error) => error),
    ]);
  const observed = (await Promise.all([observeQuestions(questions, cli), Promise.all(played)])).flat();
  // Through JSON, so that a fresh observation compares equal to a stored one.
  const asStored = (seen: Observation) => JSON.parse(JSON.stringify(seen)) as Observation;
  return new Map(observed.map(([name, seen]) => [name, seen instanceof Error ? seen : asStored(seen)]));
}
