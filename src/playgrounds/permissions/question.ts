import type { Question } from '#core';
import type { AdviceAnswer, AuditAnswer, Diagnostic, PermissionAnswer, RuleReference } from '#core/view';
import type { ViewProps } from '../frame/index.ts';

/** A permission question, with the calls that the reader wants checked on every edit. */
export type TesterQuestion = Question<'permission'> & Pick<Question<'audit'>, 'expectations'>;

export interface Details
  extends Pick<AdviceAnswer, 'modes' | 'nearMisses' | 'changes'>, Pick<AuditAnswer, 'gaps' | 'expectations'> {
  auditSummary: string;
  /** What the audit finds beyond the answer's own diagnostics. */
  diagnostics: Diagnostic[];
  pathRules: RuleReference[];
  /** The paths of the settings files in `files` that the session reads. */
  filesRead: string[];
  /** The names of the skills in `files` that load. */
  skills: string[];
  hasSandbox: boolean;
  /** What `touchstone check` runs, and where it looks for it. */
  expectationsFile: { path: string; text: string };
}

export type TesterView = ViewProps<TesterQuestion, PermissionAnswer, Details>;

/** The top of the opened folder. */
export const rootOf = ({ root, projectRoot }: TesterQuestion) => root ?? projectRoot ?? '/srv/app';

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
