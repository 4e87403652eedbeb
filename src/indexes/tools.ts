// The index of tools: the core's catalogue, with what was measured of each tool.
import { TOOLS } from '#core/catalog';
import { NEWEST_VERSION } from '#core/versions';
import { capitalised, code, listed, type ClaimId } from '#core/view';
import { observedOn, type Recording } from '../claims/recording.ts';
import type { EntryData, Fact } from '../components/lists/entry.ts';
import { claimsOnTool, type Naming } from './naming.ts';
import { MCP, TOOL_NOTES, type ToolGroup, type ToolNote } from './tool-notes.ts';
import { NOT_KNOWN, releasesWith } from './wording.ts';

export interface ToolEntry extends Required<EntryData> {
  group: ToolGroup;
}

/** The recordings of `tools-on-offer` and `tools-called`. */
export interface ToolRecordings {
  offers: Recording;
  calls: Recording;
}

type Cell = Pick<Fact, 'text'> & { claim?: ClaimId };
const UNKNOWN: Cell = { text: NOT_KNOWN };

const SURFACES = { terminal: 'in the terminal', headless: 'in `claude -p`' };
const namesIn = (value: unknown) => (value ?? []) as string[];

/** What the probe does to get a tool that no plain session has. */
const SWITCHES: [RegExp, string][] = [
  [/^(Glob|Grep)$/, 'When named in `--allowedTools`'],
  [/^PowerShell$/, 'With `CLAUDE_CODE_USE_POWERSHELL_TOOL=1`'],
  [/^Task(Create|Get|List|Update)$/, 'With `CLAUDE_CODE_ENABLE_TODO_TOOLS=1`'],
  [/^TodoWrite$/, 'With `CLAUDE_CODE_ENABLE_TODO_TOOLS=1` and `CLAUDE_CODE_ENABLE_TASKS=0`'],
  [/^ToolSearch$/, 'With `ENABLE_TOOL_SEARCH=true`'],
  [/^LSP$/, 'With a plugin that has a language server'],
  [/McpResource/, 'With an MCP server that has resources'],
];

function runsOffering(offers: Recording, tool: string, version = NEWEST_VERSION): string[] {
  return Object.entries(observedOn(offers, version)).flatMap(([run, { offered }]) =>
    run !== 'denied' && namesIn(offered).includes(tool) ? run : [],
  );
}

function offerOf(offers: Recording, tool: string): Cell {
  const runs = runsOffering(offers, tool);
  const surfaces = Object.entries(SURFACES).flatMap(([run, words]) => (runs.includes(run) ? words : []));
  const [, opted] = SWITCHES.find(([tools]) => runs.length > 0 && tools.test(tool)) ?? [];
  const plain = capitalised(listed(surfaces)) + (runs.includes('headless') ? '' : ', but not in `claude -p`');
  const text = surfaces.length > 0 ? plain : (opted ?? 'In no session that was tried');
  return { text, claim: 'tools-on-offer' };
}

function inputOf(offers: Recording, tool: string): Cell {
  const fields = Object.values(observedOn(offers, NEWEST_VERSION))
    .map((seen) => seen[tool] ?? (seen.fields as Record<string, unknown> | undefined)?.[tool])
    .find(Boolean);
  if (!fields) return UNKNOWN;
  return {
    text:
      namesIn(fields)
        .map((field) => code(field))
        .join(', ') || 'None',
    claim: 'tool-input-fields',
  };
}

/** The probe's first call of a tool: its decision, and whether a hook's matcher met it by that name. */
export function callOf(calls: Recording, tool: string): { decision?: string; isMatched?: boolean } {
  for (const [run, { decisions, matched }] of Object.entries(observedOn(calls, NEWEST_VERSION))) {
    const made = (calls.input.runs[run]?.calls as { tool: string }[]).map((call) => call.tool);
    if (made.includes(tool))
      return { decision: namesIn(decisions)[made.indexOf(tool)], isMatched: namesIn(matched).includes(tool) };
  }
  return {};
}

function promptOf(decision: string | undefined, { tried, documentedToPrompt }: ToolNote): Cell {
  const word = (prompts: boolean) => (prompts ? 'Yes' : 'No');
  if (decision === 'ask' || decision === 'allow')
    return { text: word(decision === 'ask') + (tried ? `, ${tried}` : ''), claim: 'tools-that-prompt' };
  return documentedToPrompt === undefined
    ? UNKNOWN
    : { text: word(documentedToPrompt), claim: 'documented-tool-prompts' };
}

/** Whether the probe denies a tool by its name, and thereby takes it out of a session that would have it. */
function isRemovedByName(offers: Recording, tool: string): boolean {
  const { settings } = offers.input.runs.denied as {
    settings: { project: { permissions: { deny: string[] } } };
  };
  return (
    settings.project.permissions.deny.includes(tool) &&
    runsOffering(offers, tool).includes('optedIn') &&
    !namesIn(observedOn(offers, NEWEST_VERSION).denied?.offered).includes(tool)
  );
}

function cellsOf(
  tool: string,
  note: ToolNote,
  { offers, calls }: ToolRecordings,
): Record<string, Cell | undefined> {
  const { decision, isMatched } = callOf(calls, tool === MCP ? 'mcp__docs__search' : tool);
  const [text, claim] = note.rule ?? [];
  const rule = text ? { text, claim } : undefined;
  const prompts = promptOf(decision, note);
  if (tool === MCP)
    return {
      'Whole tool': { text: '`mcp__server__tool`', claim: 'mcp-tool-rule' },
      'Wider rule': rule,
      Prompts: prompts,
      Matcher: { text: '`mcp__server__tool`', claim: 'tools-match-by-name' },
    };
  const formerly = TOOLS.get(tool)?.formerly;
  const releases = releasesWith((version) => runsOffering(offers, tool, version).length > 0);
  return {
    'Whole tool': {
      text: code(tool),
      claim: isRemovedByName(offers, tool) ? 'tools-denied-by-name' : 'tool-rule-forms',
    },
    'Narrow rule': rule,
    Prompts: prompts,
    Matcher: { text: code(tool), claim: isMatched ? 'tools-match-by-name' : 'tool-rule-forms' },
    Formerly: formerly && {
      text: formerly.map((name) => code(name)).join(', '),
      claim: tool === 'TaskOutput' ? 'task-output-is-gone' : 'former-tool-names',
    },
    Input: inputOf(offers, tool),
    Offered: offerOf(offers, tool),
    Releases: releases ? { text: releases, claim: 'tools-on-offer' } : UNKNOWN,
  };
}

export function toolEntries(claims: Naming[], recordings: ToolRecordings): ToolEntry[] {
  return Object.entries(TOOL_NOTES).map(([tool, note]) => {
    const name = tool === MCP ? 'mcp__server__tool' : tool;
    const cells = Object.entries(cellsOf(tool, note, recordings));
    return {
      id: name,
      name,
      group: note.group,
      text: note.text,
      facts: cells.flatMap(([label, cell]) => (cell ? { label, ...cell } : [])),
      claims: claimsOnTool(claims, tool, TOOLS.get(tool)?.formerly),
    };
  });
}
