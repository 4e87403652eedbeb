// Looks for calls that two policies decide differently, and gives each cause its first.
import { canonical, counted, unlessRefused, type Call, type Caveat } from '../../base/index.ts';
import {
  clause,
  settle,
  type Finding,
  type Mode,
  type Policy,
  type RuleReference,
} from '../../permissions/index.ts';
import type { Difference, Direction, Example } from './answer.ts';
import { caveatOn } from './caveats.ts';
import { AWKWARD, EVERYDAY } from './everyday.ts';
import { facetsOf, type Facet } from './facets.ts';
import { changedRules, keyOf, type ChangedRule } from './rules.ts';
import { samplesOf } from './samples.ts';
import { both, directionOf, type Pair } from './sides.ts';

/** Of the rules that both sides have, deny and ask rules first. */
const MOST_STANDING_RULES = 300;

interface Situation {
  when: string;
  mode?: Mode;
  /** Auto mode drops broad allow rules, so there a narrower one would pass for a loosening. */
  isForGuards?: true;
  grantsTools?: () => boolean;
}

/** Where a rule may count, though it changes nothing in the session that the settings start. */
const SITUATIONS: Situation[] = [
  { when: 'in `default` mode', mode: 'default' },
  ...(['acceptEdits', 'auto', 'bypassPermissions'] as const).map((mode) => ({
    when: `in \`${mode}\` mode`,
    mode,
    isForGuards: true as const,
  })),
  { when: 'if the skill grants tools', grantsTools: () => true },
];

interface Outcome {
  final: Finding;
  /** Every rule that had a part in it. */
  rules: RuleReference[];
}

function outcomeOf(
  policy: Policy,
  call: Call,
  { mode, grantsTools }: Partial<Situation> = {},
): Outcome | undefined {
  const rules: RuleReference[] = [];
  const settled = unlessRefused(() =>
    settle({ ...policy, grantsTools, onPathRule: (rule) => rules.push(rule) }, call, mode),
  );
  const findings = settled ? [settled.finding, ...(settled.parts ?? [])] : [];
  return (
    settled && { final: settled.final, rules: [...findings.flatMap(({ rule }) => rule ?? []), ...rules] }
  );
}

const withRulesOf: Facet['swap'] = (policy, { rules, index }) => ({ ...policy, rules, index });

export class Search {
  /** The settings keys whose change a call has shown. */
  readonly shownKeys = new Set<string>();
  readonly caveats: Caveat[] = [];
  tried = 0;
  readonly #policies: Pair<Policy>;
  readonly #facets: Facet[];
  readonly #changed: Map<string, ChangedRule>;
  readonly #negations: ChangedRule[];
  readonly #found = new Map<string, Difference>();
  /** What rules do just by being there, as any `Read` deny rule does to a read after a `cd`. */
  readonly #sideEffects: Difference[] = [];
  readonly #shown = new Set<ChangedRule>();
  readonly #seen = new Set<string>();

  constructor(policies: Pair<Policy>) {
    this.#policies = policies;
    this.#facets = facetsOf(policies);
    this.#changed = new Map(changedRules(policies).map((one) => [keyOf(one.rule), one]));
    this.#negations = [...this.#changed.values()].filter(({ rule }) => rule.path?.negated);
  }

  #add(direction: Direction, summary: string, rest: Partial<Difference>, key = summary): void {
    if (!this.#found.has(direction + key)) this.#found.set(direction + key, { direction, summary, ...rest });
  }

  /** The changed rules that had a part in it. A guard explains it best. */
  #rulesMet(outcomes: Pair<Outcome>): ChangedRule[] {
    const met = outcomes.flatMap(({ rules }) =>
      rules.flatMap((rule) => this.#changed.get(keyOf(rule)) ?? []),
    );
    // A rule with a `!` takes a path back, and so is in no finding.
    const isOfPath = outcomes.some(({ rules }) => rules.some(({ resolvedPath }) => resolvedPath));
    const all = [...new Set(met), ...(isOfPath && met.length === 0 ? this.#negations : [])];
    return all.sort((a, b) => Number(a.rule.list === 'allow') - Number(b.rule.list === 'allow'));
  }

  /** Whether that much of the change, made or undone, moves the verdict. */
  #isBehind(swap: Facet['swap'], { call, after }: Example, situation?: Situation): boolean {
    const [old, current] = this.#policies;
    const gets = (policy: Policy) => outcomeOf(policy, call, situation)?.final.decision;
    return gets(swap(old, current)) === after || gets(swap(current, old)) !== after;
  }

  #try(call: Call, situation?: Situation): void {
    const key = canonical([call, situation?.when]);
    if (this.#seen.has(key)) return;
    this.#seen.add(key);
    const [was, is] = both(this.#policies, (policy) => outcomeOf(policy, call, situation));
    if (!was || !is) return;
    this.tried++;
    const example = { call, before: was.final.decision, after: is.final.decision };
    if (example.before !== example.after) this.#explain(example, [was, is], situation);
  }

  #explain(example: Example, [was, is]: Pair<Outcome>, situation?: Situation): void {
    const direction = directionOf(example.before, example.after);
    const [stricter, looser] = direction === 'looser' ? [was, is] : [is, was];
    const { claim } = (stricter.final.decidedBy === 'no-rule' ? looser : stricter).final;
    const { when = '', mode } = situation ?? {};
    const shown = {
      claim,
      ...(situation ? { otherSession: { ...example, when, ...(mode && { mode }) } } : example),
    };
    const isByRules = this.#changed.size > 0 && this.#isBehind(withRulesOf, example, situation);
    const met = isByRules ? this.#rulesMet([was, is]) : [];
    const rules = met.filter((one) => one.direction === direction);
    const first = rules.find((one) => !this.#shown.has(one));
    if (first) this.#add(direction, first.summary, shown);
    for (const one of rules) if (one.summary === first?.summary) this.#shown.add(one);
    if (rules.length > 0 || situation) return;

    // Without a sandbox there is nothing to leave, and its coming or going is reported anyway.
    if (example.call.input.dangerouslyDisableSandbox && this.#policies.some(({ sandbox }) => !sandbox))
      return;
    const facets = this.#facets.filter(({ swap }) => this.#isBehind(swap, example));
    for (const facet of facets) {
      this.#add(direction, facet.summary(direction), { ...shown, claim: facet.claim ?? claim });
      for (const one of facet.keys ?? []) this.shownKeys.add(one);
    }
    if (facets.length > 0) return;

    // The release, or a rule that works against its own list, as an exact ask rule does under a deny rule.
    const [against] = met;
    if (against) this.#shown.add(against);
    const reasons = `${is.final.reason} Before, ${clause(was.final.reason)}.`;
    if (against) this.#add(direction, `${against.summary} ${reasons}`, shown, against.summary);
    else if (isByRules) this.#sideEffects.push({ direction, summary: reasons, ...shown });
    else this.#add(direction, reasons, shown, claim);
  }

  /** With a sandbox, a command can also ask to leave it. */
  #tryAll(calls: Call[], situation?: Situation): void {
    const leaving = this.#policies.some(({ sandbox }) => sandbox)
      ? calls.filter(({ tool }) => tool === 'Bash').slice(0, 4)
      : [];
    for (const call of calls) this.#try(call, situation);
    for (const call of leaving)
      this.#try({ ...call, input: { ...call.input, dangerouslyDisableSandbox: true } }, situation);
  }

  #tryStandingRules(isThorough: boolean): void {
    const [, after] = this.#policies;
    const standing = after.rules.filter((rule) => !this.#changed.has(keyOf(rule)));
    standing.sort((a, b) => Number(a.list === 'allow') - Number(b.list === 'allow'));
    for (const rule of standing.slice(0, MOST_STANDING_RULES))
      this.#tryAll(samplesOf(rule, after, isThorough));
    const untried = standing.length - MOST_STANDING_RULES;
    if (untried > 0 && isThorough)
      this.caveats.push({
        text: `No calls were made up for ${counted(untried, 'rule')} that both sides have.`,
      });
  }

  #tryElsewhere(changed: ChangedRule, calls: Call[]): void {
    const { list, tool } = changed.rule;
    for (const situation of SITUATIONS)
      if (
        !this.#shown.has(changed) &&
        !(situation.isForGuards && list === 'allow') &&
        (!situation.grantsTools || tool === 'Skill')
      )
        this.#tryAll(calls, situation);
  }

  /** A rule that changes nothing because another covers it needs no mention. */
  #noteUnshown(samples: Map<ChangedRule, Call[]>): void {
    const unshown = [...samples].flatMap(([changed, [first]]) => {
      const other = this.#policies[changed.isNew ? 0 : 1];
      const isCovered = first && outcomeOf(other, first)?.rules.length;
      return this.#shown.has(changed) || isCovered ? [] : changed.rule.text;
    });
    this.caveats.push(
      ...caveatOn(unshown, (named) => `No call was found whose verdict changes with ${named}.`),
    );
  }

  run(): Difference[] {
    const [before, after] = this.#policies;
    const isUpgrade = before.version !== after.version;
    const samples = new Map(
      [...this.#changed.values()].map((one) => [one, samplesOf(one.rule, one.isNew ? after : before, true)]),
    );
    this.#tryAll(EVERYDAY);
    for (const calls of samples.values()) this.#tryAll(calls);
    for (const { calls = [] } of this.#facets) this.#tryAll(calls);
    this.#tryStandingRules(isUpgrade || this.#facets.length > 0);
    this.#tryAll(AWKWARD);
    for (const [changed, calls] of samples) this.#tryElsewhere(changed, calls);
    for (const { certainly, summary, claim } of this.#facets)
      if (certainly) this.#add(certainly, summary(certainly), { claim });
    this.#noteUnshown(samples);
    const found = [...this.#found.values()];
    for (const effect of this.#sideEffects)
      if (found.every(({ direction }) => direction !== effect.direction)) found.push(effect);
    return found;
  }
}
