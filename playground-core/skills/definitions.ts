import type { Diagnostic } from '../base/diagnostic.ts';
import { Refusal } from '../base/limits.ts';
import { readAgent, type Agent } from './agent.ts';
import { isDefinition, isSkillOrAgentPath, locate } from './locate.ts';
import { winningAgents, winningSkills, type WinningSkills } from './precedence.ts';
import { readSkill, type Skill } from './skill.ts';
import { readSource, type Source } from './source.ts';

export interface Definitions {
  sources: Source[];
  skills: Skill[];
  agents: Agent[];
  winningSkills: WinningSkills;
  winningAgents: Map<string, Agent>;
  /** One for each file that is over a limit. The other files are read all the same. */
  refused: Diagnostic[];
}

export function readDefinitions(files: Record<string, string>, version: string): Definitions {
  const read = Object.entries(files).flatMap(([path, text]) => {
    const location = isSkillOrAgentPath(path) && locate(path);
    return location ? readSource(location, text, version) : [];
  });
  const sources = read.flatMap((source) => (source instanceof Refusal ? [] : source));
  const refused = read.filter((source) => source instanceof Refusal).map(overLimit);
  const loadable = sources.filter(isDefinition);
  const skills = loadable.filter(({ folder }) => folder !== 'agents').map(readSkill);
  const agents = loadable.filter(({ folder }) => folder === 'agents').map(readAgent);
  return {
    sources,
    skills,
    agents,
    refused,
    winningSkills: winningSkills(skills),
    winningAgents: winningAgents(agents),
  };
}

function overLimit({ message, field }: Refusal): Diagnostic {
  const span = { start: 0, end: 0, line: 1, column: 1 };
  return {
    severity: 'error',
    code: 'over-limit',
    message: `${message} This file is left out of the answer.`,
    field,
    span,
  };
}
