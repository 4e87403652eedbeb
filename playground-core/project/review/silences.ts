// The committed file in which a team silences a code for one file.
import * as z from 'zod';
import { code, firstIssue, parseJson, PLAIN_WORDS, type Problem } from '../../base/index.ts';
import { whyNotACode } from '../codes.ts';
import { tidy } from './checkout.ts';
import { reviewProblem } from './codes.ts';
import { spanNear, syntaxOf } from './json-file.ts';

const schema = z.strictObject({
  format: z.literal(1, 'must be 1, the only format that this Touchstone reads'),
  silence: z.array(
    z.strictObject({
      code: z.string(),
      /** From the top of the project. One that ends in `/` stands for a folder's files. */
      file: z.string().min(1),
      reason: z.string().trim().min(1, 'must say why the finding is silenced'),
    }),
  ),
});

export interface Silence {
  reason: string;
  covers: (code: string, file: string) => boolean;
  /** The note to give if it covers nothing. */
  unused: Problem;
}

/** An invalid file silences nothing. */
export function readSilences(text: string): { silences: Silence[]; problems: Problem[] } {
  const invalid = (problem: Omit<Problem, 'severity' | 'code'>) => ({
    silences: [],
    problems: [reviewProblem({ ...problem, code: 'invalid-silences' })],
  });
  const syntax = syntaxOf(text, 'it silences nothing');
  if (syntax) return invalid(syntax);
  const { data, error } = schema.safeParse(parseJson(text), PLAIN_WORDS);
  if (!data) {
    const { message, field } = firstIssue(error, 'The file');
    return invalid({ message, span: spanNear(text, field) });
  }
  const silences: Silence[] = [];
  for (const [index, entry] of data.silence.entries()) {
    const [span, message, path] = [
      spanNear(text, ['silence', index]),
      whyNotACode(entry.code),
      tidy(entry.file),
    ];
    if (message) return invalid({ message, span });
    silences.push({
      reason: entry.reason,
      covers: (name, file) =>
        name === entry.code &&
        (file === path || (entry.file.endsWith('/') && file.startsWith(path && `${path}/`))),
      unused: reviewProblem({
        code: 'unused-silence',
        message: `${code(entry.file)} has no ${code(entry.code)} finding to silence.`,
        span,
      }),
    });
  }
  return { silences, problems: [] };
}
