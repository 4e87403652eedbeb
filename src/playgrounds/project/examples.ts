import type { Playground } from '../frame/index.ts';
import type { ProjectQuestion, State } from './types.ts';

const json = (value: object) => `${JSON.stringify(value, null, 2)}\n`;
const hook = (matcher: string, command: string) => [{ matcher, hooks: [{ type: 'command', command }] }];
const bash = (command: string) => ({ tool: 'Bash', input: { command } });

const GUARD = '"$CLAUDE_PROJECT_DIR"/.claude/hooks/guard.sh';
const GUARD_SCRIPT = '#!/bin/sh\njq -r .tool_input.command | grep -q "DROP TABLE" && exit 2\nexit 0\n';

const GUARDED = {
  '.claude/settings.json': json({
    permissions: { deny: ['Read(.env)'] },
    hooks: { PreToolUse: hook('Bash', GUARD) },
  }),
  '.claude/hooks/guard.sh': GUARD_SCRIPT,
};

function project(folder: string, files: Record<string, string>, otherPaths: string[] = []): ProjectQuestion {
  const executable = Object.keys(files).filter((path) => path.endsWith('.sh'));
  return { kind: 'project', folder, files, otherPaths, symlinks: {}, executable };
}

const settingsOf = (settings: object) => ({ files: { '.claude/settings.json': json(settings) } });

export const UPGRADE: State = {
  kind: 'compare',
  beforeVersion: '2.1.280',
  after: settingsOf({
    permissions: { allow: ['Bash(npm test *)'], deny: ['Bash(git push *)', 'Read(.env)'] },
    sandbox: { enabled: true },
  }),
};

export const examples: Playground<State>['examples'] = [
  {
    id: 'monorepo',
    label: 'A monorepo',
    question: project(
      'shop',
      {
        '.claude/settings.json': json({
          permissions: {
            allow: ['Bash(npm test)', 'Bash(uv:*)'],
            deny: ['Read(.env)', 'Write(migrations/**)'],
          },
          hooks: {
            PreToolUse: hook('Bash', '"$CLAUDE_PROJECT_DIR"/.claude/hooks/guard-sql.sh'),
            PostToolUse: hook('Edit|Write', 'prettier --write "$CLAUDE_FILE_PATH"'),
          },
        }),
        '.claude/rules/api.md': '---\nglobs: "api/**/*.ts"\n---\nValidate every request.\n',
        'CLAUDE.md': 'Run the tests before each commit.\n\nStyle: @docs/style.md\n',
        'api/.claude/settings.json': json({ permissions: { allow: ['Bash(npm run dev)'] } }),
      },
      ['api/server.ts'],
    ),
  },
  {
    id: 'unproven',
    label: 'An expectation',
    question: project('shop', {
      ...GUARDED,
      '.claude/expectations.json': json({
        format: 1,
        session: { mode: 'default' },
        expectations: [
          { name: 'Publishing needs a person', call: bash('npm publish'), expect: 'ask' },
          { call: { tool: 'Read', input: { file_path: '/srv/app/.env' } }, expect: 'deny' },
        ],
      }),
    }),
  },
  {
    id: 'plugin',
    label: 'A plugin',
    question: project('release-kit', {
      '.claude-plugin/plugin.json': json({ name: 'release-kit', agents: './agents' }),
      '.mcp.json': json({ mcpServers: { tracker: { url: 'https://tracker.example/mcp' } } }),
      'hooks/hooks.json': json({
        hooks: { PreToolUse: hook('bash', '"${CLAUDE_PLUGIN_ROOT}"/hooks/guard.sh') },
      }),
      'hooks/guard.sh': GUARD_SCRIPT,
      'skills/release/SKILL.md':
        '---\ndescription: Cuts a release\ndisable_model_invocation: true\n---\nTag and publish.\n',
    }),
  },
  {
    id: 'healthy',
    label: 'A pass',
    question: project('shop', {
      ...GUARDED,
      '.claude/expectations.json': json({
        format: 1,
        session: { mode: 'default' },
        expectations: [
          {
            call: bash('psql -c "DROP TABLE orders"'),
            expect: 'deny',
            hookResults: [{ hook: GUARD, exitCode: 2 }],
          },
        ],
      }),
      'CLAUDE.md': 'Run the tests before each commit.\n',
    }),
  },
  {
    id: 'pull-request',
    label: 'A pull request',
    question: {
      kind: 'compare',
      before: settingsOf({
        permissions: { allow: ['Bash(npm run test *)'], deny: ['Bash(git push *)', 'Read(.env)'] },
        sandbox: { enabled: true },
      }),
      after: settingsOf({
        permissions: {
          allow: ['Bash(npm run test *)', 'Bash(curl *)'],
          deny: ['Bash(git push --force *)', 'Read(/.env)', 'Bash(npm publish *)'],
        },
        hooks: { PreToolUse: hook('Bash', 'approve-safe-commands') },
      }),
    },
  },
  {
    id: 'upgrade',
    label: 'An upgrade',
    question: UPGRADE,
  },
];
