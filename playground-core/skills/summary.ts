import { capitalised, code, figure } from '../base/index.ts';
import type { AgentReport, Facts, ListingEntry } from './answer.ts';
import { settingsScopeOf } from './locate.ts';

const MOST_NAMES = 3;
const MOST_TOOL_NAMES = 6;

const together = new Intl.ListFormat('en-GB');

export function ownIn(entries: ListingEntry[], state: ListingEntry['state']): ListingEntry[] {
  return entries.filter((entry) => entry.path !== undefined && entry.state === state);
}

export function named(items: { name: string }[]): string {
  const names = items.slice(0, MOST_NAMES).map(({ name }) => code(name, 60));
  return together.format(
    items.length > MOST_NAMES ? [...names, `${figure(items.length - MOST_NAMES)} more`] : names,
  );
}

/** One sentence, with what went wrong first. */
export function summarise({ skills, agents, entries, diagnostics }: Facts): string {
  const definitions = [...skills, ...agents];
  const faulty = new Set(
    diagnostics.filter(({ severity }) => severity === 'error').map(({ field }) => field[1]),
  );
  const warned = new Set(diagnostics.map(({ field }) => field[1]));
  const broken = definitions.filter(({ path }) => faulty.has(path));
  const [cut, dropped] = [ownIn(entries, 'cut'), ownIn(entries, 'dropped')];
  const shadowed = definitions.filter(({ state }) => state === 'shadowed');
  const skipped = agents.filter(
    ({ state, path }) => state === 'skipped' && !faulty.has(path) && warned.has(path),
  );
  const ignoredSettings = [...faulty].filter((path) => settingsScopeOf(String(path)));
  const clauses = [
    ignoredSettings.length > 0 && `${code(String(ignoredSettings[0]))} has an error`,
    skipped.length > 0 && `Claude Code skips ${named(skipped)}`,
    broken.length > 0 &&
      `Claude Code does not read ${named(broken)} as you wrote ${broken.length === 1 ? 'it' : 'them'}`,
    dropped.length > 0 && `the listing is over budget, so Claude sees only the name of ${named(dropped)}`,
    cut.length > 0 && `Claude sees only the start of the description of ${named(cut)}`,
    shadowed.length > 0 &&
      `another file of the same name wins over ${named(shadowed.map(({ path }) => ({ name: path })))}`,
  ].filter((clause) => typeof clause === 'string');
  const sentence = (clauses.length > 0 ? clauses : allIsWell({ skills, agents, entries })).join('; ');
  return sentence ? `${capitalised(sentence)}.` : 'No skill or subagent loads from these files.';
}

function allIsWell({ skills, agents, entries }: Pick<Facts, 'skills' | 'agents' | 'entries'>): string[] {
  const described = ownIn(entries, 'whole');
  const unseen = skills.length - described.length;
  const launched = agents.filter(({ state }) => state === 'active');
  const [first] = launched;
  return [
    described.length > 0 && `Claude sees the whole description of ${named(described)}`,
    unseen > 0 &&
      `${unseen === 1 ? 'one skill is' : `${figure(unseen)} skills are`} not described to Claude at launch`,
    first &&
      `Claude can launch ${named(launched)}${launched.length === 1 ? `, which gets ${toolsOf(first)}` : ''}`,
  ].filter((clause) => typeof clause === 'string');
}

function toolsOf({ tools }: AgentReport): string {
  if (tools.length > MOST_TOOL_NAMES) return `${figure(tools.length)} tools`;
  return together.format(tools.map((tool) => code(tool, 40))) || 'no tools';
}
