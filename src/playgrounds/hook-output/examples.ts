import type { Question } from '#core';
import type { Playground } from '../frame/index.ts';

const json = (value: object) => JSON.stringify(value, null, 2);
const refusal = { permissionDecision: 'deny', permissionDecisionReason: 'Push to a branch, not to main.' };
const deny = json({ hookSpecificOutput: { hookEventName: 'PreToolUse', ...refusal } });
const beforeTool = { kind: 'hook-output', event: 'PreToolUse', exitCode: 0 } as const;
const changes = Array.from({ length: 400 }, (_, index) => `- Change ${index + 1}: tidied the build`).join(
  '\n',
);

export const examples: Playground<Question<'hook-output'>>['examples'] = [
  {
    id: 'exit-1',
    label: 'Exit 1 to block',
    question: { ...beforeTool, exitCode: 1, stderr: 'Push to a branch, not to main.' },
  },
  { id: 'deny', label: 'Deny with JSON', question: { ...beforeTool, stdout: deny } },
  {
    id: 'no-event-name',
    label: 'No event name',
    question: { ...beforeTool, stdout: json({ hookSpecificOutput: refusal }) },
  },
  {
    id: 'banner',
    label: 'A banner first',
    question: { ...beforeTool, stdout: `Now using node v24.1.0\n${deny}` },
  },
  {
    id: 'misplaced',
    label: 'A misplaced field',
    question: {
      ...beforeTool,
      event: 'PostToolUse',
      stdout: json({ additionalContext: 'This file is generated.', systemMessage: 'Checked the file.' }),
    },
  },
  {
    id: 'stop',
    label: 'Keep working',
    question: {
      ...beforeTool,
      event: 'Stop',
      stdout: json({ decision: 'block', reason: 'Two tests still fail.', suppressOutput: true }),
    },
  },
  {
    id: 'over-cap',
    label: 'Over the cap',
    question: { ...beforeTool, event: 'SessionStart', stdout: changes },
  },
];
