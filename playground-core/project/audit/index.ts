import { defineKind } from '../../versions/index.ts';
import { adviceQuestionSchema, advise } from './advice.ts';
import { audit, auditQuestionSchema, tally } from './audit.ts';

export const auditKinds = {
  audit: defineKind(auditQuestionSchema, audit, tally),
  'permission-advice': defineKind(adviceQuestionSchema, advise, ({ decision }) => decision),
};
