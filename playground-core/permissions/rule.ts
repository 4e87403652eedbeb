import type { Directories, FieldPath, Span } from '../base/index.ts';
import {
  type CommandPattern,
  compileCommandPattern,
  compilePathRule,
  type ParsedRule,
  parseRule,
  type PathPattern,
  type RuleList,
  type RuleScope,
  SETTINGS_PATHS,
  type SettingsFile,
} from '../settings/index.ts';
import type { RuleReference } from './answer.ts';

/** A rule that is ready to be matched. */
export interface Rule extends RuleReference, ParsedRule {
  path?: PathPattern;
  command?: CommandPattern;
}

/** A file of the question's tree goes by its path there, and any other by its usual name. */
export function placeIn({ field, scope }: SettingsFile): { field: FieldPath; file: string } {
  return { field, file: field[0] === 'files' ? String(field[1]) : SETTINGS_PATHS[scope] };
}

export function makeRule(
  text: string,
  list: RuleList,
  scope: RuleScope,
  directories: Directories,
  place: { field: FieldPath; file?: string; span?: Span } = { field: ['settings', scope] },
): Rule {
  const flag = list === 'allow' ? '--allowedTools' : '--disallowedTools';
  const file = scope === 'cli' ? flag : scope === 'skill' ? 'allowed-tools' : SETTINGS_PATHS[scope];
  const rule: Rule = { text, list, scope, file, ...place, ...parseRule(text, list) };
  if (rule.content === undefined) return rule;
  if (rule.tool === 'Bash') rule.command = compileCommandPattern(rule.content);
  if (rule.tool === 'Read' || rule.tool === 'Edit') {
    rule.path = compilePathRule(rule.content, list, scope, directories);
    rule.resolvedPath = rule.path.resolved;
  }
  return rule;
}

/** The part of a rule that goes into an answer. */
export function referenceTo({ text, list, scope, file, field, span, resolvedPath }: Rule): RuleReference {
  return { text, list, scope, file, field, ...(span && { span }), ...(resolvedPath && { resolvedPath }) };
}
