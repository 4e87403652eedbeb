import type { Case } from '#src/claims/evidence.ts';
import { generatorFor, recorderFor } from './recorder.ts';
import type { Cli } from './sandbox.ts';

/** Generates a seed's questions and records what the real CLI does with each. */
export async function recordSeed(kind: string, seed: number, count: number, cli: Cli): Promise<Case[]> {
  const questions = (await generatorFor(kind)).generate(seed, count);
  const recorded = await (await recorderFor(kind)).record(questions, cli);
  return questions.flatMap((question, index) => {
    const result = recorded[index];
    if (result && 'observed' in result) {
      return [
        { question: { ...question, ...result.learned, version: cli.version }, observed: result.observed },
      ];
    }
    console.error(
      `skipped (${result?.skipped.slice(0, 120)}): ${JSON.stringify(question.call ?? question).slice(0, 200)}`,
    );
    return [];
  });
}
