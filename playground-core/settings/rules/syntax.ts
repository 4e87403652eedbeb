import { currentName, isMcp } from '../../catalog/index.ts';
import type { RuleList } from '../scopes.ts';

export interface ParsedRule {
  tool: string;
  /** What stands between the parentheses. `Tool(*)` has none. */
  content?: string;
  /** Set when Claude Code drops the rule. */
  problem?: 'empty' | 'unbalanced' | 'empty-parentheses' | 'lower-case' | 'mcp-parentheses' | 'allow-glob';
}

function problemOf(text: string, { tool, content }: ParsedRule, list?: RuleList): ParsedRule['problem'] {
  const unescaped = text.replace(/\\./gs, '_');
  if (text.trim() === '') return 'empty';
  if (unescaped.split('(').length !== unescaped.split(')').length) return 'unbalanced';
  if (text === `${tool}()`) return 'empty-parentheses';
  if (list === 'allow' && tool.includes('*') && !/^mcp__[^*]+__/.test(tool)) return 'allow-glob';
  if (!isMcp(tool)) return /^[a-z][^_*]*$/.test(tool) ? 'lower-case' : undefined;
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
    tool: currentName(name),
    ...(content !== '' && content !== '*' && { content }),
    ...(problem && { problem }),
  };
}

/** Puts a backslash before the characters that would end a rule's parentheses. */
export function ruleText(tool: string, content: string): string {
  return `${tool}(${content.replace(/[\\()]/g, '\\$&')})`;
}
