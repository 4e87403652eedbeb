import { reporter, type Codes, type Problem } from '../../base/index.ts';

/** The two fields that decide whether a hook runs. An empty one is as good as missing. */
export interface Selector {
  matcher: string;
  if: string;
}

export const SELECTOR_CODES = {
  'matcher-ignored': ['warning', 'matcher-ignored-without-target', 'A matcher on an event that ignores it'],
  'matcher-permission-syntax': ['error', 'matcher-sees-only-tool-name', 'A permission rule as a matcher'],
  'matcher-file-pattern': ['error', 'matcher-sees-only-tool-name', 'A file pattern as a matcher'],
  'matcher-invalid': ['error', 'matcher-invalid-regex-never-fires', 'An invalid regular expression'],
  'matcher-slashes': ['error', 'matcher-regex-unanchored', 'Slashes around the expression'],
  'matcher-wildcard': ['error', 'matcher-regex-unanchored', '`*` where `.*` is meant'],
  'matcher-mcp-server': ['error', 'matcher-mcp-server-needs-wildcard', 'An MCP server without its tools'],
  'matcher-separator': ['error', 'matcher-separators', 'A space or comma that does not separate names'],
  'matcher-case': ['error', 'matcher-case-sensitive', 'A name in the wrong case'],
  'matcher-unknown-name': ['warning', 'matcher-exact-list', 'A name that is misspelt or incomplete'],
  'matcher-unanchored': [
    'warning',
    'matcher-regex-unanchored',
    'An expression that also matches inside other names',
  ],
  'if-without-call': ['error', 'if-filter-needs-tool-event', '`if` on an event without a tool call'],
  'if-several-rules': ['error', 'if-filter-holds-one-rule', 'Several rules in one `if`'],
  'if-not-a-rule': ['error', 'if-filter-holds-one-rule', 'An `if` that does not start with a tool'],
  'if-unsupported-tool': [
    'error',
    'if-filter-unsupported-tools',
    'An `if` that looks inside a tool which it cannot',
  ],
} as const satisfies Codes;

/** Its repair gives what changes. Where one hook cannot say what was meant, it has one entry for each that it takes. */
export const selectorProblem = reporter<keyof typeof SELECTOR_CODES, Partial<Selector>[]>(SELECTOR_CODES);
export type SelectorProblem = Problem<Partial<Selector>[]>;
