import * as z from 'zod';
import type { Caveat } from '../explanation.ts';
import type { Draft } from '../kind.ts';
import { decide } from '../permissions/decide.ts';
import type { Policy } from '../permissions/policy.ts';
import { sessionSchema } from '../permissions/question.ts';
import type { AuditAnswer, ExpectationResult } from './answer.ts';
import { expectationSchema, type Expectation } from './expectations-file.ts';
import { findingsOf } from './findings.ts';
import { gapsOf, MOST_RULES_TRIED } from './gaps.ts';
import { setupOf } from './rule-edits.ts';

export const auditQuestionSchema = sessionSchema.extend({
  kind: z.literal('audit'),
  expectations: z.array(expectationSchema).default([]),
});

function check(expectation: Expectation, policy: Policy): ExpectationResult {
  const mode = expectation.mode === 'manual' ? 'default' : expectation.mode;
  const { decision, reason, claim, rule } = decide(policy, expectation.call, { mode });
  return {
    ...expectation,
    passed: decision === expectation.expect,
    decision,
    reason,
    claim,
    ...(rule && { rule }),
  };
}

export const counted = (count: number, noun: string) =>
  `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;

/** The audit's result in a few words. */
export function tally({
  diagnostics,
  expectations,
}: Pick<AuditAnswer, 'diagnostics' | 'expectations'>): string {
  const problems = diagnostics.filter(({ severity }) => severity !== 'info').length;
  const failed = expectations.filter(({ passed }) => !passed).length;
  const found = problems === 0 ? 'no problems' : counted(problems, 'problem');
  return failed === 0 ? found : `${found} and ${counted(failed, 'failed expectation')}`;
}

function gapCaveats(gaps: number, untried: number): Caveat[] {
  const texts = [
    gaps > 0 &&
      'The missed spellings are examples. A deny rule matches text, so a script can always get past one.',
    untried > 0 &&
      `Other spellings were tried for ${MOST_RULES_TRIED} deny rules, and not for the remaining ${untried}.`,
  ];
  return texts.flatMap((text) => (text ? { text } : []));
}

export function audit(question: z.output<typeof auditQuestionSchema>): Draft<AuditAnswer> {
  const setup = setupOf(question);
  const { policy } = setup;
  const diagnostics = findingsOf(setup);
  const expectations = question.expectations.map((expectation) => check(expectation, policy));
  const { gaps, untried } = gapsOf(setup);
  const ruleCount = policy.rules.length;
  return {
    summary:
      policy.ignoredFiles[0]?.text ??
      `The audit of ${counted(ruleCount, 'rule')} in force found ${tally({ diagnostics, expectations })}.`,
    trace: [...policy.ignoredFiles, ...policy.skipped],
    caveats: gapCaveats(gaps.length, untried),
    diagnostics,
    ruleCount,
    gaps,
    expectations,
  };
}
