import type { Playground } from './playground.ts';

const modules = import.meta.glob<Playground>('../*/playground.tsx', { import: 'default' });

/** Every folder beside this one that holds a playground.tsx. */
export const PLAYGROUND_NAMES = Object.keys(modules).flatMap((file) => file.split('/')[1] ?? []);

export function loadPlayground(name: string): Promise<Playground> {
  const load = modules[`../${name}/playground.tsx`];
  if (!load) throw new Error(`There is no playground "${name}". Use one of: ${PLAYGROUND_NAMES.join(', ')}`);
  return load();
}
