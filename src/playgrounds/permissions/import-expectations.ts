import { expectationsFileSchema, readExpectationsFile } from '#core/audit/expectations-file.ts';
import type { TesterQuestion } from './question.ts';

const DEFAULTS: Record<string, unknown> = expectationsFileSchema.shape.session.parse({});

/** The reader's settings and call under the file's session and expectations, or why the file cannot be used. */
export function withExpectationsFile(
  { kind, settings, call }: TesterQuestion,
  text: string,
): TesterQuestion | string {
  const file = readExpectationsFile(text);
  if ('problem' in file) return `Line ${file.span.line}, column ${file.span.column}: ${file.problem}`;
  // Defaults stay unset, so that the next export does not pin them, the version above all.
  const session = Object.entries(file.session).filter(
    ([key, value]) => JSON.stringify(value) !== JSON.stringify(DEFAULTS[key]),
  );
  return { kind, settings, call, ...Object.fromEntries(session), expectations: file.expectations };
}
