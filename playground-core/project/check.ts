// What `touchstone check` concludes.
import {
  code,
  diagnosticsAt,
  isFailure,
  Refusal,
  type Diagnostic,
  type Failure,
  type Span,
} from '../base/index.ts';
import { subjectOf } from '../catalog/index.ts';
import { hookDiagnostics } from '../hooks/hook-diagnostics.ts';
import { loadSettings, type Scope, type SettingsFile } from '../settings/index.ts';
import { skillProblems } from '../skills/index.ts';
import { whyNotMeasured } from '../versions/measured.ts';
import type { DenyGap, ExpectationResult } from './audit/answer.ts';
import { ruleProblem } from './audit/codes.ts';
import { readExpectationsFile } from './audit/expectations-file.ts';
import { auditKinds } from './audit/index.ts';
import { checkProblem, hookSeverity } from './check-codes.ts';

/** The texts to check. Each diagnostic's `field` is a path into this. */
export interface ProjectFiles {
  settings: Partial<Record<Scope, string>>;
  expectations?: string;
  /** Skills, commands and subagents, by their paths from the project root. */
  files: Record<string, string>;
  version?: string;
}

export interface ProjectReport {
  passed: boolean;
  /** The Claude Code version that the diagnostics hold for. Absent if the check could not finish. */
  version?: string;
  /** Why that is not the version that was asked for, if it is not. */
  versionNote?: string;
  rules: number;
  expectations: number;
  diagnostics: Diagnostic[];
}

const IN_EXPECTATIONS = ['expectations'];

function gapNote({ rule, spellings, fix }: DenyGap): Diagnostic[] {
  const message = `${code(rule.text)} does not stop ${spellings.map(({ command }) => code(command)).join(', ')}.`;
  return diagnosticsAt(rule.field, [ruleProblem({ code: 'deny-gap', message, span: rule.span })]).map(
    (note) => ({ ...note, fix }),
  );
}

function failure({ name, call, expect, decision, reason, claim }: ExpectationResult, span?: Span) {
  const subject = subjectOf(call);
  const described = subject === undefined ? code(call.tool) : `${call.tool} ${code(subject)}`;
  const message = `${name ? `${name}: ` : ''}${described} should get ${expect}, but gets ${decision}. ${reason}`;
  return checkProblem({ code: 'expectation-failed', message, claim, span });
}

const notChecked = ({ field, message }: Failure['error']) =>
  diagnosticsAt(field, [checkProblem({ code: 'not-checked', message })]);

function hookFindings(file: SettingsFile): Diagnostic[] {
  try {
    return hookDiagnostics(file).map((one) => ({ ...one, severity: hookSeverity(one.severity) }));
  } catch (error) {
    if (error instanceof Refusal) return notChecked({ field: file.field, message: error.message });
    throw error;
  }
}

function inspect({ settings, files, ...given }: ProjectFiles): Omit<ProjectReport, 'passed'> {
  const read = given.expectations === undefined ? undefined : readExpectationsFile(given.expectations);
  const { session, expectations = [], spans = [] } = read && 'spans' in read ? read : {};
  const invalid = diagnosticsAt(
    IN_EXPECTATIONS,
    read && 'problem' in read
      ? [checkProblem({ code: 'invalid-expectations', message: read.problem, span: read.span })]
      : [],
  );
  const asked = given.version ?? session?.version;
  const answer = auditKinds.audit.ask({
    ...session,
    version: asked,
    kind: 'audit',
    settings,
    expectations,
  });
  if (isFailure(answer))
    return { rules: 0, expectations: 0, diagnostics: [...invalid, ...notChecked(answer.error)] };

  const { version } = answer;
  const loaded = loadSettings(settings, version);
  const cap = loaded.map(({ values }) => values.skillListingMaxDescChars).find(Boolean);
  const failures = answer.expectations.flatMap((result, index) =>
    result.passed ? [] : failure(result, spans[index]),
  );
  const diagnostics = [
    ...answer.diagnostics,
    ...loaded.flatMap(hookFindings),
    ...answer.gaps.flatMap(gapNote),
    ...skillProblems(files, version, cap),
    ...invalid,
    ...diagnosticsAt(IN_EXPECTATIONS, failures),
  ];
  const versionNote = whyNotMeasured(asked ?? version);
  return { version, versionNote, rules: answer.ruleCount, expectations: expectations.length, diagnostics };
}

/** Audits a project's files and runs its expectations. Notes fail only a `strict` check. */
export function checkProject(
  project: ProjectFiles,
  { strict = false, ignore = [] }: { strict?: boolean; ignore?: string[] } = {},
): ProjectReport {
  const report = inspect(project);
  const diagnostics = report.diagnostics.filter(({ code }) => !ignore.includes(code));
  return {
    ...report,
    diagnostics,
    passed: diagnostics.every(({ severity }) => severity === 'info' && !strict),
  };
}
