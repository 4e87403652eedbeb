import { applyFix, type Call, type CheckedFix, code, type Fix, offer } from '../../base/index.ts';
import { makeRule, settle, withRules, type Decision, type Rule } from '../../permissions/index.ts';
import type { RuleList, Scope } from '../../settings/index.ts';
import { judgeQuestion } from '../call/index.ts';
import { judge } from '../call/judge.ts';
import { needsOf, openRuleFor } from '../replay/needs.ts';
import { reasonFor } from '../replay/risks.ts';
import type { Change } from './answer.ts';
import { exactRules } from './exact-rules.ts';
import type { Miss } from './near-misses.ts';
import { editsInPlaceOf, fixOf, scopeForProject, type RuleEdits, type Setup } from './rule-edits.ts';

const MOST_REMOVALS = 6;

/** The fix, if the call gets the wanted verdict once it is applied and the files are read afresh. */
export function offerVerdict(
  fix: Fix | undefined,
  wanted: Decision,
  { session }: Setup,
  call: Call,
): CheckedFix | undefined {
  return offer(
    fix,
    (one) => one.edits.length > 0 && judgeQuestion({ ...applyFix(session, one), call }).decision === wanted,
  );
}

/** A file whose rules of this kind are in force, and one that the reader already has if possible. */
function scopeFor(list: RuleList, { files, session }: Setup): Scope {
  const fileOf = (scope: Scope) => files.find((file) => file.scope === scope);
  if (fileOf('managed')?.values.allowManagedPermissionRulesOnly) return 'managed';
  const usable = (['project', 'local', 'user'] as const).filter(
    (scope) => !fileOf(scope)?.ignored && (scope !== 'project' || list !== 'allow' || session.trusted),
  );
  return usable.find((scope) => fileOf(scope)?.text.trim()) ?? usable[0] ?? 'managed';
}

/** Adds the most exact rule, and removes a rule only when that one stands in the way. */
function searchEdits(wanted: RuleList, setup: Setup, call: Call): RuleEdits | { reason: string } {
  const { policy } = setup;
  const destination = { list: wanted, scope: scopeFor(wanted, setup), directories: policy.directories };
  const answerWith = (rules: readonly Rule[]) => judge(withRules(policy, rules), call, setup.given);
  const changed: { rule: Rule }[] = [];
  for (let rules = policy.rules; ;) {
    const answer = answerWith(rules);
    if (answer.decision === wanted) return { changed };
    const texts = exactRules(answer.rewritten ?? call, answer.parts, destination).find((candidate) => {
      const added = candidate.map((text) => makeRule(text, wanted, destination.scope, policy.directories));
      return answerWith([...rules, ...added]).decision === wanted;
    });
    if (texts) return { changed, added: { ...destination, texts } };
    const { text, list, scope } = answer.rule ?? {};
    const inTheWay = rules.filter((rule) => rule.text === text && rule.list === list && rule.scope === scope);
    if (inTheWay.length === 0 || changed.length + inTheWay.length > MOST_REMOVALS) return answer;
    changed.push(...inTheWay.map((rule) => ({ rule })));
    rules = rules.filter((rule) => !inTheWay.includes(rule));
  }
}

function noteOn({ changed = [], added }: RuleEdits, before: ReturnType<typeof judge>): string | undefined {
  if (changed.length > 0)
    return `This also affects every other call that ${changed.map(({ rule }) => code(rule.text, 60)).join(' or ')} matches.`;
  if (before.rule?.list === 'deny')
    return `This opens a hole in ${code(before.rule.text, 60)}: anyone who can answer the prompt can run the call.`;
  return added?.texts.some((text) => /[^\\]\*/.test(text))
    ? 'In a rule the `*` is a wildcard, so other commands match too.'
    : undefined;
}

/** Mending what the reader already wrote comes before any new rule. */
function mends(wanted: RuleList, setup: Setup, misses: Miss[]): Fix[] {
  return [
    ...setup.files.flatMap(({ diagnostics }) => diagnostics.slice(0, 3).flatMap(({ fix }) => fix ?? [])),
    ...misses
      .filter(({ rule, miswritten }) => miswritten && rule.list === wanted)
      .map(({ rule, inPlace = [] }) => fixOf(setup, editsInPlaceOf(rule, inPlace))),
  ];
}

function narrowest(wanted: RuleList, setup: Setup, call: Call, misses: Miss[]): Change {
  for (const mend of mends(wanted, setup, misses)) {
    const fix = offerVerdict(mend, wanted, setup, call);
    if (fix) return { wanted, fix };
  }
  const found = searchEdits(wanted, setup, call);
  if ('reason' in found)
    return { wanted, note: `No rule for this call alone gets that verdict. ${found.reason}` };
  const before = judge(setup.policy, call, setup.given);
  const [fix, note] = [offerVerdict(fixOf(setup, found), wanted, setup, call), noteOn(found, before)];
  return fix
    ? { wanted, fix, ...(note && { note }) }
    : { wanted, note: 'No change to the rules was found that gets that verdict.' };
}

/** The rules that a history of this one call would be offered, or why they are withheld. */
function widerAllow(setup: Setup, call: Call, exact?: Fix): Pick<Change, 'prefix' | 'warning'> {
  const { policy, session } = setup;
  const settled = settle(policy, call);
  const { needs, obstacle } = needsOf(policy, call, settled);
  const risky = needs.find(({ risk }) => risk);
  if (risky?.risk)
    return { warning: `${code(openRuleFor(risky), 60)} is withheld. ${reasonFor(risky.risk)}` };
  if (obstacle || needs.length === 0) return {};
  const texts = [...new Set(needs.map(openRuleFor))];
  const added = { texts, list: 'allow' as const, scope: scopeForProject(policy, session.trusted) };
  const prefix = offerVerdict(fixOf(setup, { added }), 'allow', setup, call);
  return prefix && prefix.label !== exact?.label ? { prefix } : {};
}

export function changeFor(wanted: RuleList, setup: Setup, call: Call, misses: Miss[]): Change {
  const change = narrowest(wanted, setup, call, misses);
  return wanted === 'allow' ? { ...change, ...widerAllow(setup, call, change.fix) } : change;
}
