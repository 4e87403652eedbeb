import { code, diagnosticsAt, type Diagnostic, type Problem } from '../../base/index.ts';
import type { Agent } from '../agent.ts';
import type { Definitions } from '../definitions.ts';
import { isDefinition } from '../locate.ts';
import { namesOf, type Source } from '../source.ts';
import { definitionProblem } from './codes.ts';
import { fileProblems } from './file.ts';
import { firstLineSpan } from './places.ts';

/** The problems of each file, and those that only show when the files are read together. */
export function problemsOf(definitions: Definitions, cap: number): Diagnostic[] {
  return [
    ...definitions.sources.filter(isDefinition).flatMap((source) => fileProblems(source, cap)),
    ...diagnosticsAt(
      ['files'],
      [
        ...misplacedSkills(definitions.sources),
        ...duplicateAgents(definitions.agents),
        ...definitions.agents.flatMap((agent) => unloadablePreloads(agent, definitions)),
      ],
    ),
  ];
}

/** Folders in which people keep the skills that they do not want loaded. */
const SET_ASIDE = /^[._]|^(archived?|disabled|deprecated|old|templates?|examples?)$/i;

function misplacedSkills(sources: Source[]): Problem[] {
  const inSkills = sources.filter(({ folder }) => folder === 'skills');
  const folderOf = ({ root, parts }: Source) => `${root}skills/${parts[0]}`;
  const skillFolders = new Set(inSkills.filter(isDefinition).map(folderOf));
  return inSkills
    .filter((source) => !skillFolders.has(folderOf(source)) && source.frontmatter.fields.has('description'))
    .map((source) => {
      const name =
        source.parts.at(-2) ??
        source.parts
          .join('')
          .replace(/\.md$/i, '')
          .replace(/^skill$/i, 'NAME');
      return definitionProblem({
        code: 'misplaced-skill',
        ...(source.parts.slice(0, -1).some((part) => SET_ASIDE.test(part)) && { severity: 'info' }),
        message: `Claude Code does not load a skill from here. Move it to ${code(`${source.root}skills/${name}/SKILL.md`)}.`,
        field: ['files', source.path],
        span: firstLineSpan(source),
      });
    });
}

function duplicateAgents(agents: Agent[]): Problem[] {
  const first = new Map<string, Agent>();
  return agents.flatMap((agent) => {
    if (agent.skip) return [];
    const key = agent.root + agent.name;
    const other = first.get(key) ?? agent;
    first.set(key, other);
    if (other === agent) return [];
    return definitionProblem({
      code: 'duplicate-name',
      message: `${code(other.path)} has the same name. Only one of them loads, and you cannot choose which.`,
      field: ['files', agent.path],
      span: agent.frontmatter.fields.get('name')?.valueSpan ?? firstLineSpan(agent),
    });
  });
}

/** A skill that is not among the files may be a personal one, so only those that are here are judged. */
function unloadablePreloads({ path, frontmatter }: Agent, { winningSkills }: Definitions): Problem[] {
  const field = frontmatter.fields.get('skills');
  return [...new Set(namesOf(field?.value))]
    .filter((name) => winningSkills.typed.has(name) && !winningSkills.called.has(name))
    .map((name) =>
      definitionProblem({
        code: 'preload-skipped',
        message: `${code(name)} sets \`disable-model-invocation\`, so it is not preloaded.`,
        field: ['files', path],
        span: field?.valueSpan,
      }),
    );
}
