import { defineKind } from '../kind.ts';
import { decide } from './decide.ts';
import { loadPolicy } from './policy.ts';
import { permissionQuestionSchema } from './question.ts';

export const permissionKinds = {
  permission: defineKind(
    permissionQuestionSchema,
    (question) => decide(loadPolicy(question), question.call, { hookDecision: question.hookDecision }),
    (answer) => answer.decision,
  ),
};
