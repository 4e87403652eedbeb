import { code, replacing, spansIn, type Problem, type Span } from '../../base/index.ts';
import { isMcp, toolMeantBy, TOOLS } from '../../catalog/index.ts';
import type { Field } from '../../frontmatter/read.ts';
import type { Agent } from '../agent.ts';
import { MODEL_NAMES } from '../models.ts';
import { namesOf, type Source } from '../source.ts';
import { dependsOnSession, resolveTools, toolOf } from '../tools.ts';
import { definitionProblem } from './codes.ts';

interface Entry {
  key: string;
  written: string;
  /** Its own place, if `isPlaced`. One that YAML wrote differently has that of the whole value. */
  span: Span;
  isPlaced: boolean;
}

export function toolProblems(agent: Agent): Problem[] {
  const { fields } = agent.frontmatter;
  const entries = ['tools', 'disallowedTools'].flatMap((key) => entriesOf(agent, fields.get(key)));
  return [
    ...noTools(agent),
    ...entries.flatMap((entry) => unknownTool(entry) ?? ignoredPattern(entry, entries) ?? []),
  ];
}

export function unknownAllowedTools(skill: Source): Problem[] {
  const entries = entriesOf(skill, skill.frontmatter.fields.get('allowed-tools'));
  return entries.flatMap((entry) => unknownTool(entry) ?? []).filter(({ severity }) => severity !== 'info');
}

function entriesOf({ text }: Source, field: Field | undefined): Entry[] {
  if (!field) return [];
  const span = spansIn(text);
  const value = text.slice(0, field.valueSpan.end);
  let from = field.valueSpan.start;
  return namesOf(field.value).map((written) => {
    const start = value.indexOf(written, from);
    from = start === -1 ? value.length : start + written.length;
    return {
      key: field.key,
      written,
      isPlaced: start >= 0,
      span: start === -1 ? field.valueSpan : span(start, from),
    };
  });
}

function noTools(agent: Agent): Problem[] {
  const field = agent.frontmatter.fields.get('tools');
  if (!field || !agent.tools) return [];
  // Whether these entries resolve depends on the session, which a file cannot tell.
  if (agent.tools.map(toolOf).some(dependsOnSession)) return [];
  const { tools, refused } = resolveTools(agent, {
    model: MODEL_NAMES[0],
    mcpTools: [],
    runInBackground: false,
  });
  const span = field.keySpan;
  if (refused) {
    const message = 'None of these is a tool that the subagent can have, so every launch fails.';
    return [definitionProblem({ code: 'zero-tools', message, span })];
  }
  // `tools: []` is a plain way to ask for none.
  if (tools.length > 0 || agent.tools.length > 0 || Array.isArray(field.value)) return [];
  const message =
    'This `tools` names nothing, so the subagent gets no tools at all. Without the field it gets every tool.';
  return [definitionProblem({ code: 'empty-tools', message, span })];
}

function unknownTool({ key, written, span, isPlaced }: Entry): Problem | undefined {
  const tool = toolOf(written);
  if (TOOLS.has(tool) || isMcp(tool) || (written === '*' && key !== 'disallowedTools')) return undefined;
  const meant = toolMeantBy(tool);
  const effect = key === 'disallowedTools' ? 'removes' : 'grants';
  return definitionProblem({
    // A name that resembles no tool may be one from an older or a newer release.
    severity: meant || tool.includes('*') ? 'warning' : 'info',
    code: 'unknown-tool',
    message: `No tool is named ${code(tool)}, so this entry ${effect} nothing.`,
    span,
    claim: key === 'allowed-tools' ? 'skill-allowed-tools-unknown-name' : 'subagent-unknown-tools',
    ...(meant && isPlaced
      ? replacing(span, meant + written.slice(tool.length), `Write ${meant}`)
      : undefined),
  });
}

function ignoredPattern({ key, written, span }: Entry, all: Entry[]): Problem | undefined {
  const tool = toolOf(written);
  // Beside the bare name, the whole tool is what was meant.
  if (all.some((other) => other.key === key && other.written === tool)) return undefined;
  // `Agent(…)` does restrict a definition that runs as the main conversation.
  if (!/\((?!\*?\))/.test(written) || tool === 'Agent') return undefined;
  const effect = key === 'tools' ? 'gets' : 'loses';
  return definitionProblem({
    code: 'tool-pattern-ignored',
    message: `The part in parentheses does nothing here: the subagent ${effect} all of ${code(tool)}. Use a permission rule to narrow it.`,
    span,
  });
}
