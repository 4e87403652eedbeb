import { reporter, type Codes } from '../../base/index.ts';

export const RULE_CODES = {
  'malformed-rule': ['warning', 'malformed-rule-is-skipped', 'A rule that is skipped for its syntax'],
  'unknown-tool': ['warning', 'tool-names-are-case-sensitive', 'A name that is no tool’s'],
  'dead-rule': ['warning', 'bash-deny-rules-match-text', 'A rule that cannot match what it names'],
  'write-path-rule': ['warning', 'write-path-rules-ignored', 'A path on `Write`, where `Edit` is needed'],
  'relative-slash': ['warning', 'path-rule-single-slash-is-relative', '`/path` where `//path` seems meant'],
  'shadowed-rule': ['warning', 'deny-beats-allow', 'A rule that a stricter one always overrides'],
  'deny-exception': [
    'info',
    'exact-ask-beats-wildcard-deny',
    'An exact ask rule that opens a hole in a deny rule',
  ],
  'bypassed-pipeline': [
    'warning',
    'allowed-steps-beat-pipeline-deny',
    'A deny rule for a pipeline that allow or ask rules get ahead of. Tried for up to 16 rules',
  ],
  'duplicate-rule': ['info', 'permission-rules-merge-across-scopes', 'A rule that its list already has'],
  'redundant-rule': [
    'info',
    'permission-rules-merge-across-scopes',
    'A rule that a wider one in its list covers',
  ],
  'over-broad-rule': ['warning', 'bash-wildcard-rule', 'An allow rule that lets almost anything run'],
  'deny-gap': [
    'info',
    'bash-deny-rules-match-text',
    'Ordinary spellings that a deny rule misses. They are examples, tried for up to 16 rules',
  ],
} as const satisfies Codes;

/** Its message completes a sentence that begins with the rule. Its repair gives the rules to put in that place. */
export const ruleProblem = reporter<keyof typeof RULE_CODES, string[]>(RULE_CODES);

export const replacedBy = (text: string | undefined) => (text === undefined ? undefined : () => [text]);
