import * as z from 'zod';
import type { Draft } from '../../base/answer.ts';
import { code } from '../../base/text.ts';
import { answerCall } from '../../permissions/answer-call.ts';
import { decide } from '../../permissions/decide.ts';
import { MODES, permissionQuestionSchema } from '../../permissions/question.ts';
import { referenceTo } from '../../permissions/rule.ts';
import { RULE_LISTS } from '../../settings/scopes.ts';
import type { AdviceAnswer, NearMiss } from './answer.ts';
import { decisionAfter, narrowestChange, type Asked } from './changes.ts';
import { nearMissesOf, type Miss } from './near-misses.ts';
import { fixOf, setupOf, type RuleEdits, type Setup } from './rule-edits.ts';

export const adviceQuestionSchema = permissionQuestionSchema.extend({ kind: z.literal('permission-advice') });

function editsFor({ rule, replacement, companions }: Miss): RuleEdits | undefined {
  if (replacement !== undefined) return { changed: [{ rule, replacement }] };
  return companions && rule.scope !== 'cli'
    ? { added: { texts: companions, list: rule.list, scope: rule.scope } }
    : undefined;
}

function describeMiss(miss: Miss, setup: Setup, asked: Asked): NearMiss {
  const { rule, says, claim } = miss;
  const edits = editsFor(miss);
  const fix = edits && fixOf(setup, edits);
  const nearMiss = { rule: referenceTo(rule), reason: `${code(rule.text, 80)} ${says}.`, claim };
  return fix && decisionAfter(fix, setup, asked) === rule.list ? { ...nearMiss, fix } : nearMiss;
}

export function advise(question: z.output<typeof adviceQuestionSchema>): Draft<AdviceAnswer> {
  const { call, hookDecision } = question;
  const setup = setupOf(question);
  const { decision, rule, parts, summary, trace, caveats, diagnostics } = answerCall(question);
  // Deny and ask rules see through more than the search for near misses does.
  const applied = new Set([rule, ...parts.map((part) => part.rule)].map((one) => one?.text));
  const misses = nearMissesOf(setup, call).filter((miss) => !applied.has(miss.rule.text));
  return {
    decision,
    summary,
    trace,
    caveats,
    diagnostics,
    modes: MODES.map((mode) => {
      const { decision, reason, claim } = decide(setup.policy, call, { mode, hookDecision });
      return { mode, decision, reason, claim };
    }),
    nearMisses: misses.map((miss) => describeMiss(miss, setup, question)),
    changes: RULE_LISTS.toReversed()
      .filter((wanted) => wanted !== decision)
      .map((wanted) => narrowestChange(wanted, setup, question, misses)),
  };
}
