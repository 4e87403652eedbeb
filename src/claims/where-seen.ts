import { misses } from './expectation.ts';
import type { Expectation } from './ranges.ts';
import { outcomeOn, type Recording } from './recording.ts';
import { surfaceOfRun, surfaceSchema, type Surface } from './surfaces.ts';

/**
 * The surfaces of the runs that a claim expects something of. The terminal joins them if the probe's twin shows all
 * that is expected. A twin that shows only a part is still held to that part.
 */
export function whereSeen(
  expect: Expectation,
  version: string,
  recording?: Recording,
  twin?: Recording,
): { surfaces: Surface[]; terminalMisses: string[] } {
  const { base, runs = {} } = recording?.input ?? {};
  const surfaceOf = (run: string) => surfaceOfRun({ ...base, ...runs[run] });
  const expected = Object.entries(expect).flatMap(([run, fields]) =>
    Object.entries(fields).map(([field, value]) => ({
      run,
      field,
      value,
      seen: outcomeOn(twin?.outcomes[run], version)?.[field],
    })),
  );
  const terminalMisses = expected.flatMap(({ run, field, value, seen }) =>
    seen === undefined ? [] : misses(value, seen, [run, field]),
  );
  const isWhole =
    terminalMisses.length === 0 &&
    expected.every(({ run, seen }) => seen !== undefined || surfaceOf(run) === 'terminal');
  const own = expected.map(({ run }) => surfaceOf(run));
  return {
    surfaces: surfaceSchema.options.filter((one) => own.includes(one) || (one === 'terminal' && isWhole)),
    terminalMisses,
  };
}
