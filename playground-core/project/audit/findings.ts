import type { Diagnostic } from '../../base/diagnostic.ts';
import { appendValue } from '../../base/json/edit.ts';
import { code } from '../../base/text.ts';
import type { Policy } from '../../permissions/policy.ts';
import { makeRule, type Rule } from '../../permissions/rule.ts';
import type { SettingsFile } from '../../settings/file.ts';
import { toDiagnostics, type Problem } from '../../settings/problem.ts';
import { broadMistake } from './broad-rules.ts';
import { bypassedPipelines, compoundMistake } from './compound-rules.ts';
import { contentMistake } from './content-mistakes.ts';
import type { Mistake } from './mistake.ts';
import { nameMistake } from './name-mistakes.ts';
import { changeRule, labelOf, type Setup } from './rule-edits.ts';
import { shadowFinder } from './shadows.ts';

/** A mistake that shows in the rule's own text. Its replacement has none left, unless they are many. */
export function writingMistake(rule: Rule, policy: Policy, rounds = 3): Mistake | undefined {
  const mistake = contentMistake(rule, policy) ?? nameMistake(rule, policy);
  if (mistake?.replacement === undefined || rounds === 0) return mistake;
  const repaired = makeRule(mistake.replacement, rule.list, rule.scope, policy.directories);
  return {
    ...mistake,
    replacement: writingMistake(repaired, policy, rounds - 1)?.replacement ?? mistake.replacement,
  };
}

/** A rule that says something is never deleted to quiet a finding: the reader would lose what they meant. */
function repairOf(
  rule: Rule,
  { replacement, companion, isSpare }: Mistake,
  file: SettingsFile,
): Problem['repair'] {
  if (companion !== undefined) {
    return {
      label: labelOf({ added: { texts: [companion], list: rule.list, scope: file.scope } }),
      text: () => appendValue(file.text, ['permissions', rule.list], companion),
    };
  }
  if (replacement === undefined && !isSpare && rule.problem !== 'empty') return undefined;
  return {
    label: labelOf({ changed: [{ rule, replacement }] }),
    text: () => changeRule(file.text, rule, replacement),
  };
}

function problemOf(rule: Rule, mistake: Mistake, file: SettingsFile, written: Set<string>): Problem {
  // With the working rule already beside it, a dead rule is only clutter.
  const hasTwin = written.has(`${rule.list} ${mistake.replacement}`);
  const twin = hasTwin ? ` ${code(mistake.replacement ?? '', 60)} is already in the list.` : '';
  return {
    severity: hasTwin ? 'info' : mistake.severity,
    code: mistake.code,
    message: `${code(rule.text, 80)} ${mistake.says}.${twin}`,
    span: rule.span,
    claim: mistake.claim,
    repair: repairOf(rule, hasTwin ? { ...mistake, replacement: undefined, isSpare: true } : mistake, file),
  };
}

const SEVERITIES = ['error', 'warning', 'info'];
const byImportance = (a: Problem, b: Problem) =>
  SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity) ||
  (a.span?.start ?? 0) - (b.span?.start ?? 0);

/** Every finding about the files and their rules, with at most one for each rule. */
export function findingsOf({ files, policy, idleRules }: Setup): Diagnostic[] {
  const rules = [...policy.rules, ...idleRules];
  const miswritten = new Map(rules.map((rule) => [rule, writingMistake(rule, policy)]));
  const shadowOf = shadowFinder(
    policy.rules.filter((rule) => !miswritten.get(rule)),
    policy,
  );
  const bypassed = bypassedPipelines(policy);
  return files.flatMap((file) => {
    const meant = new Set([...miswritten.values()].map((mistake) => mistake?.replacement));
    const written = new Set(
      file.rules.filter(({ text }) => meant.has(text)).map(({ list, text }) => `${list} ${text}`),
    );
    const problems = rules.flatMap((rule) => {
      if (rule.scope !== file.scope) return [];
      const mistake =
        miswritten.get(rule) ??
        bypassed.get(rule) ??
        shadowOf(rule) ??
        broadMistake(rule) ??
        compoundMistake(rule, policy);
      return mistake ? problemOf(rule, mistake, file, written) : [];
    });
    return [...file.diagnostics, ...toDiagnostics(problems.sort(byImportance), file)];
  });
}
