import { code } from '../explanation.ts';
import { parseRule } from '../permissions/rule.ts';
import { EVENTS, isToolEvent, type HookEvent } from './events.ts';
import { FILTERED_INPUTS } from './if-filter.ts';
import { isMcpServer, type Selector, type SelectorMistake } from './matcher-mistakes.ts';
import { firstMistake } from './mistake.ts';

type Check = (hook: Selector & { event: HookEvent }) => Omit<SelectorMistake, 'in'> | undefined;

const NEVER = { severity: 'error' } as const;

const outsideToolEvent: Check = ({ event }) => {
  if (isToolEvent(event)) return undefined;
  return {
    ...NEVER,
    code: 'if-without-call',
    message: `\`${event}\` is not about a tool call, so a hook with \`if\` never runs.`,
    claim: 'if-filter-needs-tool-event',
    repair: { if: '' },
  };
};

const severalRules: Check = (hook) => {
  const [, first] = /^(\w+(?:\([^()]*\))?) *(?:\|\|?|,|&&| or ) *[A-Z]\w*(?:\(|$|\|)/.exec(hook.if) ?? [];
  if (!first) return undefined;
  return {
    ...NEVER,
    code: 'if-several-rules',
    message: '`if` holds one rule, with no way to combine two. Give each rule a handler of its own.',
    claim: 'if-filter-holds-one-rule',
    repair: { if: first },
  };
};

const notARule: Check = (hook) => {
  const { tool } = parseRule(hook.if);
  const isMcp = tool.startsWith('mcp__');
  if (isMcp ? /^[\w-]+$/.test(tool) && !isMcpServer(tool) : /^[A-Z]\w*$/.test(tool)) return undefined;
  const spelt = EVENTS[hook.event].target?.values.find(
    (name) => name.toLowerCase() === tool.trim().toLowerCase(),
  );
  const mended = spelt
    ? hook.if.replace(tool, spelt)
    : /[()]/.test(hook.if)
      ? `${hook.if})`
      : `Bash(${hook.if})`;
  return {
    ...NEVER,
    code: 'if-not-a-rule',
    message: `\`if\` must start with one tool's exact name, as in \`Bash(git *)\`. ${code(tool)} matches no call.`,
    claim: 'if-filter-holds-one-rule',
    repair: isMcp
      ? { matcher: tool.replace(/(__)?\*?$/, '__.*'), if: '' }
      : { if: tool === '*' ? '' : mended },
  };
};

const unfilteredTool: Check = (hook) => {
  const { tool, content } = parseRule(hook.if);
  if (content === undefined || FILTERED_INPUTS.has(tool)) return undefined;
  return {
    ...NEVER,
    code: 'if-unsupported-tool',
    message: `\`if\` cannot look inside a ${code(tool)} call, so this never matches. Name only the tool, and test its input in the script.`,
    claim: 'if-filter-unsupported-tools',
    repair: { if: tool },
  };
};

export function filterMistake(hook: Selector & { event: HookEvent }): SelectorMistake | undefined {
  const mistake = hook.if
    ? firstMistake([outsideToolEvent, severalRules, notARule, unfilteredTool], hook)
    : undefined;
  return mistake && { ...mistake, in: 'if' };
}
