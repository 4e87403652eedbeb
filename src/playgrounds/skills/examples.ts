import type { Example } from '../frame/index.ts';
import type { SkillsQuestion } from './types.ts';

const file = (body: string, ...fields: string[]) => `---\n${fields.join('\n')}\n---\n\n${body}\n`;
const skill = (description: string, ...fields: string[]) =>
  file('Follow the checklist in this folder.', `description: ${description}`, ...fields);
const folded = (...lines: string[]) => ['>-', ...lines].join('\n  ');

const TEAM_SKILLS = {
  '.claude/skills/release/SKILL.md': skill(
    folded(
      'Cuts a release, writes its notes and tags it.',
      'Use when the user asks to ship, publish or',
      'bump the version.',
    ),
  ),
  '.claude/skills/db-migrate/SKILL.md': skill(
    folded(
      'Writes a Postgres migration and checks it for',
      'locks and lost data. Use when the user changes',
      'a table, a column or an index.',
    ),
  ),
  '.claude/skills/api-docs/SKILL.md': skill(
    folded('Updates the OpenAPI file. Use when the user', 'adds or changes an endpoint.'),
  ),
  '.claude/skills/triage/SKILL.md': skill(
    folded(
      'Finds the cause of a failed CI run. Use when the',
      'user pastes a build log or says that CI is red.',
    ),
  ),
  '~/.claude/skills/commit/SKILL.md': skill(
    folded('Stages and commits in my usual style. Use when', 'I ask for a commit.'),
  ),
};

const reviewer = (...fields: string[]) =>
  file(
    'Review the change and report what you find.',
    'name: reviewer',
    'description: Reviews a change for bugs.',
    ...fields,
  );

export const EXAMPLES: [Example<SkillsQuestion>, ...Example<SkillsQuestion>[]] = [
  {
    id: 'over-budget',
    label: 'Over budget',
    question: {
      kind: 'skills',
      files: TEAM_SKILLS,
      contextWindow: 200_000,
      skillListingBudgetFraction: 0.011,
    },
  },
  {
    id: 'cut',
    label: 'Trigger cut off',
    question: {
      kind: 'skills',
      skillListingMaxDescChars: 160,
      files: {
        '.claude/skills/incident/SKILL.md': skill(
          folded(
            'Our incident process, from the first page to the',
            'review. Covers severity levels, roles, the status',
            'page, customer messages and the timeline.',
          ),
          `when_to_use: ${folded('Use when the user says that production is down.')}`,
        ),
      },
    },
  },
  {
    id: 'broken',
    label: 'Broken frontmatter',
    question: {
      kind: 'skills',
      files: {
        '.claude/skills/deploy/SKILL.md': file(
          '# Steps\n\nBuild, then push to production.',
          'description: Deploys to production.',
          '  Use when: the user asks to go live.',
          'disable-model-invocation: true',
        ),
      },
    },
  },
  {
    id: 'same-name',
    label: 'Same name twice',
    question: {
      kind: 'skills',
      files: {
        '.claude/skills/deploy/SKILL.md': skill('Deploys with the team’s checks.'),
        '~/.claude/skills/deploy/SKILL.md': skill('Deploys my side project.'),
        'plugins/ops/skills/deploy/SKILL.md': skill('Deploys to Kubernetes.'),
        '.claude/agents/reviewer.md': reviewer('tools: Read, Grep, Glob'),
        '~/.claude/agents/reviewer.md': reviewer(),
      },
    },
  },
  {
    id: 'invocation',
    label: 'Who can invoke',
    question: {
      kind: 'skills',
      files: {
        '.claude/skills/deploy/SKILL.md': skill('Deploys to production.', 'disable-model-invocation: true'),
        '.claude/skills/billing/SKILL.md': skill(
          'How the old billing system works.',
          'user-invocable: false',
        ),
        '.claude/skills/styles/SKILL.md': skill('Our CSS conventions.', 'paths: "**/*.css"'),
        '.claude/skills/triage/SKILL.md': skill('Finds the cause of a failed CI run.'),
      },
    },
  },
  {
    id: 'tools',
    label: 'A subagent’s tools',
    question: {
      kind: 'skills',
      files: {
        '.claude/agents/reviewer.md': reviewer(
          'tools: Read, Grep, Bash(git diff *), webfetch',
          'memory: project',
        ),
      },
    },
  },
  {
    id: 'read-only',
    label: 'Not read-only',
    question: {
      kind: 'skills',
      files: { '.claude/agents/reviewer.md': reviewer('allowed-tools: Read, Grep, Glob') },
    },
  },
];
