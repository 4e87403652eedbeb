import { code, nearestName, replacing, type Problem } from '../../base/index.ts';
import { fileStem, MEMORY_SCOPES, type Agent } from '../agent.ts';
import { AGENT_FIELDS, fieldOnLine } from '../field-names.ts';
import { scalarText } from '../source.ts';
import { definitionProblem } from './codes.ts';
import { malformedHooks, misspeltKeys } from './fields.ts';
import { endOfFields, firstLineSpan, lineEnding } from './places.ts';
import { toolProblems } from './tools.ts';

const MISTAKEN = new Map([
  ['allowed-tools', 'tools'],
  ['allowedTools', 'tools'],
  ['allowed_tools', 'tools'],
]);
const CHOICES = new Map([
  ['permissionMode', ['default', 'manual', 'acceptEdits', 'auto', 'dontAsk', 'bypassPermissions', 'plan']],
  ['memory', MEMORY_SCOPES],
  ['isolation', ['worktree', 'remote']],
  ['background', ['true', 'false']],
]);
const IGNORED_IN_PLUGINS = ['hooks', 'mcpServers', 'permissionMode'];

export function agentProblems(agent: Agent): Problem[] {
  if (agent.frontmatter.status === 'absent') return noFrontmatter(agent);
  const hookConsequence =
    agent.skip === 'broken-guard'
      ? ({
          severity: 'error',
          message: 'A hook here cannot be loaded, so Claude Code skips the whole subagent.',
        } as const)
      : ({ severity: 'warning', message: 'A hook here never runs.' } as const);
  return [
    ...misspeltKeys(agent, AGENT_FIELDS, MISTAKEN),
    ...requiredFields(agent),
    ...toolProblems(agent),
    ...unknownChoices(agent),
    ...turnLimit(agent),
    ...(agent.plugin
      ? ignoredInPlugin(agent)
      : malformedHooks(agent, { ...hookConsequence, claim: 'subagent-broken-hooks' })),
  ];
}

function noFrontmatter(agent: Agent): Problem[] {
  const startsWithField = fieldOnLine(agent.text) !== undefined;
  // A file named like `README.md` or `_notes.md` is kept beside the subagents, and is not meant as one.
  const isNote = /^(_|[A-Z_-]+$|readme|index$)/.test(fileStem(agent)) && !startsWithField;
  if (!agent.skip || isNote) return [];
  const { text } = agent;
  const [start, end, newline] = [text.search(/\S/), endOfFields(text), lineEnding(agent)];
  const fenced = ['---', text.slice(start, end), '---'].join(newline);
  return [
    definitionProblem({
      severity: startsWithField ? 'error' : 'warning',
      code: 'no-frontmatter',
      message:
        'Claude Code skips this file. A subagent starts with its `name` and `description`, between two `---` lines.',
      span: firstLineSpan(agent),
      ...(startsWithField ? replacing({ start: 0, end }, fenced, 'Add the `---` lines') : undefined),
    }),
  ];
}

function requiredFields(agent: Agent): Problem[] {
  const { fields, block } = agent.frontmatter;
  const name = fields.get('name');
  if (agent.skip === 'no-description') {
    const span = fields.get('description')?.keySpan ?? firstLineSpan(agent);
    return [
      definitionProblem({
        code: 'no-description',
        severity: 'error',
        claim: 'subagent-required-fields',
        span,
        message: 'Claude Code skips a subagent without a `description` in text.',
      }),
    ];
  }
  if (name && (agent.skip === 'bad-name' || agent.skip === 'no-name')) {
    const usable = agent.name.replaceAll(':', '-').replace(/^-+/, '');
    const message =
      'Claude Code skips this subagent. A `name` must be text, with no `:` in it and no `-` at its start.';
    const value = { start: name.keySpan.end, end: name.valueSpan.end };
    const repair = replacing(value, `: ${JSON.stringify(usable)}`, `Name it ${usable}`);
    return [definitionProblem({ code: 'bad-name', span: name.keySpan, message, ...repair })];
  }
  if (agent.skip !== 'no-name' || !block) return [];
  const line = `name: ${fileStem(agent)}${lineEnding(agent)}`;
  const repair = replacing({ start: block.start, end: block.start }, line, 'Name it after the file');
  const message = 'Claude Code skips a subagent without a `name`. The file name does not stand in for it.';
  return [definitionProblem({ code: 'no-name', span: firstLineSpan(agent), message, ...repair })];
}

function unknownChoices({ frontmatter }: Agent): Problem[] {
  return [...CHOICES].flatMap(([key, choices]) => {
    const field = frontmatter.fields.get(key);
    const written = scalarText(field?.value) ?? '';
    if (!field || field.value === null || choices.includes(written)) return [];
    const meant = nearestName(written, choices);
    return definitionProblem({
      code: 'unknown-value',
      message: `Claude Code ignores this \`${key}\`. It takes ${choices.map((choice) => code(choice)).join(', ')}.`,
      span: field.valueSpan,
      claim: key === 'permissionMode' ? 'subagent-permission-mode-case' : 'subagent-invalid-values-ignored',
      ...(meant ? replacing(field.valueSpan, meant, `Write ${meant}`) : undefined),
    });
  });
}

function turnLimit({ frontmatter }: Agent): Problem[] {
  const field = frontmatter.fields.get('maxTurns');
  if (!field || Number.parseInt(scalarText(field.value) ?? '', 10) > 0) return [];
  const message = 'Claude Code ignores this `maxTurns`. It takes a whole number above 0.';
  return [definitionProblem({ code: 'unknown-value', message, span: field.keySpan })];
}

function ignoredInPlugin({ frontmatter }: Agent): Problem[] {
  return IGNORED_IN_PLUGINS.flatMap((key) => frontmatter.fields.get(key) ?? []).map(({ key, keySpan }) =>
    definitionProblem({
      code: 'ignored-in-plugin',
      message: `Claude Code ignores \`${key}\` in a plugin's subagent.`,
      span: keySpan,
      claim: key === 'permissionMode' ? 'subagent-plugin-ignores-mode' : 'subagent-plugin-ignored-fields',
    }),
  );
}
