import {
  code,
  diagnosticsAt,
  refuseOver,
  refuseOverBytes,
  type Diagnostic,
  type Draft,
  type Problem,
} from '../base/index.ts';
import { loadSettings, unreadRootSettings, unreadSteps } from '../settings/index.ts';
import { defineKind } from '../versions/index.ts';
import { reportAgent } from './agent-report.ts';
import type { AgentReport, Facts, SkillsAnswer } from './answer.ts';
import { budgetFixes } from './budget-fixes.ts';
import { definitionProblem } from './checks/codes.ts';
import { problemsOf } from './checks/project.ts';
import { readDefinitions } from './definitions.ts';
import { explain } from './explain.ts';
import { reportSkill } from './invocation.ts';
import { fitListing } from './listing.ts';
import { linesOf } from './listing-lines.ts';
import { locateIn, placeOf, type Place } from './place.ts';
import { DEFAULT_CAP, skillsQuestionSchema, type AskedQuestion, type SkillsQuestion } from './question.ts';
import { withSettings } from './settings.ts';
import { namesOf, valueOf } from './source.ts';

const MOST_FILES = 2000;
const MOST_BYTES = 8 * 1024 * 1024;

function answerSkills(asked: AskedQuestion): Draft<SkillsAnswer> {
  const { files, version } = asked;
  refuseOver(Object.keys(files).length, MOST_FILES, 'The question', 'files', ['files']);
  refuseOverBytes(Object.values(files).join(''), MOST_BYTES, 'The text of all the files', ['files']);
  const place = placeOf(asked);
  const settingsFiles = loadSettings({}, version, place);
  const question = withSettings(asked, settingsFiles);
  const {
    skillOverrides,
    skillListingMaxDescChars,
    skillListingBudgetFraction,
    disableBundledSkills,
    characterBudget,
  } = question;
  const definitions = readDefinitions(files, version, place);
  const { winningSkills, winningAgents } = definitions;
  const skills = definitions.skills.map((skill) => reportSkill(skill, winningSkills, skillOverrides));
  const agents = definitions.agents.map((agent) =>
    reportAgent(agent, winningAgents.get(agent.name), question),
  );
  const listingFor = (one: SkillsQuestion) => fitListing(linesOf(winningSkills, one), one);
  const listing = listingFor(question);
  const facts: Facts = {
    ...listing,
    settings: {
      skillOverrides,
      skillListingMaxDescChars,
      skillListingBudgetFraction,
      disableBundledSkills,
      characterBudget,
    },
    fixes: budgetFixes(question, listing, listingFor),
    commands: skills.flatMap(({ name, user }) => (user ? [name] : [])).sort(),
    subagents: offeredSubagents(agents),
    skills,
    agents,
    diagnostics: [
      ...settingsFiles.flatMap(({ diagnostics }) => diagnostics),
      ...diagnosticsAt(['files'], strayPaths(files, place)),
      ...definitions.refused,
      ...problemsOf(definitions, skillListingMaxDescChars),
    ],
  };
  const explained = explain(facts, question);
  return {
    ...explained,
    ...facts,
    trace: [...unreadSteps(unreadRootSettings(place.tree, place.launch)), ...explained.trace],
  };
}

function offeredSubagents(agents: AgentReport[]): SkillsAnswer['subagents'] {
  return agents
    .filter(({ state }) => state === 'active' || state === 'refused')
    .map(({ name, path, tools, state }) =>
      state === 'active' ? { name, path, tools } : { name, path: null, tools: null },
    )
    .sort((a, b) => (a.name < b.name ? -1 : 1));
}

function strayPaths(files: SkillsQuestion['files'], place: Place): Problem[] {
  return Object.keys(files)
    .filter((path) => !locateIn(place, path) && !/settings(\.local)?\.json$|(^|\/)\.git$/.test(path))
    .map((path) =>
      definitionProblem({
        code: 'not-a-definition',
        message: `${code(path)} defines nothing. A skill is \`.claude/skills/NAME/SKILL.md\`, and a subagent \`.claude/agents/NAME.md\`.`,
        field: ['files', path],
      }),
    );
}

function resultOf({ entries, commands, subagents }: Draft<SkillsAnswer>): string {
  const described = entries.filter(({ shown }) => shown !== '');
  const shown = described.reduce((sum, entry) => sum + entry.shown.length, 0);
  const tools = subagents.reduce((sum, subagent) => sum + (subagent.tools?.length ?? 0), 0);
  return (
    [
      ...(entries.some(({ path }) => path)
        ? [`Claude sees ${described.length} of your descriptions (${shown} characters)`]
        : []),
      ...(commands.length > 0 ? [`you can type ${commands.length} of the skills`] : []),
      ...(subagents.length > 0
        ? [`Claude can launch ${subagents.length} of the subagents (${tools} tools in all)`]
        : []),
    ].join(', ') || 'nothing loads'
  );
}

export const skillKinds = { skills: defineKind(skillsQuestionSchema, answerSkills, resultOf) };

/**
 * The problems of a project's skill, command and subagent files, given by their paths from the project root.
 * Each has `field: ['files', path]` and a span. A file over a limit is one more problem.
 */
export function skillProblems(
  files: Record<string, string>,
  version: string,
  cap = DEFAULT_CAP,
): Diagnostic[] {
  const definitions = readDefinitions(files, version);
  return [...definitions.refused, ...problemsOf(definitions, cap)];
}

/** What invoking a skill adds to a session, if a skill of that name loads. */
export function grantsOf(
  name: string,
  files: Record<string, string>,
  version: string,
  place: Place,
): { tools: string[]; hooks: unknown } | undefined {
  const skill = readDefinitions(files, version, place).winningSkills.typed.get(name);
  return skill && { tools: namesOf(valueOf(skill, 'allowed-tools')), hooks: valueOf(skill, 'hooks') };
}
