import { bash } from './bash.ts';
import { context } from './context.ts';
import { hooks } from './hooks.ts';
import { loops } from './loops.ts';
import { permissions } from './permissions.ts';
import { plugins } from './plugins.ts';
import { settings } from './settings.ts';
import { skills } from './skills.ts';

/** Everything that the core does differently by release. No other code compares versions. */
export const ROWS = {
  ...bash,
  ...permissions,
  ...settings,
  ...hooks,
  ...loops,
  ...context,
  ...skills,
  ...plugins,
};
