import stringWidth from 'string-width';
import { applyFix } from '#core';
import { endOfFields, listedText, placeOf, problemsOf, readDefinitions } from '#core/readers';
import { code, fieldOnLine, isSettingsFile, type Source } from '#core/view';
import { filler, outlineFrontmatter } from '../frame/share/outline/frontmatter.ts';
import { neededPieces, type Keep } from '../frame/share/outline/minimise.ts';
import { answered, asItIs, outlineFiles, type QuestionOutline } from '../frame/share/outline/outline.ts';
import { isGitFile, outlineAround } from '../frame/share/outline/session.ts';
import { outlineSettingsFile } from '../frame/share/outline/settings.ts';
import type { SkillsAnswer, SkillsQuestion } from './types.ts';

/** The frontmatter, or the lines that were meant as frontmatter. */
function headOf({ text, folder, frontmatter: { block } }: Source): string {
  if (text.includes('\0')) return '';
  const fenced = /^\s*---[^]*?\n---/.exec(text)?.[0];
  const head = block ? text.slice(0, block.end + '---'.length) : fenced;
  if (head) return `${head.trimEnd()}\n`;
  const startsAsOne = /^\s*---\s*\n/.test(text) || (folder === 'agents' && fieldOnLine(text));
  return startsAsOne ? `${text.slice(0, endOfFields(text))}\n` : '';
}

/** What Claude Code makes of one file, what is wrong with it, and what it makes of it once that is fixed. */
function readingOf(path: string, text: string, version: string, cap: number, mendsLeft = 1): unknown[] {
  const definitions = readDefinitions({ [path]: text }, version);
  const [[skill], [agent]] = [definitions.skills, definitions.agents];
  const problems = problemsOf(definitions, cap);
  const fix = mendsLeft > 0 && problems.find(({ severity }) => severity === 'error')?.fix;
  const isListed = skill?.modelInvocable;
  return [
    skill && [skill.alias, skill.hasDescription, skill.userInvocable, skill.modelInvocable, skill.gated],
    isListed && [skill.hasDescription && skill.description, skill.whenToUse],
    agent && [agent.name, agent.skip, agent.hasMemory, agent.planMode, agent.background],
    agent &&
      [agent.tools, agent.disallowedTools].map((entries) =>
        entries?.map((entry) => entry.replace(/\(.*/s, '')),
      ),
    problems.map(({ code, message }) => (code === 'no-description' ? code : message)),
    fix && readingOf(path, applyFix({ files: { [path]: text } }, fix).files[path] ?? '', version, cap, 0),
  ];
}

/** The fields that the answer rests on. Where the first line of the body is the description, dots of its width. */
function shortDefinition(source: Source, cap: number): string {
  const { text, version, frontmatter } = source;
  // A file that only a link makes a definition is read by the link's path.
  const path = `${source.root}${source.folder}/${source.parts.join('/')}`;
  const [skill] = readDefinitions({ [path]: text }, version).skills;
  const isRead = frontmatter.status === 'parsed';
  const listed = skill?.modelInvocable ? ['description', 'when_to_use'] : [];
  const build = outlineFrontmatter(headOf(source), isRead ? ['name', 'skills', ...listed] : []);
  const body =
    (text.includes('\0') ? '\0' : '') +
    (skill && !skill.hasDescription ? filler(stringWidth(listedText({ ...skill, whenToUse: '' }))) : '');
  return build(neededPieces(build, (head) => readingOf(path, head + body, version, cap))) + body;
}

const gist = (question: SkillsQuestion) =>
  answered(question, ({ summary, budget, entries, skills, agents, diagnostics }: SkillsAnswer) => [
    [summary, budget.limit, skills, agents],
    entries.map(({ name, state }) => [name, state]),
    diagnostics
      .flatMap(({ severity, code, field }) =>
        severity === 'info' || code === 'over-limit' ? [] : [code, ...field].join(),
      )
      .sort(),
  ]);

/** Each definition's path and the fields that matter, without its instructions. Any other file stays behind. */
export function outline(question: SkillsQuestion, answer: SkillsAnswer): QuestionOutline<SkillsQuestion> {
  const { files = {}, usage, mcpTools, skillOverrides } = question;
  const { kind, version, model, contextWindow, runInBackground, characterBudget, disableBundledSkills } =
    question;
  const { skillListingBudgetFraction, skillListingMaxDescChars } = question;
  const named = new Set([...answer.skills, ...answer.agents].map(({ path }) => path));
  const outlines = [
    ...readDefinitions(files, answer.version, placeOf(question)).sources.map((source) => {
      const short = shortDefinition(source, answer.settings.skillListingMaxDescChars);
      return { path: source.path, ...asItIs(short) };
    }),
    ...Object.entries(files).flatMap(([path, text]) =>
      isSettingsFile(`/${path}`)
        ? { path, ...outlineSettingsFile(text, code(path)) }
        : isGitFile(path, text)
          ? { path, ...asItIs(text) }
          : [],
    ),
  ];
  const tree = outlineFiles(outlines, named, Object.keys(files).length);
  const around = outlineAround(question);
  const neededOf = <Value>(byName: Record<string, Value> = {}, field: string, keep: Keep) =>
    Object.fromEntries(Object.entries(byName).filter(([name]) => keep(`${field} ${name}`)));
  return {
    gist,
    build: (keep) => ({
      ...{ kind, version, model, contextWindow, runInBackground, characterBudget, disableBundledSkills },
      ...{ skillListingBudgetFraction, skillListingMaxDescChars },
      cwd: question.cwd,
      root: question.root,
      ...around.build(keep),
      files: tree.build(keep),
      usage: usage && neededOf(usage, 'usage', keep),
      skillOverrides: skillOverrides && neededOf(skillOverrides, 'override', keep),
      mcpTools: mcpTools?.filter((tool) =>
        answer.agents.some(
          ({ tools, withheld }) => tools.includes(tool) || withheld.some(({ name }) => name === tool),
        ),
      ),
    }),
    leftOut: (keep) => [
      ...(tree
        .kept(keep)
        .some(({ path, build }) => !isSettingsFile(`/${path}`) && build(keep) !== files[path])
        ? ['the instructions in each file, and fields that play no part']
        : []),
      ...tree.leftOut(keep),
      ...around.leftOut(keep),
    ],
  };
}
