import { code, matchesWildcard, type Call, type ClaimId } from '../base/index.ts';
import { isMcp, TOOLS } from '../catalog/index.ts';
import type { RuleList } from '../settings/index.ts';
import { byRule, type Finding } from './finding.ts';
import type { Policy } from './policy.ts';
import type { Rule } from './rule.ts';

function claimFor({ tool, list }: Rule, call: Call): ClaimId {
  if (/^mcp__[^*]+$|^mcp__[^*]+__/.test(tool)) {
    return tool === serverOf(call) || tool.endsWith('__*') ? 'mcp-server-rule' : 'mcp-tool-rule';
  }
  if (tool.includes('*')) return 'tool-name-globs';
  return list === 'deny' ? 'bare-deny-removes-tool' : 'bare-tool-rule-matches-all';
}

function serverOf({ tool }: Call): string | undefined {
  return isMcp(tool) ? tool.split('__', 2).join('__') : undefined;
}

/** A rule that names the tool, its MCP server or a glob over tool names. */
export function wholeToolFinding(
  { index }: Policy,
  list: RuleList,
  call: Call,
  applies: (rule: Rule) => boolean = () => true,
): Finding | undefined {
  const server = serverOf(call);
  const rule =
    index.naming(list, call.tool).find(applies) ??
    (server ? index.naming(list, server)[0] : undefined) ??
    index.naming(list).find(({ tool }) => matchesWildcard(tool, call.tool));
  return rule && byRule(rule, `every ${code(call.tool)} call`, claimFor(rule, call));
}

function matchesScalar(pattern: string, value: unknown, fold = (text: string) => text): boolean {
  const isScalar = ['string', 'number', 'boolean'].includes(typeof value);
  return isScalar && matchesWildcard(fold(pattern), fold(String(value).trim()));
}

/** An MCP tool's input is matched loosely: in any case, by any item of a list, and always where it holds more structure. */
function matchesMcpField({ input }: Call, name: string, pattern: string): boolean {
  const lower = (text: string) => text.toLowerCase();
  return Object.entries(input)
    .flatMap(([key, value]): unknown => (lower(key) === lower(name) ? value : []))
    .some((item) => (typeof item === 'object' && item !== null) || matchesScalar(pattern, item, lower));
}

/** A `Tool(parameter:value)` rule. */
export function parameterFinding(policy: Policy, list: 'deny' | 'ask', call: Call): Finding | undefined {
  const server = serverOf(call);
  if (server ? !policy.behaviour.mcpParameterRules : call.tool === 'WebFetch') return undefined;
  for (const rule of policy.index.withParameter(list, call.tool)) {
    const { content = '' } = rule;
    const name = content.slice(0, content.indexOf(':')).trim();
    const pattern = content.slice(content.indexOf(':') + 1).trim();
    const matches = server
      ? matchesMcpField(call, name, pattern)
      : name !== TOOLS.get(call.tool)?.field && matchesScalar(pattern, call.input[name]);
    if (matches) return byRule(rule, `the call's ${code(name)}`, 'parameter-rules');
  }
  return undefined;
}

/** The first rule for the tool whose content passes a test, trying deny, then ask, then allow. */
export function contentRule(
  { index }: Policy,
  tool: string,
  matches: (content: string) => boolean,
  lists: RuleList[] = ['deny', 'ask', 'allow'],
): Rule | undefined {
  for (const list of lists) {
    const rule = index.withContent(list, tool).find(({ content = '' }) => matches(content));
    if (rule) return rule;
  }
  return undefined;
}
