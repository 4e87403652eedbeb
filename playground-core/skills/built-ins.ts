import { behaviourOf } from '../versions/index.ts';

export interface BuiltInSkill {
  name: string;
  /** The size of its description, and where the lines of that break. */
  characters: number;
  lineBreaks?: number[];
  /** Whether it keeps its description however small the budget is. */
  exempt: boolean;
}

/** Built-in commands that are listed last, and compete for the budget like the reader's own skills. */
const LISTED_COMMANDS = { init: 59, 'security-review': 71 };

/** Only one description has several lines. Its breaks were measured at 1,068 and at 1,172 characters. */
const lineBreaksOf = (name: string, characters: number) =>
  name === 'claude-api' ? (characters > 1068 ? [104, 817] : [150, 747]) : undefined;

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
  const { builtInSkillSizes, builtInPluginSkills } = behaviourOf(version);
  const named = (sizes: Record<string, number>, exempt: boolean) =>
    Object.entries(sizes).map(([name, characters]) => ({
      name,
      exempt,
      characters,
      lineBreaks: lineBreaksOf(name, characters),
    }));
  const kept = named(builtInSkillSizes, true);
  return bundledDisabled
    ? kept.filter(({ name }) => builtInPluginSkills.includes(name))
    : [...kept, ...named(LISTED_COMMANDS, false)];
}
