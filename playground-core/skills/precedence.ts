import type { Agent } from './agent.ts';
import type { DefinitionScope, Location } from './locate.ts';
import type { Skill } from './skill.ts';

const SKILL_SCOPES: DefinitionScope[] = ['managed', 'user', 'project'];
const AGENT_SCOPES: DefinitionScope[] = ['managed', 'project', 'user', 'plugin'];

const { compare: alphabetically } = new Intl.Collator('en');

const byRank = (a: Location, b: Location) => (a.rank ?? 0) - (b.rank ?? 0);

/** Each name's definition. Claude passes over one that it may not invoke, so the two can differ. */
export interface WinningSkills {
  typed: Map<string, Skill>;
  /** In the order of the listing. */
  called: Map<string, Skill>;
}

export function winningSkills(skills: Skill[]): WinningSkills {
  const ordered = inLoadOrder(skills);
  return {
    typed: firstByName(ordered),
    called: firstByName(ordered.filter((skill) => skill.modelInvocable)),
  };
}

/** The skills that load at launch. The first definition of a name wins, so this order is also their precedence. */
function inLoadOrder(skills: Skill[]): Skill[] {
  const loaded = skills
    .filter(({ scope, gated }) => scope !== 'nested' && !gated)
    .sort((a, b) => byRank(a, b) || alphabetically(a.name, b.name));
  const plugins = [...new Set(skills.flatMap(({ plugin }) => plugin ?? []))];
  const own = (folder: Skill['folder']) =>
    SKILL_SCOPES.flatMap((scope) =>
      loaded.filter((skill) => skill.folder === folder && skill.scope === scope),
    );
  const ofPlugins = (folder: Skill['folder']) =>
    plugins.flatMap((plugin) => loaded.filter((skill) => skill.folder === folder && skill.plugin === plugin));
  // Commands of all scopes are sorted together. The sort is stable, so the higher scope stays first.
  const commands = own('commands').sort((a, b) => alphabetically(a.name, b.name));
  return [...own('skills'), ...commands, ...ofPlugins('commands'), ...ofPlugins('skills')];
}

export function winningAgents(agents: Agent[]): Map<string, Agent> {
  return firstByName(
    AGENT_SCOPES.flatMap((scope) =>
      agents.filter((agent) => agent.scope === scope && !agent.skip).sort(byRank),
    ),
  );
}

function firstByName<Definition extends { name: string }>(ordered: Definition[]): Map<string, Definition> {
  const winners = new Map<string, Definition>();
  for (const definition of ordered)
    if (!winners.has(definition.name)) winners.set(definition.name, definition);
  return winners;
}
