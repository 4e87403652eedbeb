// From what each prompt needs to a short list of rules.
import { groupBy } from '../../base/index.ts';
import { timesOf } from '../history/past-call.ts';
import type { ReplayAnswer, Suggestion } from './answer.ts';
import { isBare, openRuleFor, textOf, type Need } from './needs.ts';
import { reasonFor } from './risks.ts';

export interface Prompt {
  needs: Need[];
  times: number;
  example: string;
}

/** The prompts that need the same rules. */
interface Bundle {
  rules: string[];
  times: number;
}

const MOST_WITHHELD = 15;
/** A line that needs more rules than this at once is no reason to choose any of them. */
const MOST_AT_ONCE = 4;

/** Fewer commands than this can share an operand by chance. */
const ENOUGH_TO_NARROW = 3;

type Counted = Need & { times: number };

const stemOf = (need: Need) => textOf(need, need.stem, false);

/** The narrowest rule that meets all of some needs with one stem. */
function narrowest(needs: Counted[]): string {
  const [first] = needs as [Counted];
  const differs = first.further.findIndex((piece, at) => needs.some(({ further }) => further[at] !== piece));
  const isByChance = first.tool === 'Bash' && timesOf(needs) < ENOUGH_TO_NARROW;
  const shared = isByChance ? [] : first.further.slice(0, differs < 0 ? undefined : differs);
  const isExact = needs.every(({ isWhole, further }) => isWhole && further.length === shared.length);
  return textOf(first, [...first.stem, ...shared], isExact);
}

/** Each need's rule. One that would also allow something risky from the history takes on that risk. */
function rulesFor(needs: Counted[]): Map<Need, Pick<Need, 'risk' | 'runsProjectCode'> & { rule: string }> {
  const above = (need: Need) =>
    need.stem.slice(1).map((_, at) => textOf(need, need.stem.slice(0, at + 1), false));
  const commands = needs.filter(({ tool }) => tool === 'Bash');
  const risky = needs.filter(({ risk }) => risk);
  const overRisk = new Map(
    risky.flatMap((need) => [stemOf(need), ...above(need)].map((stem) => [stem, need.risk])),
  );
  const overSafe = new Set(commands.flatMap((need) => (need.risk ? [] : [stemOf(need), ...above(need)])));
  const riskOf = (need: Need) => need.risk ?? (isBare(need) ? undefined : overRisk.get(stemOf(need)));
  // A withheld rule is shown as wide as the reader would write it, unless it would then cover a harmless one.
  const withheld = (need: Need) =>
    overSafe.has(stemOf(need))
      ? textOf(need, [...need.stem, ...(need.next ? [need.next] : [])], !need.next && isBare(need))
      : openRuleFor(need);
  const safe = groupBy(
    needs.filter((need) => !riskOf(need)),
    stemOf,
  );
  const narrowed = new Map([...safe].map(([stem, alike]) => [stem, narrowest(alike)]));
  return new Map(
    needs.map((need) => {
      const risk = riskOf(need);
      const rule = risk ? withheld(need) : (narrowed.get(stemOf(need)) as string);
      return [need, { rule, risk, runsProjectCode: need.runsProjectCode }];
    }),
  );
}

const subsetsOf = (rules: string[]) =>
  rules.reduce((sets, rule) => sets.flatMap((set) => [set, [...set, rule]]), [[]] as string[][]);

/** Takes, each time, the rule or the few rules that save the most prompts apiece. `git add` may save none without `git commit`. */
function greedily(bundles: Bundle[], most: number): Set<string> {
  const chosen = new Set<string>();
  for (;;) {
    const room = Math.min(most - chosen.size, MOST_AT_ONCE);
    const missing = bundles
      .map(({ rules, times }) => ({ rules: rules.filter((rule) => !chosen.has(rule)), times }))
      .filter(({ rules }) => rules.length > 0 && rules.length <= room);
    const groups = groupBy(missing, ({ rules }) => rules.join('\n'));
    const gains = new Map([...groups].map(([key, alike]) => [key, timesOf(alike)]));
    let best = { rules: [] as string[], gain: 0 };
    for (const key of [...groups.keys()].sort()) {
      const rules = key.split('\n');
      const gain =
        subsetsOf(rules).reduce((total, set) => total + (gains.get(set.join('\n')) ?? 0), 0) / rules.length;
      if (gain > best.gain) best = { rules, gain };
    }
    if (best.gain === 0) return chosen;
    for (const rule of best.rules) chosen.add(rule);
  }
}

const bestFirst = (a: Suggestion, b: Suggestion) => b.saves - a.saves || (a.rule < b.rule ? -1 : 1);

export function choose(
  prompts: Prompt[],
  most: number,
): Pick<ReplayAnswer, 'rules' | 'withheld' | 'saved' | 'savings'> {
  const counted = prompts.map((one) => ({
    ...one,
    needs: one.needs.map((need) => ({ ...need, times: one.times })),
  }));
  const met = rulesFor(counted.flatMap(({ needs }) => needs));
  const about = new Map([...met.values()].map((one) => [one.rule, one]));
  const examples = new Map<string, string>();
  const each = counted.map(({ needs, times, example }) => {
    const rules = [...new Set(needs.map((need) => met.get(need)?.rule as string))].sort();
    for (const rule of rules)
      if (example.length < (examples.get(rule)?.length ?? Infinity)) examples.set(rule, example);
    return { rules, times };
  });
  const bundles = [...groupBy(each, ({ rules }) => rules.join('\n')).values()].map((alike) => ({
    rules: alike[0]?.rules ?? [],
    times: timesOf(alike),
  }));
  function ranked(among: Bundle[]): Suggestion[] {
    const uses = among.flatMap(({ rules, times }) => rules.map((rule) => ({ rules: [rule], times })));
    return [...groupBy(uses, ({ rules }) => rules[0] as string)]
      .map(([rule, alike]) => ({ rule, saves: timesOf(alike), example: examples.get(rule) ?? '' }))
      .sort(bestFirst);
  }

  const chosen = greedily(
    bundles.filter(({ rules }) => rules.every((rule) => !about.get(rule)?.risk)),
    most,
  );
  const saved = bundles.filter(({ rules }) => rules.every((rule) => chosen.has(rule)));
  return {
    rules: ranked(saved).map((one) => ({
      ...one,
      runsProjectCode: about.get(one.rule)?.runsProjectCode === true,
    })),
    withheld: ranked(bundles)
      .flatMap((one) => {
        const risk = about.get(one.rule)?.risk;
        const start = one.rule.replace(/\*+\)$/, '');
        // A narrower form of it is on offer, so it would be no true account of what is withheld.
        const isInPart = start !== one.rule && [...chosen].some((rule) => rule.startsWith(start));
        return risk && !isInPart ? { ...one, risk, reason: reasonFor(risk) } : [];
      })
      .slice(0, MOST_WITHHELD),
    saved: timesOf(saved),
    savings: saved.map(({ rules, times }) => ({ rules, prompts: times })),
  };
}
