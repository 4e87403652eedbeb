import { isFailure } from '../base/index.ts';
import { defineKind } from '../versions/index.ts';
import { answerCall, type Asked } from './answer-call.ts';
import type { PermissionAnswer } from './answer.ts';
import { decide } from './decide.ts';
import { loadPolicy } from './policy.ts';
import { permissionQuestionSchema } from './question.ts';

/** Whether the answer needs more than this layer knows: hooks, or the files of skills. */
function needsMore(asked: Asked): boolean {
  const { hookDecision, hookResults, permissionRequestResults, invokedSkill, call } = asked;
  const hasHooks = loadPolicy(asked).files.some(
    ({ values: { hooks } }) => hooks?.PreToolUse ?? hooks?.PermissionRequest,
  );
  return (
    hasHooks ||
    call.tool === 'Skill' ||
    Boolean(hookDecision ?? hookResults?.length ?? permissionRequestResults?.length ?? invokedSkill)
  );
}

const { ask } = defineKind(
  permissionQuestionSchema,
  (asked) => ({
    ...answerCall(asked, (one) => decide(loadPolicy(one), one.call)),
    needsMore: needsMore(asked),
  }),
  ({ decision }) => decision,
);

/** The answer to a permission question in which no hook or skill has a part. It runs none of the reader's patterns. */
export function answerWithoutHooks(question: unknown): PermissionAnswer | undefined {
  const answer = ask(question);
  if (isFailure(answer)) return undefined;
  const { needsMore, ...rest } = answer;
  return needsMore ? undefined : rest;
}
