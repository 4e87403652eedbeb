import type { ClaimId } from '../base/index.ts';
import boundaries from './boundaries.json' with { type: 'json' };
import { compareVersions } from './measured.ts';
import type { ROWS } from './rows.ts';

export type Behaviour = { [Name in keyof typeof ROWS]: ReturnType<(typeof ROWS)[Name]['read']> };

/** For each row, its value from each release on, oldest first, and the claim that shows the change. It is generated. */
export const VERSION_TABLE = boundaries as unknown as {
  [Name in keyof Behaviour]: { claim: ClaimId; from: Record<string, Behaviour[Name]> };
};

const behaviours = new Map<string, Behaviour>();

/** The version table's column for one version. */
export function behaviourOf(version: string): Behaviour {
  let behaviour = behaviours.get(version);
  if (!behaviour) {
    const rows = Object.entries<{ from: Record<string, unknown> }>(VERSION_TABLE).map(([name, { from }]) => {
      const [, value] = Object.entries(from).reduce((held, next) =>
        compareVersions(next[0], version) <= 0 ? next : held,
      );
      return [name, value];
    });
    behaviour = Object.fromEntries(rows) as Behaviour;
    behaviours.set(version, behaviour);
  }
  return behaviour;
}

/**
 * Runs `compute`, and tells which rows it read of a version's column. Meanwhile that column is a new object, so
 * whatever is cached by column is worked out again. Nothing may be cached by the version's name.
 */
export function watching<Value>(
  version: string,
  compute: () => Value,
): { value: Value; rows: (keyof Behaviour)[] } {
  const plain = behaviourOf(version);
  const rows = new Set<keyof Behaviour>();
  const get = (_: Behaviour, row: keyof Behaviour) => (rows.add(row), plain[row]);
  behaviours.set(version, new Proxy(plain, { get }));
  try {
    return { value: compute(), rows: [...rows] };
  } finally {
    behaviours.set(version, plain);
  }
}
