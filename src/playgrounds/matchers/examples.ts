import type { Playground } from '../frame/index.ts';
import type { MatcherQuestion } from './types.ts';

const bash = (command: string) => ({ tool: 'Bash', input: { command } });
const write = { tool: 'Write', input: { file_path: '/srv/app/src/index.ts', content: '' } };
const beforeTool = { kind: 'matcher', event: 'PreToolUse' } as const;

export const SAMPLE_SETTINGS = `{
  "hooks": {
    "PreToolUse": [
      {
        "matcher": "Bash",
        "hooks": [
          { "type": "command", "command": "./log.sh" },
          { "type": "command", "if": "Bash(rm *)", "command": "./guard-rm.sh" }
        ]
      },
      {
        "matcher": "Bash(git push *)",
        "hooks": [{ "type": "command", "command": "./guard-push.sh" }]
      }
    ]
  }
}
`;

export const examples: Playground<MatcherQuestion>['examples'] = [
  {
    id: 'mcp-server',
    label: 'An MCP server',
    question: {
      ...beforeTool,
      matcher: 'mcp__github',
      call: { tool: 'mcp__github__create_issue', input: {} },
      ownValues: ['mcp__github__list_issues', 'mcp__notes__get_item'],
    },
  },
  {
    id: 'list',
    label: 'A list of tools',
    question: { kind: 'matcher', event: 'PostToolUse', matcher: 'Edit|Write', call: write },
  },
  {
    id: 'unanchored',
    label: 'Matches too much',
    question: { ...beforeTool, matcher: '(Edit|Write)', call: write },
  },
  {
    id: 'permission-syntax',
    label: 'Permission syntax',
    question: { ...beforeTool, matcher: 'Bash(git push *)', call: bash('git push origin main') },
  },
  {
    id: 'if-filter',
    label: 'An if filter',
    question: { ...beforeTool, matcher: 'Bash', if: 'Bash(git push *)', call: bash('npm test && git push') },
  },
  {
    id: 'session-start',
    label: 'After compaction',
    question: { kind: 'matcher', event: 'SessionStart', matcher: 'startup|resume', value: 'compact' },
  },
  {
    id: 'settings-file',
    label: 'A settings file',
    question: {
      kind: 'hook-settings',
      event: 'PreToolUse',
      settings: { project: SAMPLE_SETTINGS },
      call: bash('git push origin main'),
    },
  },
];
