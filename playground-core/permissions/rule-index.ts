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

/** Rules grouped so that a call is compared only with those that could match it. */
export class RuleIndex {
  readonly #named = groups();
  readonly #content = groups();
  readonly #parameter = groups();
  readonly #program = groups();

  constructor(rules: readonly Rule[]) {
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
    return this.#named[list].get(tool) ?? NONE;
  }

  withContent(list: RuleList, tool: string): readonly Rule[] {
    return this.#content[list].get(tool) ?? NONE;
  }

  /** Rules whose content begins `name:`. */
  withParameter(list: RuleList, tool: string): readonly Rule[] {
    return this.#parameter[list].get(tool) ?? NONE;
  }

  /** Bash rules that begin with this word, or else those whose first word has a wildcard. */
  forProgram(list: RuleList, program?: string): readonly Rule[] {
    return this.#program[list].get(program) ?? NONE;
  }
}
