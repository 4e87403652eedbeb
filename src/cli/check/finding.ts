import type { Diagnostic } from '#core';

/** One line of the report, and one entry of `--json`. */
export interface Finding {
  file: string;
  line: number;
  column: number;
  severity: Diagnostic['severity'];
  code: string;
  message: string;
  /** What to change, in words. */
  fix?: string;
  /** The id of the claim that it rests on. */
  claim?: string;
}

export function findingIn(file: string, diagnostic: Omit<Diagnostic, 'field'>): Finding {
  const { span, severity, code, message, fix, claim } = diagnostic;
  return {
    file,
    line: span?.line ?? 1,
    column: span?.column ?? 1,
    severity,
    code,
    message,
    fix: fix?.label,
    claim,
  };
}
