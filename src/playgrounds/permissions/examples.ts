import type { Example } from '../frame/index.ts';
import type { TesterQuestion } from './question.ts';

const json = (settings: object) => `${JSON.stringify(settings, null, 2)}\n`;
const file = (permissions: object) => json({ permissions });
const project = (permissions: object) => ({ project: file(permissions) });
const bash = (command: string) => ({ tool: 'Bash', input: { command } });
const read = (path: string) => ({ tool: 'Read', input: { file_path: path } });
const write = (path: string) => ({ tool: 'Write', input: { file_path: path, content: '' } });

function listed(id: string, label: string, fields: Omit<TesterQuestion, 'kind'>): Example<TesterQuestion> {
  return { id, label, question: { kind: 'permission', ...fields } };
}

/** For a reference page only. */
const unlisted: typeof listed = (...example) => ({ ...listed(...example), unlisted: true });

export const examples: [Example<TesterQuestion>, ...Example<TesterQuestion>[]] = [
  listed('still-prompts', 'Still prompts', {
    call: bash('npm run lint && npm test -- --coverage | tail -20'),
    settings: project({ allow: ['Bash(npm run *)', 'Bash(npm test)'], deny: ['Read(.env)'] }),
  }),
  listed('deny-gaps', 'Gaps in a deny rule', {
    call: bash('git -C api push --force'),
    settings: project({ allow: ['Bash(git *)'], deny: ['Bash(git push *)'] }),
    expectations: [
      { call: bash('git push --force'), expect: 'deny' },
      { call: bash('git -C api push --force'), expect: 'deny' },
      { call: bash('git commit -m "Fix the build"'), expect: 'allow' },
    ],
  }),
  listed('absolute-path', '/path or //path', {
    call: read('/home/dev/.ssh/id_ed25519'),
    settings: project({ allow: ['Read(~/**)'], deny: ['Read(/home/dev/.ssh/**)'] }),
  }),
  listed('write-rule', 'Write(path) rule', {
    call: write('/srv/app/migrations/001.sql'),
    settings: project({ defaultMode: 'acceptEdits', deny: ['Write(migrations/**)'] }),
  }),
  listed('dead-rules', 'Dead rules', {
    call: bash('aws s3 ls'),
    settings: project({
      allow: ['Bash(aws s3 ls)', 'Bash(npm run *)', 'Bash(npm run build)', 'WebFetch(docs.astro.build)'],
      deny: ['Bash(aws *)', 'read(.env)'],
    }),
  }),
  listed('which-scope', 'Which file wins', {
    call: bash('docker compose up'),
    settings: {
      user: file({ ask: ['Bash(docker *)'] }),
      project: file({ allow: ['Bash(docker compose *)'] }),
    },
  }),
  listed('ignored-file', 'Ignored file', {
    call: read('/srv/app/.env'),
    settings: { project: '{\n  "permissions": {\n    "deny": [\n      "Read(.env)",\n    ]\n  }\n}\n' },
  }),
  listed('guard-hook', 'A guard hook', {
    call: bash('terraform apply'),
    settings: {
      project: json({
        hooks: {
          PreToolUse: [{ matcher: 'Bash', hooks: [{ type: 'command', command: '.claude/hooks/guard.sh' }] }],
        },
      }),
    },
  }),
  listed('sandboxed', 'In the sandbox', {
    call: bash('make build MODE=fast'),
    settings: {
      project: json({
        sandbox: { enabled: true, autoAllowBashIfSandboxed: true, excludedCommands: ['docker *'] },
      }),
    },
  }),
  listed('subfolder', 'From a subfolder', {
    call: read('/srv/app/packages/api/.env'),
    files: {
      '/srv/app/.claude/settings.json': file({ deny: ['Read(.env)'] }),
      '/srv/app/packages/web/.claude/settings.json': file({ allow: ['Bash(npm test *)'] }),
    },
    root: '/srv/app',
    projectRoot: '/srv/app/packages/api',
  }),
  unlisted('hook-and-rules', 'Hook and rules', {
    call: bash('npm publish'),
    settings: project({ ask: ['Bash(npm publish *)'] }),
    hookDecision: 'allow',
  }),
  unlisted('untrusted-project', 'Untrusted project', {
    call: bash('npm test'),
    settings: project({ allow: ['Bash(npm test)'] }),
    trusted: false,
    headless: true,
  }),
  unlisted('protected-path', 'Protected path', {
    call: write('/srv/app/.claude/skills/deploy/SKILL.md'),
    settings: project({ allow: ['Edit(.claude/**)'] }),
  }),
  unlisted('version-differs', 'Differs by version', {
    call: bash('mv src/app.ts src/main.ts'),
    settings: project({ defaultMode: 'acceptEdits' }),
  }),
  unlisted('mcp-tool', 'MCP tool', {
    call: { tool: 'mcp__github__create_issue', input: {} },
    settings: project({ allow: ['mcp__github__get_*'] }),
  }),
  unlisted('web-fetch', 'Web fetch', {
    call: { tool: 'WebFetch', input: { url: 'https://www.example.com/pricing', prompt: 'Summarise it' } },
    settings: project({ allow: ['WebFetch(domain:example.com)'] }),
  }),
  unlisted('bash-wildcard', 'Word boundary', {
    call: bash('npm run test:unit'),
    settings: project({ allow: ['Bash(npm run test *)'] }),
  }),
  unlisted('bash-redirect', 'Redirect', {
    call: bash('npm test > /var/log/test.log'),
    settings: project({ allow: ['Bash(npm test *)'] }),
  }),
];
