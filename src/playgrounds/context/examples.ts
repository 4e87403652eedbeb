import type { Playground } from '../frame/index.ts';
import type { ContextQuestion } from './types.ts';

const lines = (...text: string[]) => `${text.join('\n')}\n`;
const rule = (pattern: string, ...text: string[]) => lines('---', 'paths:', `  - ${pattern}`, '---', ...text);
const read = (path: string) => ({ tool: 'Read', input: { file_path: `/srv/app/${path}` } });

const MONOREPO = {
  '/srv/app/CLAUDE.md': lines(
    '# Shop',
    '',
    'A pnpm workspace with an API and a web app.',
    'Run `pnpm test` before each commit, and `pnpm lint --fix` after.',
    '',
    'Follow @docs/git.md for branches and commits.',
  ),
  '/srv/app/docs/git.md': lines(
    'Branch from main. Keep each commit to one change, with an imperative subject.',
  ),
  '/srv/app/AGENTS.md': lines('Never edit generated files under `dist/`.'),
  '/srv/app/.claude/rules/tests.md': rule('"**/*.test.ts"', 'Test behaviour, not internals. No snapshots.'),
  '/srv/app/api/CLAUDE.md': lines(
    'Validate every request body with zod.',
    'Money is an integer number of pence. Never log card details.',
  ),
  '/srv/app/web/CLAUDE.md': lines('Use the design tokens in `theme.css`. Every control needs a label.'),
  '/home/dev/.claude/CLAUDE.md': lines('Answer briefly, in British English.'),
};

export const examples: Playground<ContextQuestion>['examples'] = [
  {
    id: 'monorepo',
    label: 'A monorepo',
    question: { kind: 'context', files: MONOREPO, calls: [read('api/orders.test.ts')] },
  },
  {
    id: 'subfolder',
    label: 'Started in a subfolder',
    question: { kind: 'context', files: MONOREPO, cwd: '/srv/app/api', calls: [read('web/cart.tsx')] },
  },
  {
    id: 'imports',
    label: 'Imports that fail',
    question: {
      kind: 'context',
      files: {
        '/srv/app/CLAUDE.md': lines(
          'Start with @docs/setup.md and the scripts in @package.json.',
          '',
          'The design is in @docs/design.mdx and the style in `@docs/style.md`.',
          '',
          '@~/notes.md',
        ),
        '/srv/app/docs/setup.md': lines('Run `npm ci`, then go back to @../CLAUDE.md'),
        '/srv/app/docs/design.mdx': lines('One service, one database.'),
        '/srv/app/docs/style.md': lines('Two spaces. No default exports.'),
        '/srv/app/package.json': lines('{ "scripts": { "test": "vitest" } }'),
        '/home/dev/notes.md': lines('My staging server is on port 8081.'),
      },
    },
  },
  {
    id: 'rules',
    label: 'Rules with paths',
    question: {
      kind: 'context',
      files: {
        '/srv/app/.claude/rules/api.md': rule('"./src/api/**"', 'Validate every request body.'),
        '/srv/app/.claude/rules/css.md': rule('**/*.css', 'Use the design tokens.'),
        '/srv/app/.claude/rules/types.md': rule('"**/*.{ts,tsx}"', 'No `any`. Infer types from schemas.'),
      },
      calls: [read('src/api/orders.ts')],
    },
  },
  {
    id: 'agents',
    label: 'AGENTS.md ignored',
    question: {
      kind: 'context',
      files: {
        '/srv/app/CLAUDE.local.md': lines('My staging server is on port 8081.'),
        '/srv/app/AGENTS.md': lines('Run `npm test` before each commit.', 'Never edit files under `dist/`.'),
      },
    },
  },
  {
    id: 'compact',
    label: 'After /compact',
    question: {
      kind: 'context',
      files: MONOREPO,
      calls: [
        { tool: 'Bash', input: { command: 'cat web/cart.tsx' } },
        ...['orders.ts', 'orders.test.ts', 'refunds.ts', 'stock.ts', 'tax.ts'].map((name) => ({
          tool: 'Write',
          input: { file_path: `/srv/app/api/${name}`, content: '' },
        })),
        { tool: '/compact' },
      ],
    },
  },
];
