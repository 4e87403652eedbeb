// Rules that are dropped as malformed, or that name no tool.
import { code, type Problem } from '../../../base/index.ts';
import { isMcp, isMissingTool, toolMeantBy, TOOLS } from '../../../catalog/index.ts';
import type { Policy, Rule } from '../../../permissions/index.ts';
import { parseRule, ruleText } from '../../../settings/index.ts';
import { replacedBy, ruleProblem } from '../codes.ts';

const PROBLEMS: Record<NonNullable<Rule['problem']>, string> = {
  empty: 'is empty',
  unbalanced: 'has parentheses that do not pair up',
  'empty-parentheses': 'has nothing between its parentheses',
  'lower-case': 'does not begin with a capital letter',
  'mcp-parentheses': 'has parentheses, which an MCP rule does not take',
  'allow-glob':
    "has a wildcard in the tool's name, which an allow rule may have only after an MCP server's name",
};

/** The well-formed rule that was probably meant. It is never wider than what was written. */
function respelt({ text, list }: Rule): string | undefined {
  const [, name = '', rest = ''] = /^([\w-]*)\s*([^]*)$/.exec(text.trim()) ?? [];
  const tool = /^mcp__/i.test(name) ? name.replace(/^mcp/i, 'mcp') : toolMeantBy(name);
  const isCommand = /^[a-z][\w.-]* [^(]/.test(text);
  const closed = rest.startsWith('(') && !rest.endsWith(')') ? `${rest})` : rest;
  const meant = isCommand ? ruleText('Bash', text) : tool && /^(\(|$)/.test(rest) ? tool + closed : undefined;
  return meant !== undefined && meant !== text && !parseRule(meant, list).problem ? meant : undefined;
}

export function nameProblem(rule: Rule, { behaviour }: Policy): Problem<string[]> | undefined {
  const { problem, tool, text } = rule;
  // JSON has no comments, so people write them as rules. They do no harm.
  if (/^\s*(\/\/|#)/.test(text)) return undefined;
  if (problem) {
    const claim = problem === 'allow-glob' ? 'allow-tool-glob-needs-server' : 'malformed-rule-is-skipped';
    const says = `is skipped: it ${PROBLEMS[problem]}`;
    return ruleProblem({
      code: 'malformed-rule',
      message: says,
      claim,
      repair: problem === 'empty' ? () => [] : replacedBy(respelt(rule)),
    });
  }
  if (isMissingTool(tool, behaviour)) {
    return ruleProblem({
      code: 'unknown-tool',
      severity: 'info',
      message: 'names a tool that this version does not have',
      claim: TOOLS.has(tool) ? 'task-output-is-gone' : 'retired-tools-are-not-offered',
    });
  }
  // `Cd` is no tool, but has rules: they are for the `/cd` command.
  if (TOOLS.has(tool) || tool === 'Cd' || isMcp(tool) || (/^[\w*-]*$/.test(tool) && tool.includes('*')))
    return undefined;

  const says = `matches nothing: no built-in tool is named ${code(tool, 40)}`;
  const meant = respelt(rule);
  // A name that resembles no tool may be one of another release or account, unless it tries to restrict an input.
  const isHarmless = meant === undefined && /^[A-Z]\w+$/.test(rule.list === 'allow' ? tool : text);
  return ruleProblem({
    code: 'unknown-tool',
    severity: isHarmless ? 'info' : 'warning',
    message: says,
    repair: replacedBy(meant),
  });
}
