/** A mistake in how the command was called. It is printed in one line, and the exit code is 2. */
export class Misuse extends Error {}

export function isMisuse(error: unknown): error is Error {
  return (
    error instanceof Misuse || String((error as NodeJS.ErrnoException).code).startsWith('ERR_PARSE_ARGS')
  );
}
