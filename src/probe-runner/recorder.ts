import fs from 'node:fs';
import path from 'node:path';
import type { Cli } from './sandbox.ts';
import type { Surface } from '#src/claims/surfaces.ts';

export type Question = { kind: string } & Record<string, unknown>;
export type Observation = Record<string, unknown>;

/**
 * What became of one question. `learned` holds question fields that only the run could supply, such as a task id.
 * `skipped` says why the CLI gave no usable result.
 */
export type Recorded = { observed: Observation; learned?: Record<string, unknown> } | { skipped: string };

/** `recorders/<kind>.ts`: puts questions to the real CLI, and returns one entry for each, in order. */
export interface Recorder {
  record(questions: Question[], cli: Cli): Promise<Recorded[]>;
}

/** `generators/<kind>.ts`: the same seed always gives the same questions. */
export interface Generator {
  generate(seed: number, count: number, surface: Surface): Question[] | Promise<Question[]>;
}

async function load<Module>(folder: string, kind: string): Promise<Module> {
  const file = path.join(import.meta.dirname, folder, `${kind}.ts`);
  if (!fs.existsSync(file)) throw new Error(`Nothing in ${folder}/ handles the kind "${kind}"`);
  return (await import(file)) as Module;
}

export const recorderFor = (kind: string) => load<Recorder>('recorders', kind);
export const generatorFor = (kind: string) => load<Generator>('generators', kind);

/** Records questions in shared runs: those with the same key go together, `size` at most. Order is kept. */
export async function inBatches<Item>(
  questions: Item[],
  { key, size }: { key: (question: Item) => unknown; size: number },
  recordBatch: (batch: [Item, ...Item[]]) => Promise<Recorded[]>,
): Promise<Recorded[]> {
  const groups = Map.groupBy(questions.entries(), ([, question]) => JSON.stringify(key(question)));
  const batches = [...groups.values()].flatMap((group) =>
    Array.from({ length: Math.ceil(group.length / size) }, (_, index) =>
      group.slice(index * size, (index + 1) * size),
    ),
  );
  const recorded: Recorded[] = [];
  await Promise.all(
    batches.map(async (batch) => {
      const results = await recordBatch(batch.map(([, question]) => question) as [Item, ...Item[]]).catch(
        (error: Error) => batch.map(() => ({ skipped: error.message })),
      );
      batch.forEach(([position], index) => (recorded[position] = results[index] ?? { skipped: 'no result' }));
    }),
  );
  return recorded;
}
