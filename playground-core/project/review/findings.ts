// From diagnostics to findings: one for each cause, the weightiest first.
import { wordsOf } from '../../base/index.ts';
import { titleOf } from '../codes.ts';
import type { Finding, Found, Sighting } from './answer.ts';

const SEVERITIES = ['error', 'warning', 'info'];

/** Within a severity, these come first: what was not checked, then what leaks, then protections that do not hold. */
const WEIGHTY = wordsOf(`
  nothing-to-check not-checked broken-link committed-credential
  trailing-comma comment invalid-json invalid-value curly-quotes single-quotes code-fence encoding invisible-character
  missing-braces not-an-object invalid-expectations expectation-failed looser-default-mode expectation-unproven
  hook-script-missing hook-cannot-start unread-file hook-async-guard misspelt-key misplaced-key duplicate-key
  write-path-rule dead-rule malformed-rule bypassed-pipeline hook-unset-variable ignored-key over-broad-rule
  expectation-lifted nested-session policy-reopened deny-gap`);

function weightOf({ severity, code }: Found): number {
  const index = WEIGHTY.indexOf(code);
  return SEVERITIES.indexOf(severity) * 1000 + (index < 0 ? WEIGHTY.length : index);
}

export const fileOf = ({ field: [key, path] }: Pick<Found, 'field'>) =>
  key === 'files' ? String(path ?? '') : '';

/** Without repeats at one place, which two sessions that share a file would give. */
export function inOrder(all: Found[]): Found[] {
  const once = new Map(
    all
      .toReversed()
      .map((found) => [JSON.stringify([found.field, found.span?.start, found.code, found.message]), found]),
  );
  const byPlace = (a: Found, b: Found) =>
    Number(fileOf(a) > fileOf(b)) - Number(fileOf(a) < fileOf(b)) ||
    (a.span?.start ?? 0) - (b.span?.start ?? 0);
  return [...once.values()].reverse().sort((a, b) => weightOf(a) - weightOf(b) || byPlace(a, b));
}

function sightingOf(found: Found): Sighting {
  const { field, span, message, fix, isSafe, closer } = found;
  return {
    file: fileOf(found),
    field,
    line: span?.line ?? 1,
    column: span?.column ?? 1,
    message,
    fix: fix?.label,
    isSafe,
    closer,
  };
}

export function findingOf(found: Found): Finding {
  const { severity, code, claim } = found;
  return { severity, code, title: titleOf(code), claim, ...sightingOf(found), also: [] };
}

/** What a message says apart from the names in it. */
const causeOf = ({ message }: Found) => message.replace(/(`+).*?\1/g, '');

/** Errors and warnings fold where they have one cause, and notes by their code. A failed expectation stands alone. */
export function folded(ordered: Found[]): Finding[] {
  const findings = new Map<string, Finding>();
  for (const found of ordered) {
    const key = JSON.stringify([
      found.severity,
      found.code,
      found.severity !== 'info' && causeOf(found),
      found.code === 'expectation-failed' && findings.size,
    ]);
    const first = findings.get(key);
    if (first) first.also.push(sightingOf(found));
    else findings.set(key, findingOf(found));
  }
  return [...findings.values()];
}
