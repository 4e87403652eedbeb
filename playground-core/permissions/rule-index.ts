import type { RuleList } from '../settings/index.ts';
import type { Rule } from './rule.ts';

const NONE: readonly Rule[] = [];

type Groups = Record<RuleList, Map<string | undefined, Rule[]>>;
const groups = (): Groups => ({ allow: new Map(), ask: new Map(), deny: new Map() });

function add(groups: Groups, key: string | undefined, rule: Rule): void {
  const group = groups[rule.list].get(key);
  if (group) group.push(rule);
  else groups[rule.list].set(key, [rule]);
}

const both = (first?: readonly Rule[], last?: readonly Rule[]) =>
  first && last ? first.concat(last) : (first ?? last ?? NONE);

/** Rules grouped so that a call is compared only with those that could match it. */
export class RuleIndex {
  readonly #named = groups();
  readonly #content = groups();
  readonly #parameter = groups();
  readonly #program = groups();

  readonly #base?: RuleIndex;

  /** The rules of `base` come first. */
  constructor(rules: readonly Rule[], base?: RuleIndex) {
    this.#base = base;
    for (const rule of rules) {
      const { tool, content, command } = rule;
      if (content === undefined) add(this.#named, tool.includes('*') ? undefined : tool, rule);
      else if (command) add(this.#program, command.program, rule);
      else add(this.#content, tool, rule);
      if (content && /^\s*\w+\s*:/.test(content)) add(this.#parameter, tool, rule);
    }
  }

  /** Rules with no parentheses that name exactly this tool or server, or else those with a `*` in the name. */
  naming(list: RuleList, tool?: string): readonly Rule[] {
    return both(this.#base?.naming(list, tool), this.#named[list].get(tool));
  }

  withContent(list: RuleList, tool: string): readonly Rule[] {
    return both(this.#base?.withContent(list, tool), this.#content[list].get(tool));
  }

  /** Rules whose content begins `name:`. */
  withParameter(list: RuleList, tool: string): readonly Rule[] {
    return both(this.#base?.withParameter(list, tool), this.#parameter[list].get(tool));
  }

  /** Bash rules that begin with this word, or else those whose first word has a wildcard. */
  forProgram(list: RuleList, program?: string): readonly Rule[] {
    return both(this.#base?.forProgram(list, program), this.#program[list].get(program));
  }
}
