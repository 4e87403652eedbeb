import { evaluate, isFailure, type Diagnostic, type Failure } from '#core';
import {
  EXPECTATIONS_PATH,
  loadPolicy,
  permissionQuestionSchema,
  placeOf,
  readDefinitions,
  referenceTo,
  settingsFileSchema,
  writeExpectationsFile,
} from '#core/readers';
import type { AuditAnswer, PermissionAnswer } from '#core/view';
import { questionIn } from '../frame/worker/ask.ts';
import { type Details, rootOf, type TesterQuestion } from './question.ts';

export const schemas = { settings: settingsFileSchema };

export { outline } from './outline.ts';

function answered<Answer extends object>(reply: Answer | Failure): Answer {
  if (isFailure(reply)) throw new Error(reply.error.message);
  return reply;
}

const identity = ({ code, field, span }: Diagnostic) => JSON.stringify([code, field, span?.start]);

let latest: { key: string; audit: AuditAnswer } | undefined;

/** The audit is the slow part, and typing in the call does not change it. Each expectation has its own hook result. */
function auditOf(question: TesterQuestion): AuditAnswer {
  const asked = questionIn({
    ...question,
    call: undefined,
    hookDecision: undefined,
    hookResults: undefined,
    permissionRequestResults: undefined,
    kind: 'audit' as const,
  });
  const key = JSON.stringify(asked);
  if (latest?.key !== key) latest = { key, audit: answered(evaluate(asked)) };
  return latest.audit;
}

export function details(question: TesterQuestion, answer: PermissionAnswer): Details {
  const asked = { ...questionIn(question), version: answer.version };
  const { modes, nearMisses, changes } = answered(evaluate({ ...asked, kind: 'permission-advice' }));
  const { summary, gaps, expectations, diagnostics } = auditOf(question);
  const { rules, files, sandbox } = loadPolicy(permissionQuestionSchema.parse(asked));
  const place = placeOf({ ...question, root: rootOf(question), cwd: question.projectRoot });
  const inAnswer = new Set(answer.diagnostics.map(identity));
  return {
    modes,
    nearMisses,
    changes,
    auditSummary: summary,
    gaps,
    expectations,
    diagnostics: diagnostics.filter((diagnostic) => !inAnswer.has(identity(diagnostic))),
    filesRead: files.flatMap(({ field: [key, path] }) => (key === 'files' ? String(path) : [])),
    skills: [...readDefinitions(question.files ?? {}, answer.version, place).winningSkills.typed.keys()],
    hasSandbox: sandbox !== undefined,
    pathRules: rules.filter(({ resolvedPath }) => resolvedPath !== undefined).map(referenceTo),
    expectationsFile: { path: EXPECTATIONS_PATH, text: writeExpectationsFile(question) },
  };
}
