import type { FieldPath, Span } from '../explanation.ts';
import { SETTINGS_PATHS } from '../settings/scopes.ts';
import type { RuleList, RuleReference, RuleScope } from './answer.ts';
import { compileCommandPattern, type CommandPattern } from './bash/pattern.ts';
import { compilePathRule, type PathPattern } from './path-rule.ts';
import type { Directories } from './paths.ts';
import { RENAMED_TOOLS } from './tools.ts';

export interface ParsedRule {
  tool: string;
  /** What stands between the parentheses. `Tool(*)` has none. */
  content?: string;
  /** Set when Claude Code drops the rule. */
  problem?: 'empty' | 'unbalanced' | 'empty-parentheses' | 'lower-case' | 'mcp-parentheses' | 'allow-glob';
}

/** A rule that is ready to be matched. */
export interface Rule extends RuleReference, ParsedRule {
  path?: PathPattern;
  command?: CommandPattern;
}

function problemOf(text: string, { tool, content }: ParsedRule, list?: RuleList): ParsedRule['problem'] {
  const unescaped = text.replace(/\\./gs, '_');
  if (text.trim() === '') return 'empty';
  if (unescaped.split('(').length !== unescaped.split(')').length) return 'unbalanced';
  if (text === `${tool}()`) return 'empty-parentheses';
  if (list === 'allow' && tool.includes('*') && !/^mcp__[^*]+__/.test(tool)) return 'allow-glob';
  if (!tool.startsWith('mcp__')) return /^[a-z][^_*]*$/.test(tool) ? 'lower-case' : undefined;
  const isParameterRule = list !== 'allow' && content?.includes(':');
  return text === tool || isParameterRule ? undefined : 'mcp-parentheses';
}

export function parseRule(text: string, list?: RuleList): ParsedRule {
  const open = text.indexOf('(');
  const hasContent = open > 0 && text.replace(/\\./gs, '_').endsWith(')');
  const name = hasContent ? text.slice(0, open) : text;
  const content = hasContent ? text.slice(open + 1, -1).replace(/\\([()\\])/g, '$1') : '';
  const problem = problemOf(text, { tool: name, content }, list);
  return {
    tool: RENAMED_TOOLS.get(name) ?? name,
    ...(content !== '' && content !== '*' && { content }),
    ...(problem && { problem }),
  };
}

export function makeRule(
  text: string,
  list: RuleList,
  scope: RuleScope,
  directories: Directories,
  place: { field: FieldPath; span?: Span } = { field: ['settings', scope] },
): Rule {
  const flag = list === 'allow' ? '--allowedTools' : '--disallowedTools';
  const file = scope === 'cli' ? flag : SETTINGS_PATHS[scope];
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
