import { defineKind } from '../versions/kind.ts';
import { answerCall } from './answer-call.ts';
import { permissionQuestionSchema } from './question.ts';

export const permissionKinds = {
  permission: defineKind(permissionQuestionSchema, answerCall, (answer) => answer.decision),
};
