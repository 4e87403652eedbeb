import { defineKind } from '../versions/index.ts';
import { answerCall } from './answer-call.ts';
import { permissionQuestionSchema } from './question.ts';

export const permissionKinds = {
  permission: defineKind(permissionQuestionSchema, answerCall, (answer) => answer.decision),
};

export * from './address.ts';
export * from './answer-call.ts';
export * from './answer.ts';
export * from './check-call.ts';
export * from './decide.ts';
export * from './policy.ts';
export * from './question.ts';
export * from './rule.ts';
export * from './tool-rules.ts';
