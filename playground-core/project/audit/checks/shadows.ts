// Rules that another rule makes pointless. Each rule is looked up by its own prefixes, so no pairs are compared.
import { code, type Problem } from '../../../base/index.ts';
import { isMcp } from '../../../catalog/index.ts';
import type { Policy, Rule } from '../../../permissions/index.ts';
import type { RuleList } from '../../../settings/index.ts';
import { ruleProblem } from '../codes.ts';
import { openStemOf, sampleCommandOf, tryCommand } from '../samples.ts';
import { broadProblem } from './broad.ts';

/** What a rule matches, as text: all of it begins with `start`, and an `open` rule matches everything that does. */
interface Reach {
  start: string;
  open: boolean;
  /** Equal for two rules that match the same calls. */
  identity: string;
}

function reachOf(rule: Rule): Reach {
  const { tool, content, command, resolvedPath } = rule;
  const open = (start: string) => ({ start, open: true, identity: `${start}\0` });
  const closed = (start: string, rest = '') => ({ start, open: false, identity: `${start}\0${rest}\0` });
  if (command) {
    const stem = openStemOf(rule);
    if (stem !== undefined) return open(`Bash ${stem}`);
    return command.form === 'exact'
      ? closed(`Bash ${content} `)
      : closed(`Bash ${command.alternatives[0]?.[0]}`, content);
  }
  if (resolvedPath) {
    const path = `${tool} ${resolvedPath}`;
    return /^[^*?[]*\/\*\*$/.test(path)
      ? open(path.slice(0, -2))
      : closed(path, content?.endsWith('/') ? '/' : '');
  }
  if (content !== undefined) return closed(`${tool} ${content}`);
  if (/^[^*]*\*$/.test(tool)) return open(tool.slice(0, -1));
  if (isMcp(tool)) return tool.includes('__', 'mcp__'.length) ? closed(tool) : open(`${tool}__`);
  // A path rule for these two reaches other tools as well, so the bare name does not cover it.
  return tool === 'Read' || tool === 'Edit' ? closed(`${tool} `) : open(`${tool} `);
}

class Coverers {
  readonly #byIdentity = new Map<string, Rule>();
  readonly #byStart = new Map<string, Rule>();
  /** The last characters of the open starts of each length, which rule out most prefixes without a look-up. */
  readonly #endings: (Set<string> | undefined)[] = [];

  add(rule: Rule, { start, open, identity }: Reach): void {
    if (this.#byIdentity.has(identity)) return;
    this.#byIdentity.set(identity, rule);
    if (!open) return;
    this.#byStart.set(start, rule);
    (this.#endings[start.length] ??= new Set()).add(start.slice(-1));
  }

  same({ identity }: Reach): Rule | undefined {
    return this.#byIdentity.get(identity);
  }

  wider(rule: Rule, { start }: Reach): Rule | undefined {
    for (let length = 0; length <= Math.min(start.length, this.#endings.length); length++) {
      const found = this.#endings[length]?.has(start.charAt(length - 1))
        ? this.#byStart.get(start.slice(0, length))
        : undefined;
      if (found && found !== rule) return found;
    }
    return undefined;
  }
}

function nameOf(other: Rule, rule: Rule): string {
  const place =
    other.file === rule.file && other.span ? `on line ${other.span.line}` : `in ${code(other.file)}`;
  return `${code(other.text, 60)} ${place}`;
}

/** The verdict that these rules alone give the command that `rule` spells out. */
function verdictWith(rules: Rule[], rule: Rule, policy: Policy): string | undefined {
  const sample = rule.command?.form === 'exact' ? sampleCommandOf(rule) : undefined;
  return sample === undefined ? undefined : tryCommand(policy, sample, rules)?.decision;
}

function overridden(rule: Rule, stricter: Rule, policy: Policy): Problem<string[]> | undefined {
  const name = `the ${stricter.list} rule ${nameOf(stricter, rule)}`;
  const verdict = verdictWith([rule, stricter], rule, policy) ?? stricter.list;
  if (verdict === stricter.list) {
    const claim =
      rule.list === 'ask'
        ? 'deny-beats-ask'
        : stricter.list === 'ask'
          ? 'ask-beats-allow'
          : 'deny-beats-allow';
    return ruleProblem({
      code: 'shadowed-rule',
      message: `never applies: ${name} matches the same calls and wins`,
      claim,
    });
  }
  if (verdict !== 'ask' || rule.list !== 'ask') return undefined;
  const says = `makes an exception to ${name}: that command prompts instead of being refused`;
  return ruleProblem({ code: 'deny-exception', message: says });
}

function redundant(
  rule: Rule,
  reach: Reach,
  siblings: Coverers,
  policy: Policy,
): Problem<string[]> | undefined {
  const first = siblings.same(reach);
  if (first && first !== rule) {
    return ruleProblem({
      code: 'duplicate-rule',
      message: `repeats ${nameOf(first, rule)}`,
      repair: () => [],
    });
  }
  const wider = siblings.wider(rule, reach);
  // Auto mode sets broad allow rules aside, and an exact rule can allow a command that no wildcard does.
  if (!wider || broadProblem(wider) || (verdictWith([wider], rule, policy) ?? rule.list) !== rule.list)
    return undefined;
  return ruleProblem({
    code: 'redundant-rule',
    message: `adds nothing to ${nameOf(wider, rule)}`,
    repair: () => [],
  });
}

const STRICTER_LISTS: Record<RuleList, RuleList[]> = { allow: ['deny', 'ask'], ask: ['deny'], deny: [] };

/** Makes the check for one rule among these. A repeat counts only within a file: other files have other readers. */
export function shadowFinder(rules: Rule[], policy: Policy): (rule: Rule) => Problem<string[]> | undefined {
  // A `!pattern` takes paths back, so in its presence a path rule's text no longer says what it covers.
  const hasNegation = rules.some(({ path }) => path?.negated);
  const reaches = new Map(
    rules.filter(({ path }) => !(path && hasNegation)).map((rule) => [rule, reachOf(rule)]),
  );
  const groups = new Map<string, Coverers>();
  function group(key: string): Coverers {
    const coverers = groups.get(key) ?? new Coverers();
    groups.set(key, coverers);
    return coverers;
  }
  for (const [rule, reach] of reaches) {
    group(rule.list + rule.file).add(rule, reach);
    if (rule.list !== 'allow') group(rule.list).add(rule, reach);
  }
  return (rule) => {
    const reach = reaches.get(rule);
    if (!reach) return undefined;
    const stricter = STRICTER_LISTS[rule.list]
      .map((list) => group(list).same(reach) ?? group(list).wider(rule, reach))
      .find(Boolean);
    return stricter
      ? overridden(rule, stricter, policy)
      : redundant(rule, reach, group(rule.list + rule.file), policy);
  };
}
