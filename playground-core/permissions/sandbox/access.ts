import { code, type ClaimId } from '../../base/index.ts';
import type { RuleList } from '../../settings/index.ts';
import type { Policy } from '../policy.ts';
import type { Rule } from '../rule.ts';
import type { Entry } from './settings.ts';

/** Whether a sandboxed command can do one thing, and the entry that decides. */
export interface Access {
  decision: 'allow' | 'ask' | 'deny';
  /** Absent where a default decides. */
  entry?: Entry;
  /** A denial that `entry` lifts. */
  reopens?: Entry;
  reason: string;
  claim: ClaimId;
}

export function describeEntry({ text, key, scope }: Entry): string {
  return `${code(text)} in ${code(key)}${scope === 'cli' || scope === 'skill' ? '' : ` of the ${scope} settings`}`;
}

/** The permission rules that the sandbox takes into its own lists. */
export function rulesFor({ index }: Policy, list: RuleList, tool: string): (Entry & { rule: Rule })[] {
  return index.withContent(list, tool).map((rule) => {
    const { text, scope, field, span, file } = rule;
    return {
      text,
      scope,
      field,
      span,
      rule,
      key: scope === 'cli' || scope === 'skill' ? file : `permissions.${list}`,
    };
  });
}

export const entryOf = ({ text, key, scope, field, span }: Entry): Entry => ({
  text,
  key,
  scope,
  field,
  ...(span && { span }),
});
