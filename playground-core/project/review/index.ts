import {
  code,
  counted,
  diagnosticsAt,
  LIMITS,
  refuseOver,
  type Draft,
  type FieldPath,
} from '../../base/index.ts';
import { defineKind } from '../../versions/index.ts';
import type { Finding, Found, ProjectAnswer } from './answer.ts';
import { tidy } from './checkout.ts';
import { reviewProblem } from './codes.ts';
import { Review } from './context.ts';
import { credentialFindings } from './credentials.ts';
import { definitionFindings } from './definitions.ts';
import { expectationFindings } from './expectations/index.ts';
import { fileOf, findingOf, folded, inOrder } from './findings.ts';
import { hookFindings } from './hooks/index.ts';
import { instructionFindings } from './instructions.ts';
import { configurationOf, SILENCES_PATH } from './layout.ts';
import { isSafe } from './loosening.ts';
import { mcpFindings } from './mcp.ts';
import { pluginFindings } from './plugins/index.ts';
import { projectQuestionSchema, type ProjectQuestion } from './question.ts';
import { settingsFindings } from './settings/index.ts';
import { readSilences, type Silence } from './silences.ts';
import { strayFindings } from './strays.ts';

/** What could not be checked. Only a folder that git ignores, outside any `.claude`, is no part of the project. */
function unchecked(review: Review, files: string[]): Found[] {
  const { question, checkout, layout } = review;
  const isEmpty =
    files.length === 0 &&
    question.expectations === undefined &&
    Object.values(question.settings).every((one) => one === undefined);
  const unread = files.filter(
    (path) => checkout.text(path) === undefined && !Object.hasOwn(question.unreadable, path),
  );
  const reasons = [
    ...Object.entries(question.unreadable),
    ...unread.map(
      (path) => [path, checkout.presence(path) === 'folder' ? 'is a folder' : 'was not given'] as const,
    ),
  ];
  const nothing =
    'The folder has no Claude Code settings, instructions, skills, MCP servers or plugins, so nothing was checked.';
  return [
    ...diagnosticsAt([], isEmpty ? [reviewProblem({ code: 'nothing-to-check', message: nothing })] : []),
    ...reasons.flatMap(([path, reason]) => {
      const isAside = !files.includes(path) && !path.includes('.claude') && checkout.isIgnored(tidy(path));
      return diagnosticsAt(
        ['files', path],
        [
          reviewProblem({
            code: 'not-checked',
            severity: isAside ? 'info' : 'error',
            message: `${code(path)} ${reason}.`,
          }),
        ],
      );
    }),
    ...layout.brokenLinks.flatMap((path) => {
      const message = `This is a link to ${code(checkout.real(path))}, which does not exist.`;
      return diagnosticsAt(['files', path], [reviewProblem({ code: 'broken-link', message })]);
    }),
  ];
}

const CHECKS = [
  ...[settingsFindings, hookFindings, expectationFindings, instructionFindings, definitionFindings],
  ...[mcpFindings, pluginFindings, credentialFindings, strayFindings],
];

function withSilences(review: Review, all: Found[]): Pick<ProjectAnswer, 'diagnostics' | 'silenced'> {
  let silences: Silence[] = [];
  const invalid = review.inFile(SILENCES_PATH, (text) => {
    const read = readSilences(text);
    silences = read.silences;
    return review.at(SILENCES_PATH, ...read.problems);
  });
  const silenceOf = (found: Found) => silences.find(({ covers }) => covers(found.code, fileOf(found)));
  const used = new Set(all.map(silenceOf));
  const unused = review.at(
    SILENCES_PATH,
    ...silences.filter((one) => !used.has(one)).map((one) => one.unused),
  );
  const kept = inOrder([...all, ...invalid, ...unused]).filter(
    ({ code }) => !review.question.ignore.includes(code),
  );
  return {
    diagnostics: kept
      .filter((found) => !silenceOf(found))
      .map((found) => ({ ...found, isSafe: isSafe(found, review) })),
    silenced: kept.flatMap((found) => {
      const silence = silenceOf(found);
      return silence ? { ...findingOf(found), reason: silence.reason } : [];
    }),
  };
}

export function tallyOf({ findings }: { findings: Pick<Finding, 'severity'>[] }): string {
  const count = (wanted: string, noun: string) =>
    counted(findings.filter(({ severity }) => severity === wanted).length, noun);
  return `${count('error', 'error')}, ${count('warning', 'warning')}, ${count('info', 'note')}`;
}

export function refuseOversizedProject(question: ProjectQuestion, field: FieldPath): void {
  const texts = Object.values(question.files);
  refuseOver(texts.length, LIMITS.reviewedFiles, 'The project', 'configuration files', field);
  refuseOver(
    texts.reduce((sum, { length }) => sum + length, 0),
    LIMITS.reviewedCharacters,
    'The project',
    'characters of configuration',
    field,
  );
}

export function reviewProject(question: ProjectQuestion): Draft<ProjectAnswer> {
  refuseOversizedProject(question, ['files']);
  const review = new Review(question);
  const files = [
    ...new Set(configurationOf(review.layout).map((path) => String(review.checkout.field(path)[1]))),
  ];
  if (!question.symlinks && files.length > 0)
    review.caveat({
      text: 'Symbolic links were not checked: they cannot be seen from here. A file that is reported as missing may be one.',
    });
  const { diagnostics, silenced } = withSilences(review, [
    ...unchecked(review, files),
    ...CHECKS.flatMap((check) => check(review)),
  ]);
  const findings = folded(diagnostics);
  const { rules, expectations } = review.counts;
  return {
    summary: `The review found ${tallyOf({ findings })}.`,
    trace: [],
    caveats: [...review.caveats.values()],
    diagnostics,
    passed: findings.every(({ severity }) => severity === 'info' && !question.strict),
    ...{ findings, silenced, files, rules, expectations },
    hooksToRun: [...review.hooksToRun.values()],
  };
}

export const reviewKinds = { project: defineKind(projectQuestionSchema, reviewProject, tallyOf) };
