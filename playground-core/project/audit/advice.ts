import * as z from 'zod';
import { type Call, code, type Draft } from '../../base/index.ts';
import { answerCall, MODES, permissionQuestionSchema, referenceTo } from '../../permissions/index.ts';
import { RULE_LISTS } from '../../settings/index.ts';
import { judgeQuestion } from '../call/index.ts';
import { judge } from '../call/judge.ts';
import type { AdviceAnswer, NearMiss } from './answer.ts';
import { changeFor, offerVerdict } from './changes.ts';
import { nearMissesOf, type Miss } from './near-misses.ts';
import { editsInPlaceOf, fixOf, setupOf, type Setup } from './rule-edits.ts';

export const adviceQuestionSchema = permissionQuestionSchema.extend({ kind: z.literal('permission-advice') });

function describeMiss({ rule, says, claim, inPlace }: Miss, setup: Setup, call: Call): NearMiss {
  const fix = offerVerdict(inPlace && fixOf(setup, editsInPlaceOf(rule, inPlace)), rule.list, setup, call);
  return { rule: referenceTo(rule), reason: `${code(rule.text, 80)} ${says}.`, claim, ...(fix && { fix }) };
}

export function advise(question: z.output<typeof adviceQuestionSchema>): Draft<AdviceAnswer> {
  const { call } = question;
  const setup = setupOf(question);
  const { decision, rule, parts, summary, trace, caveats, diagnostics, rewritten } = answerCall(
    question,
    judgeQuestion,
  );
  // Deny and ask rules see through more than the search for near misses does.
  const applied = new Set([rule, ...parts.map((part) => part.rule)].map((one) => one?.text));
  const misses = nearMissesOf(setup, rewritten ?? call).filter((miss) => !applied.has(miss.rule.text));
  return {
    decision,
    summary,
    trace,
    caveats,
    diagnostics,
    modes: MODES.map((mode) => {
      const { decision, headline, reason, claim } = judge(setup.policy, call, { ...setup.given, mode });
      return { mode, decision, headline, reason, claim };
    }),
    nearMisses: misses.map((miss) => describeMiss(miss, setup, call)),
    changes: RULE_LISTS.toReversed()
      .filter((wanted) => wanted !== decision)
      .map((wanted) => changeFor(wanted, setup, call, misses)),
  };
}
