import { Random } from '../random.ts';
import type { Question } from '../recorder.ts';
import { agentText, MCP_TOOLS, skillText } from './skills/definitions.ts';

const SKILL_NAMES =
  `deploy release commit review-pr fix-issue db-migrate api-docs e2e lint_all changelog triage
  perf-audit i18n Storybook test test-unit test2 terraform pdf onboarding loop code-review init run review`.split(
    /\s+/,
  );
const AGENT_NAMES = [
  'reviewer',
  'researcher',
  'test-runner',
  'db-reader',
  'docs-writer',
  'Explore',
  'general-purpose',
];
const MODELS = [
  'claude-opus-5',
  'claude-sonnet-5',
  'claude-opus-4-7',
  'claude-sonnet-4-6',
  'claude-sonnet-4-5',
];
const ROOTS = [
  [10, '.claude'],
  [5, '~/.claude'],
  [1, '/etc/claude-code/.claude'],
  [2, 'plugins/tools'],
  [1, 'plugins/acme'],
  [0.5, 'web/.claude'],
] as const;

export function generate(seed: number, count: number): Question[] {
  const random = new Random(seed);
  return Array.from({ length: count }, () => {
    if (random.chance(0.4)) return inMonorepo(random);
    const names = random.sample(SKILL_NAMES, random.int(2, 16));
    return {
      kind: 'skills',
      files: { ...skillFiles(random, names), ...agentFiles(random) },
      ...listingSettings(random, names),
      ...(random.chance(0.3) && { mcpTools: MCP_TOOLS }),
      ...(random.chance(0.25) && { runInBackground: true }),
    };
  });
}

const FOLDERS = [
  '/srv',
  '/srv/app',
  '/srv/app',
  '/srv/app/web',
  '/srv/app/web/ui',
  '/srv/app/api',
  '/srv/lib',
  '/srv/w',
  '/srv/app/.claude/worktrees/w',
];

/** A session that starts in a subfolder or a worktree, with an added folder or a linked skill. */
function inMonorepo(random: Random): Question {
  const names = random.sample(SKILL_NAMES.slice(0, 8), 4);
  const definitions = Array.from({ length: random.int(3, 9) }, () => {
    const name = random.pick(names);
    const place = random.weighted([
      [5, `skills/${name}/SKILL.md`],
      [1, `commands/${name}.md`],
      [2, `agents/${name}.md`],
    ]);
    const folder = random.pick(FOLDERS);
    return [
      `${folder}/.claude/${place}`,
      `---\nname: ${name}\ndescription: From ${folder}\n---\nDo it.`,
    ] as const;
  });
  return {
    kind: 'skills',
    files: {
      ...Object.fromEntries(definitions),
      '/srv/shared/linked/SKILL.md': '---\ndescription: Linked\n---\nDo it.',
      '/srv/w/.git': 'gitdir: /srv/app/.git/worktrees/w2\n',
      '/srv/app/.claude/worktrees/w/.git': 'gitdir: /srv/app/.git/worktrees/w\n',
    },
    cwd: random.pick(FOLDERS.slice(2)),
    ...(random.chance(0.3) && {
      symlinks: { [`${random.pick(FOLDERS)}/.claude/skills/shared`]: '/srv/shared/linked' },
    }),
    ...(random.chance(0.35) && { additionalDirectories: ['/srv/lib'] }),
  };
}

function skillFiles(random: Random, names: string[]): Record<string, string> {
  const definitions = [...names, ...random.sample(names, random.int(0, 4))].map((name) => {
    const place = random.weighted([
      [30, `skills/${name}/SKILL.md`],
      [5, `commands/${name}.md`],
      [1, `commands/team/${name}.md`],
      [1, random.pick([`skills/${name}.md`, `skills/${name}/skill.md`, `skills/team/${name}/SKILL.md`])],
    ]);
    const alias = random.weighted([
      [8, name],
      [2, `${name}-helper`],
      [1, 'My Skill'],
      [1, random.pick(SKILL_NAMES)],
    ]);
    return [`${random.weighted(ROOTS)}/${place}`, skillText(random, alias)] as const;
  });
  return Object.fromEntries(definitions);
}

/** No two files of one scope share a name: the CLI would take whichever the file system lists first. */
function agentFiles(random: Random): Record<string, string> {
  const definitions = random.sample(AGENT_NAMES, random.int(0, 3)).flatMap((name) => {
    const roots = new Set(Array.from({ length: random.int(1, 2) }, () => random.weighted(ROOTS)));
    const file = random.weighted([
      [6, name],
      [1, `${name}-v2`],
      [1, `team/${name}`],
    ]);
    return [...roots].map((root) => [`${root}/agents/${file}.md`, agentText(random, name)] as const);
  });
  return Object.fromEntries(definitions);
}

function listingSettings(random: Random, names: string[]): object {
  const byName = (candidates: string[], most: number, value: () => unknown) =>
    Object.fromEntries(random.sample(candidates, random.int(1, most)).map((name) => [name, value()]));
  const override = () => random.pick(['on', 'name-only', 'name-only', 'user-invocable-only', 'off']);
  const use = () => ({ count: random.int(1, 40), daysAgo: random.int(0, 45) + random.int(1, 9) / 10 });
  return {
    contextWindow: random.pick([200_000, 200_000, 1_000_000]),
    model: random.pick(MODELS),
    ...(random.chance(0.35) && {
      skillListingBudgetFraction: random.pick([0.002, 0.003, 0.005, 0.012, 0.015, 0.02]),
    }),
    ...(random.chance(0.25) && { characterBudget: random.int(1000, 12_000) }),
    ...(random.chance(0.25) && { skillListingMaxDescChars: random.pick([120, 250, 500, 800, 2048]) }),
    ...(random.chance(0.2) && { disableBundledSkills: true }),
    ...(random.chance(0.35) && {
      skillOverrides: byName([...names, 'dataviz', 'claude-api', 'tools:deploy'], 4, override),
    }),
    ...(random.chance(0.5) && { usage: byName(names, 8, use) }),
  };
}
