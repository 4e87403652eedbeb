import { evaluate, isFailure, type Diagnostic, type Failure, type Fix } from '#core';
import { EXPECTATIONS_PATH, writeExpectationsFile } from '#core/audit/expectations-file.ts';
import type { PermissionAnswer } from '#core/permissions/answer.ts';
import { loadPolicy } from '#core/permissions/policy.ts';
import { sessionSchema } from '#core/permissions/question.ts';
import { referenceTo } from '#core/permissions/rule.ts';
import { settingsFileSchema } from '#core/settings/schema.ts';
import { settingsOmissions } from '../shell/share/settings-omissions.ts';
import type { Details, TesterQuestion } from './question.ts';

export const schemas = { settings: settingsFileSchema };

export function omissions({ settings }: TesterQuestion): Fix[] {
  return settingsOmissions(settings, 'permissions');
}

function answered<Answer extends object>(reply: Answer | Failure): Answer {
  if (isFailure(reply)) throw new Error(reply.error.message);
  return reply;
}

const identity = ({ code, field, span }: Diagnostic) => JSON.stringify([code, field, span?.start]);

export function details(question: TesterQuestion, answer: PermissionAnswer): Details {
  const { modes, nearMisses, changes } = answered(evaluate({ ...question, kind: 'permission-advice' }));
  const { summary, gaps, expectations, diagnostics } = answered(evaluate({ ...question, kind: 'audit' }));
  const { rules } = loadPolicy(sessionSchema.parse({ ...question, version: answer.version }));
  const inAnswer = new Set(answer.diagnostics.map(identity));
  return {
    modes,
    nearMisses,
    changes,
    auditSummary: summary,
    gaps,
    expectations,
    diagnostics: diagnostics.filter((diagnostic) => !inAnswer.has(identity(diagnostic))),
    pathRules: rules.filter(({ resolvedPath }) => resolvedPath !== undefined).map(referenceTo),
    expectationsFile: { path: EXPECTATIONS_PATH, text: writeExpectationsFile(question) },
  };
}
