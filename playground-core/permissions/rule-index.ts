import type { RuleList } from '../settings/index.ts';
import type { Rule } from './rule.ts';

const NONE: readonly Rule[] = [];

/** Rules grouped so that a call is compared only with those that could match it. */
export class RuleIndex {
  readonly #groups: Record<RuleList, Map<string, Rule[]>> = {
    allow: new Map(),
    ask: new Map(),
    deny: new Map(),
  };

  constructor(rules: readonly Rule[]) {
    for (const rule of rules) for (const key of keysOf(rule)) this.#add(key, rule);
  }

  #add(key: string, rule: Rule): void {
    const groups = this.#groups[rule.list];
    const group = groups.get(key);
    if (group) group.push(rule);
    else groups.set(key, [rule]);
  }

  #get(list: RuleList, key: string): readonly Rule[] {
    return this.#groups[list].get(key) ?? NONE;
  }

  /** Rules with no parentheses that name exactly this tool or server. */
  naming(list: RuleList, tool: string): readonly Rule[] {
    return this.#get(list, `name ${tool}`);
  }

  /** Rules with no parentheses and a `*` in the tool's name. */
  globs(list: RuleList): readonly Rule[] {
    return this.#get(list, 'glob');
  }

  withContent(list: RuleList, tool: string): readonly Rule[] {
    return this.#get(list, `content ${tool}`);
  }

  /** Rules whose content begins `name:`. */
  withParameter(list: RuleList, tool: string): readonly Rule[] {
    return this.#get(list, `parameter ${tool}`);
  }

  /** Bash rules that begin with this word, or else those whose first word has a wildcard. */
  forProgram(list: RuleList, program?: string): readonly Rule[] {
    return this.#get(list, program === undefined ? 'any program' : `program ${program}`);
  }
}

function keysOf({ tool, content, command }: Rule): string[] {
  if (content === undefined) return [tool.includes('*') ? 'glob' : `name ${tool}`];
  const keys = /^\s*\w+\s*:/.test(content) ? [`parameter ${tool}`] : [];
  if (!command) return [...keys, `content ${tool}`];
  return [...keys, command.program === undefined ? 'any program' : `program ${command.program}`];
}
