import {
  answerCall,
  loadPolicy,
  permissionQuestionSchema,
  type Asked,
  type Policy,
} from '../../permissions/index.ts';
import { defineKind } from '../../versions/index.ts';
import { judge, type Given } from './judge.ts';
import { needsApproval, withInvokedSkill } from './skills.ts';

/** A question's session, and what the question says of its hooks. */
export function prepare<Question extends Omit<Asked, 'call'>>(
  asked: Question,
): { policy: Policy; given: Given } {
  const { session, skillHooks } = withInvokedSkill(asked);
  const { hookDecision, hookResults, permissionRequestResults } = asked;
  const policy = loadPolicy(session);
  const grantsTools = (name: string) => needsApproval(asked, name);
  return {
    policy: { ...policy, grantsTools },
    given: { hookDecision, hookResults, permissionRequestResults, skillHooks },
  };
}

export function judgeQuestion(asked: Asked): ReturnType<typeof judge> {
  const { policy, given } = prepare(asked);
  return judge(policy, asked.call, given);
}

export const callKinds = {
  permission: defineKind(
    permissionQuestionSchema,
    (asked) => answerCall(asked, judgeQuestion),
    ({ decision }) => decision,
  ),
};
