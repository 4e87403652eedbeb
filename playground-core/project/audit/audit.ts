import * as z from 'zod';
import { counted, type Caveat, type Draft } from '../../base/index.ts';
import { permissionQuestionSchema } from '../../permissions/index.ts';
import type { AuditAnswer } from './answer.ts';
import { auditDiagnostics } from './diagnostics.ts';
import { checkExpectation } from './expectation.ts';
import { expectationSchema } from './expectations-file.ts';
import { gapsOf, MOST_RULES_TRIED } from './gaps.ts';
import { setupOf } from './rule-edits.ts';

export const auditQuestionSchema = permissionQuestionSchema
  .partial({ call: true })
  .extend({ kind: z.literal('audit'), expectations: z.array(expectationSchema).default([]) });

type AuditQuestion = z.output<typeof auditQuestionSchema>;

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

export function audit(question: AuditQuestion): Draft<AuditAnswer> {
  const setup = setupOf(question);
  const { policy } = setup;
  const diagnostics = auditDiagnostics(setup);
  const expectations = question.expectations.map(
    (expectation) => checkExpectation(expectation, setup).result,
  );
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
