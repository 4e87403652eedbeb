import { behaviourOf, type BuiltInSize } from '../versions/index.ts';

export interface BuiltInSkill extends BuiltInSize {
  name: string;
  /** Whether it keeps its description however small the budget is. */
  exempt: boolean;
}

/** Built-in commands that are listed last, and compete for the budget like the reader's own skills. */
const LISTED_COMMANDS = { init: { characters: 59 }, 'security-review': { characters: 71 } };

/** The names of built-in commands, and of bundled skills that are not listed. */
const COMMANDS =
  `add-dir agents auto-mode-setup autocompact background branch btw bug cd clear color compact config
  context copy diff doctor effort exit export fast feedback focus fork goal heapdump help hooks ide init insights
  keybindings list-agents login logout mcp memory mobile model passes permissions plan plugin powerup radio recap
  release-notes reload-plugins reload-skills rename resume rewind sandbox scroll-speed security-review setup-bedrock
  setup-vertex skills status statusline stickers subtask tasks team-onboarding terminal-setup theme tui usage
  workflows`.split(/\s+/);
const UNLISTED_BUNDLED_SKILLS = ['batch', 'debug', 'deep-research', 'run-skill-generator', 'verify'];

/** The names that a skill's `name` field cannot take. */
export function builtInNames(version: string, bundledDisabled: boolean): string[] {
  const listed = builtInSkills(version, bundledDisabled).map(({ name }) => name);
  return [...listed, ...COMMANDS, ...(bundledDisabled ? [] : UNLISTED_BUNDLED_SKILLS)];
}

export const BUILT_IN_AGENTS = ['claude', 'Explore', 'general-purpose', 'Plan', 'statusline-setup'];

/** The built-in skills of the listing, in its order. */
export function builtInSkills(version: string, bundledDisabled: boolean): BuiltInSkill[] {
  const { bundledSkills, builtInPluginSkills } = behaviourOf(version);
  const named = (sizes: Record<string, BuiltInSize>, exempt: boolean) =>
    Object.entries(sizes).map(([name, size]) => ({ name, exempt, ...size }));
  if (bundledDisabled) return named(builtInPluginSkills, true);
  return [
    ...named(bundledSkills, true),
    ...named(builtInPluginSkills, true),
    ...named(LISTED_COMMANDS, false),
  ];
}
