import { expect, test } from 'vitest';
import { TOOLS } from '#core/catalog';
import { readCatalog } from '#src/claims/catalog.ts';
import { Evidence } from '#src/claims/evidence.ts';
import { claimsOnTool } from '#src/indexes/naming.ts';
import { MCP, TOOL_NOTES } from '#src/indexes/tool-notes.ts';
import { callOf, toolEntries } from '#src/indexes/tools.ts';

const { claims } = readCatalog();
const evidence = new Evidence();
const [offers, calls] = [evidence.recording('tools-on-offer'), evidence.recording('tools-called')];
const entries = toolEntries(claims, { offers, calls });
const factOf = (tool, label) =>
  entries.find(({ id }) => id === tool).facts.find((fact) => fact.label === label);

test('the index has every tool of the catalogue, and the catalogue every tool that a release offered', () => {
  expect(Object.keys(TOOL_NOTES).sort()).toEqual([...TOOLS.keys(), MCP].sort());
  const offered = Object.values(offers.outcomes).flatMap((spans) =>
    spans.flatMap(({ observed }) => observed.offered),
  );
  expect([...new Set(offered)].filter((tool) => !TOOLS.has(tool) && !tool.startsWith(MCP))).toEqual([]);
});

test('each line rests on a claim that exists, or says that it is not known', () => {
  const ids = new Set(claims.map(({ id }) => id));
  const facts = entries.flatMap((entry) => entry.facts);
  expect(facts.filter(({ claim, text }) => (claim ? !ids.has(claim) : text !== 'Not known'))).toEqual([]);
});

test('the fields that the core asks of a call are offered, and what it lets through did not prompt', () => {
  for (const [tool, { field, needs = [], unprompted }] of TOOLS) {
    for (const name of [field ?? [], needs].flat())
      expect(factOf(tool, 'Input').text, tool).toContain(`\`${name}\``);
    if (unprompted) expect(callOf(calls, tool).decision, tool).not.toBe('ask');
  }
});

test.each([
  ['Write', 'Input', '`file_path`, `content`', 'tool-input-fields'],
  ['CronList', 'Input', 'None', 'tool-input-fields'],
  ['Workflow', 'Prompts', 'Yes', 'tools-that-prompt'],
  ['Artifact', 'Prompts', 'Yes', 'documented-tool-prompts'],
  ['Artifact', 'Input', 'Not known', undefined],
  ['Artifact', 'Matcher', '`Artifact`', 'tool-rule-forms'],
  ['Agent', 'Formerly', '`Task`', 'former-tool-names'],
  ['Grep', 'Offered', 'When named in `--allowedTools`', 'tools-on-offer'],
  ['ExitPlanMode', 'Offered', 'In the terminal, but not in `claude -p`', 'tools-on-offer'],
  ['mcp__server__tool', 'Prompts', 'Yes', 'tools-that-prompt'],
])('%s, %s: %s', (tool, label, text, claim) => {
  expect(factOf(tool, label)).toEqual({ label, text, claim });
});

test('a claim names a tool by a rule, a former name or in words, and not by a longer name', () => {
  const statements = ['`Agent(Plan)`.', '`Task`.', 'The Agent tool.', '`ListAgents` and `TaskStop`.'];
  const some = statements.map((statement, id) => ({ id, statement }));
  expect(claimsOnTool(some, 'Agent', ['Task'])).toEqual([0, 1, 2]);
});
