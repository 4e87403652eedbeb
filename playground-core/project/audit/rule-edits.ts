import { findNodeAtOffset } from 'jsonc-parser';
import {
  appendValue,
  capitalised,
  code,
  type Edit,
  type FieldPath,
  type Fix,
  removeNode,
  replaceNode,
  resolvePath,
  treeOf,
} from '../../base/index.ts';
import { makeRule, placeIn, type Asked, type Policy, type Rule } from '../../permissions/index.ts';
import { SETTINGS_PATHS, type RuleList, type Scope, type SettingsFile } from '../../settings/index.ts';
import { prepare } from '../call/index.ts';
import type { Given } from '../call/judge.ts';

/** A session with its settings loaded. */
export interface Setup {
  session: Omit<Asked, 'call'>;
  files: SettingsFile[];
  policy: Policy;
  given: Given;
  /** Rules that are written in a loaded file but are not in force. */
  idleRules: Rule[];
  /** Whether the settings are a whole project's, so that a hook which they lack does not exist. */
  isWhole?: boolean;
}

export function setupOf(session: Setup['session']): Setup {
  const { policy, given } = prepare(session);
  const { files } = policy;
  const inForce = new Set(policy.rules.map(({ span }) => span));
  const idleRules = files.flatMap((file) =>
    file.rules
      .filter(({ span }) => !inForce.has(span))
      .map(({ text, list, scope, span }) =>
        makeRule(text, list, scope, policy.directories, { ...placeIn(file), span }),
      ),
  );
  return { session, files, policy, given, idleRules };
}

/** Where allow rules are in force and count a path from the project's root, as they do not in user settings. */
export function scopeForProject({ files }: Policy, trusted: boolean): Scope {
  const fileOf = (scope: Scope) => files.find((file) => file.scope === scope);
  if (fileOf('managed')?.values.allowManagedPermissionRulesOnly) return 'managed';
  return trusted && !fileOf('project')?.ignored ? 'project' : 'local';
}

/** Rules to take out or rewrite, and rules to add to one list of one file. */
export interface RuleEdits {
  changed?: { rule: Rule; replacement?: string }[];
  added?: { texts: string[]; list: RuleList; scope: Scope; field?: FieldPath };
}

/** The edits that leave these rules where one was. A flag has no list to add to. */
export function editsInPlaceOf(rule: Rule, [first, ...texts]: string[]): RuleEdits {
  const { list, scope } = rule;
  if (scope === 'skill') return {};
  if (first !== rule.text) return { changed: [{ rule, replacement: first }] };
  return scope === 'cli' ? {} : { added: { texts, list, scope, field: rule.field } };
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

/** The file of a scope that gets a new rule. Where the question has a tree, a new file goes into that. */
function fieldFor(scope: Scope, session: Setup['session'], { files, launch }: Policy): FieldPath {
  const existing = files.findLast((file) => file.scope === scope)?.field;
  const path = resolvePath(launch.start, SETTINGS_PATHS[scope], launch.home);
  return existing ?? (Object.keys(session.files).length > 0 ? ['files', path] : ['settings', scope]);
}

/** The edits as a fix that keeps the reader's formatting. */
export function fixOf({ session, files, policy }: Setup, edits: RuleEdits): Fix {
  const { changed = [], added } = edits;
  const texts = new Map<string, Edit & { value: string }>();
  function rewrite(field: FieldPath, change: (text: string) => string): void {
    const text =
      texts.get(field.join())?.value ?? files.find((file) => file.field.join() === field.join())?.text;
    texts.set(field.join(), { field, value: change(text ?? '') });
  }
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
    } else if (rule.scope !== 'skill') rewrite(rule.field, (text) => changeRule(text, rule, replacement));
  }
  if (added)
    rewrite(added.field ?? fieldFor(added.scope, session, policy), (text) =>
      appendValue(text, ['permissions', added.list], ...added.texts),
    );
  return {
    label: labelOf(edits),
    edits: [...texts.values(), ...[...flags].map(([flag, value]) => ({ field: [flag], value }))],
  };
}
