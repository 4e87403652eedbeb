// Keeps the verdicts on the parts of a line in step with the verdict on the call.
import type { Range } from '../base/index.ts';
import type { Decision } from './answer.ts';
import type { Finding, PartFinding } from './finding.ts';

const STRICTNESS: Decision[] = ['allow', 'classifier', 'ask', 'deny'];
const strictnessOf = ({ decision }: Finding) => STRICTNESS.indexOf(decision);

export function withFinding(
  part: Range & { text: string },
  { decision, decidedBy, rule, reason, claim, cause, wants }: Finding,
): PartFinding {
  return {
    decision,
    decidedBy,
    rule,
    reason,
    claim,
    cause,
    wants,
    text: part.text,
    start: part.start,
    end: part.end,
  };
}

/** A finding on the whole call takes the place of every one that it overrules, stricter or looser. */
export function overruledBy(whole: Finding, parts: PartFinding[]): PartFinding[] {
  const isAnswered = (part: PartFinding) => whole.decidedBy === 'rule' && part.decidedBy === 'no-rule';
  return parts.map((part) =>
    part.decision === whole.decision && !isAnswered(part) ? part : withFinding(part, whole),
  );
}

/** No part is stricter than the call, and where none is as strict, what decided the call holds for them all. */
export function agreeingWith(final: Finding, parts: PartFinding[]): PartFinding[] {
  const capped = parts.map((part) =>
    strictnessOf(part) > strictnessOf(final) ? withFinding(part, final) : part,
  );
  return capped.some(({ decision }) => decision === final.decision) ? capped : overruledBy(final, capped);
}
