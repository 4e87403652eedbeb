import fs from 'node:fs';
import path from 'node:path';
import { evaluate, isFailure, type Question } from '#core';
import { gather, pinnedVersionOf } from '#core/gather';
import type { ProjectAnswer } from '#core/view';
import { asJson, escapeControls } from '../controls.ts';
import { listingOf } from '../listing.ts';
import { maskFor } from '../mask.ts';
import { Misuse } from '../misuse.ts';
import { textOf } from '../options.ts';
import { applyFixes, describeChanges } from './fix.ts';
import { asAnnotations } from './formats/github.ts';
import { sarifOf } from './formats/sarif.ts';
import { asText } from './formats/text.ts';
import { optionsOf, USAGE, type Options } from './options.ts';
import { reportOf, type Naming, type Report } from './report.ts';
import { runHook, type HookRun } from './run-hook.ts';

type Project = Question<'project'>;

const FORMATTERS: Record<Options['format'], (report: Report) => string> = {
  text: asText,
  json: asJson,
  github: asAnnotations,
  sarif: (report) => asJson(sarifOf(report)),
};

/** One question for each release. */
async function questionsFor(options: Options): Promise<Project[]> {
  const { root, versions, ignore, strict } = options;
  const given = {
    settings: { user: textOf(options.user), managed: textOf(options.managed) },
    expectations: textOf(options.expectations),
  };
  const project = { ...(await gather(listingOf(root))), ...given, ignore, strict };
  return (versions.length > 0 ? versions : [pinnedVersionOf(project)]).map((version) => ({
    ...project,
    version,
  }));
}

/** Whether a prompt's hooks fire depends on what the earlier ones answer, so the question is asked until none is left. */
async function answerTo(
  question: Project,
  options: Options,
  hookRuns: Record<string, HookRun> = {},
): Promise<ProjectAnswer> {
  const answer = evaluate({ ...question, hookRuns });
  if (isFailure(answer)) throw new Misuse(escapeControls(answer.error.message));
  if (!options['run-hooks'] || answer.hooksToRun.length === 0) return answer;
  for (const hook of answer.hooksToRun)
    hookRuns[hook.id] = await runHook(hook, fs.realpathSync(options.root));
  return answerTo(question, options, hookRuns);
}

function namingFor({ files = {}, settings = {} }: Project, options: Options): Naming {
  const { root, format } = options;
  const texts = Object.entries(files).flatMap(([name, text]) => (/\.json[c5]?$/.test(name) ? text : []));
  // A code host finds a file by its path from the top of the repository, which is where CI runs the command.
  const shown = (file: string) =>
    format === 'github' || format === 'sarif' ? path.relative('.', file) || '.' : file;
  return {
    mask: maskFor([...texts, ...Object.values(settings).filter((text) => typeof text === 'string')]),
    fileOf({ file, field: [key, scope] }) {
      const named =
        key === 'expectations'
          ? options.expectations
          : key === 'settings'
            ? options[scope === 'user' ? 'user' : 'managed']
            : undefined;
      return /^[/~]/.test(file) ? file : shown(named ?? path.join(root, file));
    },
  };
}

export async function check(args: string[]): Promise<number> {
  const options = optionsOf(args);
  if (options.help) {
    console.log(USAGE);
    return 0;
  }
  let questions = await questionsFor(options);
  const naming = namingFor(questions[0] as Project, options);
  const changes = options.fix ? applyFixes(questions, options.root) : undefined;
  if (changes)
    (options.format === 'text' ? console.log : console.error)(describeChanges(changes, naming.mask));
  if (changes?.length) questions = await questionsFor(options);

  const answers: ProjectAnswer[] = [];
  for (const question of questions) answers.push(await answerTo(question, options));
  const given = [options.user, options.managed, options.expectations].filter((file) => file !== undefined);
  const report = reportOf(
    answers,
    questions.map(({ version }) => version),
    given,
    naming,
  );
  const fixed = changes?.map(({ file, fixes }) => ({
    file: path.join(options.root, file),
    fixes: fixes.map(naming.mask),
  }));
  console.log(FORMATTERS[options.format]({ ...report, fixed }));
  return report.passed ? 0 : 1;
}
