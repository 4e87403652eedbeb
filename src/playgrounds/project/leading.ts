import type { Finding } from '#core/view';

const MOST_LEADING = 3;

/** The few findings that matter most. Notes lead only where there is nothing else. */
export function leadingOf(findings: Finding[]): Finding[] {
  const failing = findings.filter(({ severity }) => severity !== 'info');
  return (failing.length > 0 ? failing : findings).slice(0, MOST_LEADING);
}
