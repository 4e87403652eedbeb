import path from 'node:path';
import { isFailure, KINDS, type Call, type Diagnostic } from '#core';
import {
  decodeSettings,
  hookDiagnostics,
  loadSettings,
  readExpectationsFile,
  skillProblems,
} from '#core/readers';
import {
  code,
  Refusal,
  subjectOf,
  type DenyGap,
  type ExpectationResult,
  type ExpectationsFile,
  type FieldPath,
  type Scope,
  type SettingsFile,
} from '#core/view';
import { maskFor } from '../mask.ts';
import { readBytes, readDefinitions } from './files.ts';
import { findingIn, type Finding } from './finding.ts';

/** What to check. Paths are as they should be printed. */
export interface Project {
  root: string;
  settings: Partial<Record<Scope, string>>;
  expectations?: string;
  version?: string;
}

export interface Report {
  /** The Claude Code version that the findings hold for. */
  version?: string;
  files: string[];
  rules: number;
  expectations: number;
  findings: Finding[];
}

function describe(call: Call): string {
  const subject = subjectOf(call);
  return subject === undefined ? code(call.tool) : `${call.tool} ${code(subject)}`;
}

function gapNote({ rule, spellings, claim, fix }: DenyGap) {
  const message = `${code(rule.text)} does not stop ${spellings.map(({ command }) => code(command)).join(', ')}.`;
  return { severity: 'info', code: 'deny-gap', message, span: rule.span, claim, fix } as const;
}

function failure({ name, call, expect, decision, reason, claim }: ExpectationResult) {
  const message = `${name ? `${name}: ` : ''}${describe(call)} should get ${expect}, but gets ${decision}. ${reason}`;
  return { severity: 'error', code: 'expectation-failed', message, claim } as const;
}

function loadExpectations(file: string | undefined): Partial<ExpectationsFile> & { findings: Finding[] } {
  if (file === undefined) return { findings: [] };
  const read = readExpectationsFile(decodeSettings(readBytes(file)));
  if (!('problem' in read)) return { ...read, findings: [] };
  return {
    findings: [
      findingIn(file, {
        severity: 'error',
        code: 'invalid-expectations',
        message: read.problem,
        span: read.span,
      }),
    ],
  };
}

/** A hook that cannot fire is a warning here, and one that only may fire too often is a note. */
function hookProblems(file: SettingsFile): Diagnostic[] {
  try {
    return hookDiagnostics(file).map((problem) => ({
      ...problem,
      severity: problem.severity === 'error' ? 'warning' : 'info',
    }));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return [{ severity: 'error', code: 'not-checked', message: error.message, field: file.field }];
  }
}

function inspectDefinitions(root: string, settings: SettingsFile[], version: string) {
  const files = readDefinitions(root);
  const cap = settings.map(({ values }) => values.skillListingMaxDescChars).find(Boolean);
  return {
    files: Object.keys(files).map((name) => path.join(root, name)),
    findings: skillProblems(files, version, cap).map((problem) =>
      findingIn(path.join(root, String(problem.field[1])), problem),
    ),
  };
}

export function inspect(project: Project): Report {
  const { session, expectations = [], spans = [], findings } = loadExpectations(project.expectations);
  const settings = Object.fromEntries(
    Object.entries(project.settings).map(([scope, file]) => [scope, decodeSettings(readBytes(file))]),
  );
  const mask = maskFor(Object.values(settings));
  const masked = (found: Finding[]) =>
    found.map((one) => ({ ...one, message: mask(one.message), fix: one.fix && mask(one.fix) }));
  const files = [...Object.values(project.settings), project.expectations ?? []].flat();
  const fileAt = ([key, scope]: FieldPath) =>
    (key === 'settings' ? project.settings[scope as Scope] : project.expectations) ?? project.root;

  const answer = KINDS.audit.ask({
    ...session,
    version: project.version ?? session?.version,
    kind: 'audit',
    settings,
    expectations,
  });
  if (isFailure(answer)) {
    const { field, message } = answer.error;
    const refusal = findingIn(fileAt(field), { severity: 'error', code: 'not-checked', message });
    return { files, rules: 0, expectations: 0, findings: masked([...findings, refusal]) };
  }
  const loaded = loadSettings(settings, answer.version);
  const definitions = inspectDefinitions(project.root, loaded, answer.version);
  return {
    version: answer.version,
    files: [...files, ...definitions.files],
    rules: answer.ruleCount,
    expectations: expectations.length,
    findings: masked([
      ...[...answer.diagnostics, ...loaded.flatMap(hookProblems)].map((diagnostic) =>
        findingIn(fileAt(diagnostic.field), diagnostic),
      ),
      ...answer.gaps.map((gap) => findingIn(fileAt(gap.rule.field), gapNote(gap))),
      ...definitions.findings,
      ...findings,
      ...answer.expectations.flatMap((result, index) =>
        result.passed ? [] : findingIn(fileAt([]), { ...failure(result), span: spans[index] }),
      ),
    ]),
  };
}
