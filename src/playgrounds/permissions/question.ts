import type { Question } from '#core';
import type {
  AdviceAnswer,
  AuditAnswer,
  Diagnostic,
  PermissionAnswer,
  RuleReference,
  Scope,
} from '#core/view';
import type { ViewProps } from '../frame/index.ts';

/** A permission question, with the calls that the reader wants checked on every edit. */
export type TesterQuestion = Question<'permission'> & Pick<Question<'audit'>, 'expectations'>;

export interface Details
  extends Pick<AdviceAnswer, 'modes' | 'nearMisses' | 'changes'>, Pick<AuditAnswer, 'gaps' | 'expectations'> {
  auditSummary: string;
  /** What the audit finds beyond the answer's own diagnostics. */
  diagnostics: Diagnostic[];
  pathRules: RuleReference[];
  /** What `touchstone check` runs, and where it looks for it. */
  expectationsFile: { path: string; text: string };
}

export type TesterView = ViewProps<TesterQuestion, PermissionAnswer, Details>;

/** A question from a link may hold a file as an object. */
export function settingsText({ settings }: TesterQuestion, scope: Scope): string {
  const source = settings?.[scope] ?? '';
  return typeof source === 'string' ? source : JSON.stringify(source, null, 2);
}

/** The expectations, each naming the mode that it has now, so that another mode above leaves them as they are. */
export function withOwnModes({
  expectations = [],
  mode,
}: TesterQuestion): NonNullable<TesterQuestion['expectations']> {
  return expectations.map((expectation) => ({
    ...expectation,
    mode: expectation.mode ?? mode ?? 'settings',
  }));
}
