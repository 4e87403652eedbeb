import { diagnosticsAt, Refusal, spansIn, type Diagnostic } from '../base/index.ts';
import { readAgent, type Agent } from './agent.ts';
import { definitionProblem } from './checks/codes.ts';
import { isDefinition } from './locate.ts';
import { locateIn, placeOf } from './place.ts';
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

export function readDefinitions(
  files: Record<string, string>,
  version: string,
  place = placeOf({}),
): Definitions {
  const refused: Diagnostic[] = [];
  const sources = Object.entries(files).flatMap(([path, text]) => {
    const location = locateIn(place, path);
    try {
      return location ? readSource(location, text, version) : [];
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const message = `${error.message} This file is left out of the answer.`;
      refused.push(
        ...diagnosticsAt(error.field, [
          definitionProblem({ code: 'over-limit', message, span: spansIn('')(0, 0) }),
        ]),
      );
      return [];
    }
  });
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
