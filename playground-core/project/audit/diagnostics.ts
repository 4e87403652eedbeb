import { code, diagnose, withFewRepairs, type Diagnostic, type Problem } from '../../base/index.ts';
import { makeRule, type Policy, type Rule } from '../../permissions/index.ts';
import { broadProblem } from './checks/broad.ts';
import { bypassedPipelines, compoundProblem } from './checks/compound.ts';
import { contentProblem } from './checks/content.ts';
import { unknownEvents } from './checks/events.ts';
import { nameProblem } from './checks/names.ts';
import { shadowFinder } from './checks/shadows.ts';
import { replacedBy } from './codes.ts';
import { editsInPlaceOf, fixOf, type Setup } from './rule-edits.ts';
import { sampleCommandOf, tryCommand } from './samples.ts';

/** The one rule that a problem's repair puts in the place of the rule. */
export function replacementIn(problem: Problem<string[]> | undefined, rule: Rule): string | undefined {
  const [only, ...others] = problem?.repair?.([rule.text]) ?? [];
  return others.length === 0 ? only : undefined;
}

/** A problem that shows in the rule's own text. Its replacement has none left, unless they are many. */
export function writingProblem(rule: Rule, policy: Policy, rounds = 3): Problem<string[]> | undefined {
  const problem = contentProblem(rule, policy) ?? nameProblem(rule, policy);
  const replacement = replacementIn(problem, rule);
  if (!problem || replacement === undefined || rounds === 0) return problem;
  const repaired = makeRule(replacement, rule.list, rule.scope, policy.directories);
  const meant = replacementIn(writingProblem(repaired, policy, rounds - 1), repaired);
  return { ...problem, repair: replacedBy(meant ?? replacement) };
}

/** A rule that says something is never deleted to quiet a diagnostic: the reader would lose what they meant. */
function aboutRule(rule: Rule, problem: Problem<string[]>, written: Set<string>): Problem<string[]> {
  const replacement = replacementIn(problem, rule) ?? '';
  const message = `${code(rule.text, 80)} ${problem.message}.`;
  // With the working rule already beside it, a dead rule is only clutter.
  if (!replacement || !written.has(`${rule.list} ${replacement}`))
    return { ...problem, message, span: rule.span };
  return {
    ...problem,
    severity: 'info',
    message: `${message} ${code(replacement, 60)} is already in the list.`,
    span: rule.span,
    repair: () => [],
  };
}

const SEVERITIES = ['error', 'warning', 'info'];

/** Every diagnostic about the files and their rules, with at most one for each rule. */
export function auditDiagnostics(setup: Setup): Diagnostic[] {
  const { files, policy, idleRules } = setup;
  const rules = [...policy.rules, ...idleRules];
  const miswritten = new Map(rules.map((rule) => [rule, writingProblem(rule, policy)]));
  const shadowOf = shadowFinder(
    policy.rules.filter((rule) => !miswritten.get(rule)),
    policy,
  );
  const bypassed = bypassedPipelines(policy);
  const meant = new Set([...miswritten].map(([rule, problem]) => replacementIn(problem, rule)));
  const problemOf = (rule: Rule) =>
    miswritten.get(rule) ??
    bypassed.get(rule) ??
    shadowOf(rule) ??
    broadProblem(rule) ??
    compoundProblem(rule, policy);

  /** Whether the rules that take a rule's place are well written, and stop what it let past. */
  function works(rule: Rule, texts: string[]): boolean {
    const added = texts
      .filter((text) => text !== rule.text)
      .map((text) => makeRule(text, rule.list, rule.scope, policy.directories));
    if (!bypassed.has(rule))
      return added.every((one) => writingProblem(one, policy)?.code !== problemOf(rule)?.code);
    return tryCommand(policy, sampleCommandOf(rule) ?? '', [...policy.rules, ...added])?.decision === 'deny';
  }

  return files.flatMap((file) => {
    const written = new Set(
      file.rules.filter(({ text }) => meant.has(text)).map(({ list, text }) => `${list} ${text}`),
    );
    const found = rules
      .flatMap((rule) => {
        const problem = rule.field === file.field && problemOf(rule);
        return problem ? { ...aboutRule(rule, problem, written), rule } : [];
      })
      .sort(
        (a, b) =>
          SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity) ||
          (a.span?.start ?? 0) - (b.span?.start ?? 0),
      );
    const diagnostics = withFewRepairs(found, file.text).flatMap(({ rule, ...problem }) =>
      diagnose([problem], {
        field: file.field,
        input: [rule.text],
        works: (texts) => works(rule, texts),
        fixOf: (texts) => fixOf(setup, editsInPlaceOf(rule, texts)),
      }),
    );
    return [...file.diagnostics, ...unknownEvents(file), ...diagnostics];
  });
}
