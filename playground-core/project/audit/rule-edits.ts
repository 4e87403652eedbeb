import { findNodeAtOffset } from 'jsonc-parser';
import {
  appendValue,
  capitalised,
  code,
  removeNode,
  replaceNode,
  treeOf,
  type Fix,
} from '../../base/index.ts';
import { loadPolicy, makeRule, type Policy, type Rule, type Session } from '../../permissions/index.ts';
import { loadSettings, type RuleList, type Scope, type SettingsFile } from '../../settings/index.ts';

/** A session with its settings loaded. */
export interface Setup {
  session: Session;
  files: SettingsFile[];
  policy: Policy;
  /** Rules that are written in a loaded file but are not in force. */
  idleRules: Rule[];
}

export function setupOf(session: Session): Setup {
  const files = loadSettings(session.settings, session.version);
  const policy = loadPolicy(session);
  const inForce = new Set(policy.rules.map(({ span }) => span));
  const idleRules = files.flatMap(({ rules, field }) =>
    rules
      .filter(({ span }) => !inForce.has(span))
      .map(({ text, list, scope, span }) => makeRule(text, list, scope, policy.directories, { field, span })),
  );
  return { session, files, policy, idleRules };
}

/** Rules to take out or rewrite, and rules to add to one list of one file. */
export interface RuleEdits {
  changed?: { rule: Rule; replacement?: string }[];
  added?: { texts: string[]; list: RuleList; scope: Scope };
}

/** The edits that leave these rules where one was. A flag has no list to add to. */
export function editsInPlaceOf(rule: Rule, [first, ...texts]: string[]): RuleEdits {
  const { list, scope } = rule;
  if (first !== rule.text) return { changed: [{ rule, replacement: first }] };
  return scope === 'cli' ? {} : { added: { texts, list, scope } };
}

function labelOf({ changed = [], added }: RuleEdits): string {
  const phrases = changed.map(({ rule, replacement }) =>
    replacement === undefined
      ? `remove ${code(rule.text, 60)} from ${rule.list}`
      : `change ${code(rule.text, 60)} to ${code(replacement, 60)}`,
  );
  if (added)
    phrases.push(
      `add ${added.texts.map((text) => code(text, 60)).join(', ')} to ${added.list} in ${added.scope} settings`,
    );
  return capitalised(phrases.join(' and '));
}

function changeRule(text: string, rule: Rule, replacement?: string): string {
  const root = treeOf(text);
  const node = root && rule.span && findNodeAtOffset(root, rule.span.start);
  if (!node) return text;
  return replacement === undefined ? removeNode(text, node) : replaceNode(text, node, replacement);
}

/** The edits as a fix that keeps the reader's formatting. */
export function fixOf({ session, files }: Setup, edits: RuleEdits): Fix {
  const { changed = [], added } = edits;
  const texts = new Map<Scope, string>();
  const textOf = (scope: Scope) => texts.get(scope) ?? files.find((file) => file.scope === scope)?.text ?? '';
  const flags = new Map<'allowedTools' | 'disallowedTools', string[]>();
  // From the end of each file backwards, so that no edit moves a later one.
  for (const { rule, replacement } of changed.toSorted(
    (a, b) => (b.rule.span?.start ?? 0) - (a.rule.span?.start ?? 0),
  )) {
    if (rule.scope === 'cli') {
      const flag = rule.list === 'allow' ? 'allowedTools' : 'disallowedTools';
      flags.set(
        flag,
        (flags.get(flag) ?? session[flag]).flatMap((text) =>
          text === rule.text ? (replacement ?? []) : text,
        ),
      );
    } else texts.set(rule.scope, changeRule(textOf(rule.scope), rule, replacement));
  }
  if (added)
    texts.set(added.scope, appendValue(textOf(added.scope), ['permissions', added.list], ...added.texts));
  return {
    label: labelOf(edits),
    edits: [
      ...[...texts].map(([scope, value]) => ({ field: ['settings', scope], value })),
      ...[...flags].map(([flag, value]) => ({ field: [flag], value })),
    ],
  };
}
