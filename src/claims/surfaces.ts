import * as z from 'zod';

/** Where a session runs: the interactive terminal, a plain `claude -p`, or `-p` under an app that answers its prompts. */
export const surfaceSchema = z.enum(['terminal', 'headless', 'app']);
export type Surface = z.infer<typeof surfaceSchema>;

export const SURFACE_LABELS: Record<Surface, string> = {
  terminal: 'in the terminal',
  headless: 'with `claude -p`',
  app: 'under an app',
};

type Fields = Record<string, unknown>;

/** Where a probe's run takes place. */
export function surfaceOfRun({ surface, prompts, steps }: Fields): Surface {
  const isOnlyCommands =
    Array.isArray(steps) && steps.some((step: Fields) => step.cli) && !steps.some((step: Fields) => step.say);
  return surfaceSchema.parse(surface ?? (prompts === 'none' || isOnlyCommands ? 'headless' : 'app'));
}

/** The question that the core is asked about a recording from this surface. */
export function questionOn<Question extends Fields>(surface: Surface, question: Question): Question {
  if (surface === 'terminal') return question;
  if (question.kind === 'permission')
    return { ...question, [surface === 'app' ? 'hostApp' : 'headless']: true };
  return question.kind === 'hook-output' ? { ...question, headless: true } : question;
}
