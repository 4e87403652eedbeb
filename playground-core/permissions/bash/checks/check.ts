import type { ClaimId } from '../../../base/index.ts';
import { builtIn, type Finding } from '../../finding.ts';

export interface Check<Subject, Name extends string = string> {
  name: Name;
  claim: ClaimId;
  /**
   * A sentence is the reason for a prompt that no allow rule lifts. A finding says more itself, and may cite a
   * narrower claim than the check's.
   */
  find: (subject: Subject, claim: ClaimId) => string | Finding | Finding[] | undefined | false;
}

export interface Found<Name extends string = string> {
  check: Name;
  finding: Finding;
}

/** What each check finds, in the order of the list. With `most`, the checks after that many findings are not run. */
export function runChecks<Subject, Name extends string>(
  checks: readonly Check<Subject, Name>[],
  subject: Subject,
  most = Infinity,
): Found<Name>[] {
  const found: Found<Name>[] = [];
  for (const { name, claim, find } of checks) {
    const result = find(subject, claim);
    if (!result) continue;
    if (typeof result === 'string') found.push({ check: name, finding: builtIn('ask', result, claim) });
    else
      for (const finding of Array.isArray(result) ? result : [result]) found.push({ check: name, finding });
    if (found.length >= most) break;
  }
  return found;
}
