// Rules that are dropped as malformed, or that name no tool.
import { code } from '../explanation.ts';
import { nearestName } from '../nearest.ts';
import { parseRule, type Rule } from '../permissions/rule.ts';
import { KNOWN_TOOLS } from '../permissions/tools.ts';
import { ruleText, type Mistake } from './mistake.ts';

const TOOLS = new Set(KNOWN_TOOLS);
const RETIRED_TOOLS = new Set([
  'LS',
  'MultiEdit',
  'NotebookRead',
  'SlashCommand',
  'TodoRead',
  'BashOutput',
  'KillBash',
]);
const USUAL_GUESSES = new Map([
  ['shell', 'Bash'],
  ['fetch', 'WebFetch'],
  ['search', 'WebSearch'],
  ['view', 'Read'],
  ['update', 'Edit'],
]);

const PROBLEMS: Record<NonNullable<Rule['problem']>, string> = {
  empty: 'is empty',
  unbalanced: 'has parentheses that do not pair up',
  'empty-parentheses': 'has nothing between its parentheses',
  'lower-case': 'does not begin with a capital letter',
  'mcp-parentheses': 'has parentheses, which an MCP rule does not take',
  'allow-glob':
    "has a wildcard in the tool's name, which an allow rule may have only after an MCP server's name",
};

function toolMeantBy(written: string): string | undefined {
  const name = written.toLowerCase();
  if (name.startsWith('mcp__')) return `mcp__${written.slice('mcp__'.length)}`;
  return USUAL_GUESSES.get(name) ?? nearestName(written, KNOWN_TOOLS);
}

/** The well-formed rule that was probably meant. It is never wider than what was written. */
function respelt({ text, list }: Rule): string | undefined {
  const [, name = '', rest = ''] = /^([\w-]*)\s*([^]*)$/.exec(text.trim()) ?? [];
  const tool = toolMeantBy(name);
  const isCommand = /^[a-z][\w.-]* [^(]/.test(text);
  const closed = rest.startsWith('(') && !rest.endsWith(')') ? `${rest})` : rest;
  const meant = isCommand ? ruleText('Bash', text) : tool && /^(\(|$)/.test(rest) ? tool + closed : undefined;
  return meant !== undefined && meant !== text && !parseRule(meant, list).problem ? meant : undefined;
}

export function nameMistake(rule: Rule): Mistake | undefined {
  const { problem, tool, text } = rule;
  // JSON has no comments, so people write them as rules. They do no harm.
  if (/^\s*(\/\/|#)/.test(text)) return undefined;
  if (problem) {
    const claim = problem === 'allow-glob' ? 'allow-tool-glob-needs-server' : 'malformed-rule-is-skipped';
    const says = `is skipped: it ${PROBLEMS[problem]}`;
    return {
      code: 'malformed-rule',
      severity: 'warning',
      says,
      claim,
      replacement: respelt(rule),
    };
  }
  if (TOOLS.has(tool) || tool.startsWith('mcp__') || (/^[\w*-]*$/.test(tool) && tool.includes('*')))
    return undefined;

  if (RETIRED_TOOLS.has(tool)) {
    return {
      code: 'unknown-tool',
      severity: 'info',
      says: 'names a tool that this version does not have',
      claim: 'retired-tools-are-not-offered',
    };
  }
  const says = `matches nothing: no built-in tool is named ${code(tool, 40)}`;
  return {
    code: 'unknown-tool',
    severity: 'warning',
    says,
    claim: 'tool-names-are-case-sensitive',
    replacement: respelt(rule),
  };
}
