import { context } from './context.ts';
import type { Difference } from './difference.ts';
import { hooks } from './hooks.ts';
import { loops } from './loops.ts';
import { compareVersions } from './measured.ts';
import { permissions } from './permissions.ts';
import { settings } from './settings.ts';
import { skills } from './skills.ts';

/** Everything that the core does differently by version. No other code compares versions. */
export const VERSION_TABLE = { ...permissions, ...settings, ...hooks, ...loops, ...context, ...skills };

type Table = typeof VERSION_TABLE;
export type Behaviour = {
  [Name in keyof Table]: Table[Name] extends { from: Record<string, infer Value> } ? Value : never;
};

const behaviours = new Map<string, Behaviour>();

/** The version table's column for one version. */
export function behaviourOf(version: string): Behaviour {
  let behaviour = behaviours.get(version);
  if (!behaviour) {
    const rows = Object.entries<Difference>(VERSION_TABLE).map(([name, { from }]) => {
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
