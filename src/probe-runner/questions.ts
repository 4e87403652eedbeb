import type { Case } from '#src/claims/evidence.ts';
import { questionOn, type Surface } from '#src/claims/surfaces.ts';
import { recorderFor, type Question } from './recorder.ts';
import type { Cli } from './sandbox.ts';

/** A run that chooses no mode is about `default` mode, which not every release starts in. `mode: null` leaves it to the CLI. */
export function startingMode({ mode, settings, files, args }: Record<string, unknown>): string | undefined {
  if (mode === null) return undefined;
  if (typeof mode === 'string') return mode;
  const chooses = /defaultMode|--permission-mode|--dangerously-skip/.test(
    JSON.stringify([settings, files, args]),
  );
  return chooses ? undefined : 'default';
}

/** The same CLI, with every run on one surface. */
export function on(surface: Surface, cli: Cli): Cli {
  return { ...cli, run: (scenario) => cli.run({ ...scenario, surface, mode: startingMode(scenario) }) };
}

/** Records what the real CLI does with questions of one kind. */
export async function recordCases(asked: Question[], surface: Surface, cli: Cli): Promise<Case[]> {
  const questions = asked.map((question) => questionOn(surface, question));
  const recorded = await (await recorderFor(questions[0]?.kind ?? '')).record(questions, on(surface, cli));
  return questions.flatMap((question, index) => {
    const result = recorded[index];
    if (result && 'observed' in result)
      return {
        question: { ...question, ...result.learned, version: cli.version },
        observed: result.observed,
      };
    console.error(
      `skipped (${result?.skipped.slice(0, 120)}): ${JSON.stringify(question.call ?? question).slice(0, 200)}`,
    );
    return [];
  });
}
