import { code, type Step } from '../base/index.ts';
import type { Agent, Skip } from './agent.ts';
import type { AgentReport } from './answer.ts';
import { BUILT_IN_AGENTS } from './built-ins.ts';
import { resolveTools, type Session } from './tools.ts';

const SKIPS: Record<Skip, Step> = {
  'no-name': { text: 'Claude Code reads no `name` from it.', claim: 'subagent-required-fields' },
  'bad-name': { text: 'Its `name` starts with `-` or holds a `:`.', claim: 'subagent-required-fields' },
  'no-description': {
    text: 'Claude Code reads no `description` from it.',
    claim: 'subagent-required-fields',
  },
  'broken-guard': { text: 'It has a hook that cannot be loaded.', claim: 'subagent-broken-hooks' },
};

export function reportAgent(agent: Agent, winner: Agent | undefined, session: Session): AgentReport {
  const { path, name, scope } = agent;
  const inactive = { path, name, scope, tools: [], withheld: [], background: false };
  if (agent.skip && agent.frontmatter.status === 'absent') {
    const reason: Step = {
      text: 'It has no frontmatter between `---` lines.',
      claim: 'subagent-needs-frontmatter',
    };
    return { ...inactive, state: 'skipped', reason };
  }
  if (agent.skip) return { ...inactive, state: 'skipped', reason: SKIPS[agent.skip] };
  if (scope === 'nested') {
    const text = 'Loads in a session that starts in its folder.';
    return { ...inactive, state: 'waiting', reason: { text, claim: 'subagent-parent-folders' } };
  }
  if (winner && winner !== agent) {
    const text = `It loses to ${code(winner.path)}, which has the same name.`;
    return { ...inactive, state: 'shadowed', reason: { text, claim: 'subagent-precedence' } };
  }
  const { refused, ...toolset } = resolveTools(agent, session);
  if (refused) {
    const text = 'Nothing in `tools` is a tool that it can have, so every launch fails.';
    return {
      path,
      name,
      scope,
      ...toolset,
      state: 'refused',
      reason: { text, claim: 'subagent-zero-tools' },
    };
  }
  return { path, name, scope, ...toolset, state: 'active', reason: whereToolsComeFrom(agent) };
}

function whereToolsComeFrom({ name, tools, hasMemory }: Agent): Step {
  if (BUILT_IN_AGENTS.includes(name)) {
    return { text: 'It replaces the built-in subagent of this name.', claim: 'subagent-overrides-built-in' };
  }
  if (!tools) return { text: 'It inherits the tools of the session.', claim: 'subagent-inherits-tools' };
  if (hasMemory)
    return {
      text: '`memory` adds Read, Write and Edit to its `tools`.',
      claim: 'subagent-memory-adds-tools',
    };
  if (tools.length === 0) return { text: 'An empty `tools` gives it none.', claim: 'subagent-empty-tools' };
  return {
    text: 'It gets what `tools` names, plus any tools that its other fields add.',
    claim: 'subagent-tools-allowlist',
  };
}
