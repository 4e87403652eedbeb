import { reporter, type Codes, type Severity } from '../base/index.ts';

export const CHECK_CODES = {
  'expectation-failed': ['error', undefined, 'A call gets another verdict than the one expected'],
  'invalid-expectations': ['error', undefined, 'The expectations file is invalid'],
  'not-checked': ['error', undefined, "A file is over one of Touchstone's limits"],
} as const satisfies Codes;

export const checkProblem = reporter<keyof typeof CHECK_CODES, never>(CHECK_CODES);

/** In a check, a hook that cannot fire is a warning, and one that only may fire too often is a note. */
export const hookSeverity = (severity: Severity): Severity => (severity === 'error' ? 'warning' : 'info');
