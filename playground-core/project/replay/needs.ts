// The rules that would end one call's prompt, checked by evaluating the call with them.
import type { Call } from '../../base/index.ts';
import { isMcp, subjectOf } from '../../catalog/index.ts';
import { allowSpellings } from '../../permissions/bash/spellings.ts';
import {
  makeRule,
  settle,
  splitAddress,
  withMoreRules,
  type Finding,
  type Policy,
  type Settled,
  type Wanted,
} from '../../permissions/index.ts';
import { ruleText } from '../../settings/index.ts';
import { areaOf } from './paths.ts';
import { fitsRule, isNameLike, prefixOf } from './prefix.ts';
import { riskOfTool } from './programs.ts';
import type { Risk } from './risks.ts';

/** A rule as a list of pieces: the words of a command, or the names in a path. */
export interface Need {
  tool: string;
  /** What a path starts with. Absent for any other rule. */
  anchor?: string;
  /** The widest rule that is on offer. Needs with the same one are met together. */
  stem: string[];
  /** The pieces after it that a narrower rule could keep. */
  further: string[];
  /** Whether there is nothing beyond those. */
  isWhole: boolean;
  /** Set where the stem takes no wildcard. */
  isClosed?: boolean;
  /** A command's word after the stem, if a rule can hold it. */
  next?: string;
  risk?: Risk;
  runsProjectCode?: boolean;
}

export function textOf({ tool, anchor }: Need, pieces: string[], isExact: boolean): string {
  if (anchor === undefined && pieces.length === 0) return tool;
  if (anchor === undefined) return ruleText(tool, pieces.join(' ') + (isExact ? '' : ' *'));
  const names = pieces.map((name) => name.replace(/[*?[\]]/g, '\\$&'));
  return ruleText(tool, anchor + [...names, ...(isExact ? [] : ['**'])].join('/'));
}

export const isBare = ({ isWhole, further }: Need) => isWhole && further.length === 0;

/** The narrowest rule with a need's stem. */
const ruleFor = (need: Need) => textOf(need, need.stem, isBare(need));

/** The widest. */
export const openRuleFor = (need: Need) => textOf(need, need.stem, need.isClosed === true);

function needOf(wanted: Wanted, { tool }: Call, { behaviour, directories }: Policy): Need | undefined {
  if ('path' in wanted) {
    const isFile = !/^(Bash|Grep|Glob)$/.test(tool);
    const { anchor, names, length, risk } = areaOf(wanted.tool, wanted.path, isFile, directories);
    const further = names.slice(length, isFile || wanted.tool === 'Edit' ? -1 : undefined);
    return {
      tool: wanted.tool,
      anchor,
      stem: names.slice(0, length),
      further,
      isWhole: length === Infinity,
      isClosed: length === Infinity,
      risk,
    };
  }
  const spelling = allowSpellings(wanted.command, behaviour).findLast(({ text }) => !text.startsWith('-'));
  const words = spelling?.text.trim().split(/[ \t]+/) ?? [];
  const prefix = prefixOf(words);
  if (!prefix) return undefined;
  const { length, ...judged } = prefix;
  const rest = words.slice(length);
  const end = rest.findIndex((word) => !isNameLike(word) || !fitsRule(word));
  const further = end < 0 ? rest : rest.slice(0, end);
  const isWhole = end < 0 && !spelling?.afterXargs && words.join(' ') === spelling?.text;
  // What is harmless only alone cannot be given a wildcard.
  const risk = length === Infinity && !isWhole ? 'code' : judged.risk;
  return {
    tool: 'Bash',
    stem: words.slice(0, length),
    further,
    isWhole,
    isClosed: length === Infinity && isWhole,
    next: rest.slice(0, 1).find(fitsRule),
    ...judged,
    risk,
  };
}

function needOfTool(call: Call): Need | undefined {
  const { tool } = call;
  const whole = (risk: Risk | undefined, ...stem: string[]) => ({
    tool,
    stem,
    further: [],
    isWhole: true,
    isClosed: true,
    risk,
  });
  if (isMcp(tool)) return whole(riskOfTool(tool.split('__').slice(2).join('_')));
  if (tool === 'WebFetch') return whole('sends', `domain:${splitAddress(subjectOf(call) ?? '').host}`);
  if (tool === 'Skill') return whole('code', subjectOf(call) ?? '');
  return tool === 'WebSearch' ? whole('sends') : undefined;
}

/** A path that is allowed can bring to light that its command needs a rule too. */
const MOST_ROUNDS = 3;

/** `obstacle` is what still prompts with all of `needs` allowed. */
export function needsOf(policy: Policy, call: Call, first: Settled): { needs: Need[]; obstacle?: Finding } {
  const needs = new Map<string, Need>();
  const done = (obstacle?: Finding) => ({ needs: [...needs.values()], obstacle });
  for (let [round, { final, parts }] = [0, first]; final.decision !== 'allow'; round++) {
    if (final.decidedBy !== 'no-rule' || round === MOST_ROUNDS) return done(final);
    const before = needs.size;
    for (const finding of parts?.length ? parts.filter(({ decision }) => decision !== 'allow') : [final]) {
      const need = finding.wants ? needOf(finding.wants, call, policy) : needOfTool(call);
      if (!need) return done(finding);
      needs.set(JSON.stringify([ruleFor(need), need.further, need.next, need.risk]), need);
    }
    if (needs.size === before) return done(final);
    const rules = [...needs.values()].map((need) =>
      makeRule(ruleFor(need), 'allow', 'project', policy.directories),
    );
    ({ final, parts } = settle(withMoreRules(policy, rules), call));
  }
  return done();
}
