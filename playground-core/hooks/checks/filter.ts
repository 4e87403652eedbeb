import { code, firstProblemOf } from '../../base/index.ts';
import { isMcp, isToolEvent, toolMeantBy, TOOLS, type HookEvent } from '../../catalog/index.ts';
import { parseRule } from '../../settings/index.ts';
import { FILTERED_INPUTS } from '../if-filter.ts';
import { alternativesOf, isMcpServer, LONGEST_REPAIRED } from './matcher.ts';
import { selectorProblem, type Selector, type SelectorProblem } from './selector-codes.ts';

type Check = (hook: Selector & { event: HookEvent }) => SelectorProblem | undefined;

const outsideToolEvent: Check = ({ event }) => {
  if (isToolEvent(event)) return undefined;
  return selectorProblem({
    code: 'if-without-call',
    message: `\`${event}\` is not about a tool call, so a hook with \`if\` never runs.`,
  });
};

const severalRules: Check = (hook) => {
  const [, joint] =
    /^\w+(?:\([^()]*\))? *(\|\|?|,|&&| or ) *(?:[A-Z]|mcp__)[\w-]* *(?:\(|$|\||,)/.exec(hook.if) ?? [];
  if (!joint) return undefined;
  const rules = alternativesOf(hook.if.slice(0, LONGEST_REPAIRED).replace(/\) or (?=[A-Z])/g, ')|'));
  return selectorProblem({
    code: 'if-several-rules',
    message: '`if` holds one rule, with no way to combine two. Give each rule a handler of its own.',
    // Two handlers run when either rule matches, which is not what `&&` asks for.
    repair: () => (joint === '&&' ? undefined : rules.map((rule) => ({ if: rule }))),
  });
};

/** The rule that was meant, with a tool's name corrected or put in front. */
function rulesMeant(hook: Selector & { event: HookEvent }, tool: string): Partial<Selector>[] | undefined {
  if (tool === '*') return [{ if: '' }];
  if (isMcp(tool)) {
    const matcher = tool.replace(/(__)?\.?\*?$/, '__.*');
    const losesNothing = hook.if === tool && ['', '*', '.*', 'mcp__.*', matcher].includes(hook.matcher);
    return losesNothing && isMcpServer(tool.replace(/\.?\*$/, '')) ? [{ matcher, if: '' }] : undefined;
  }
  const spelt = toolMeantBy(tool.trim());
  if (spelt) return [{ if: hook.if.replace(tool, spelt) }];
  if (/[()]/.test(hook.if)) return /^\w+\([^()]*$/.test(hook.if) ? [{ if: `${hook.if})` }] : undefined;
  // Only one plain command or path can be given a tool with any certainty.
  if (/[|,]|^[A-Z]/.test(hook.if)) return undefined;
  const named = hook.matcher.split('|').filter((name) => TOOLS.has(name));
  const isPath = /^\S*(\*\.\w+|\/\*+)$/.test(hook.if);
  const fitting = named.filter((name) => FILTERED_INPUTS.get(name)?.[0].endsWith('path') === isPath);
  if (fitting.length < named.length || (named.length === 0 && isPath)) return undefined;
  return (named.length > 0 ? named : ['Bash']).map((name) => ({ if: `${name}(${hook.if})` }));
}

const notARule: Check = (hook) => {
  const { tool } = parseRule(hook.if);
  const isName = /^[A-Z]\w*$/.test(tool) && (toolMeantBy(tool) ?? tool) === tool;
  if (isMcp(tool) ? /^[\w-]+$/.test(tool) && !isMcpServer(tool) : isName) return undefined;
  return selectorProblem({
    code: 'if-not-a-rule',
    message: `\`if\` must start with one tool's exact name, as in \`Bash(git *)\`. ${code(tool)} matches no call.`,
    repair: () => rulesMeant(hook, tool),
  });
};

const unfilteredTool: Check = (hook) => {
  const { tool, content } = parseRule(hook.if);
  if (content === undefined || FILTERED_INPUTS.has(tool)) return undefined;
  return selectorProblem({
    code: 'if-unsupported-tool',
    message: `\`if\` cannot look inside a ${code(tool)} call, so this never matches. Name only the tool, and test its input in the script.`,
  });
};

export const filterProblem: Check = (hook) =>
  hook.if ? firstProblemOf([outsideToolEvent, severalRules, notARule, unfilteredTool], hook) : undefined;
