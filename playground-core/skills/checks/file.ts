import { diagnoseFile, type Diagnostic, type Problem, type Repair } from '../../base/index.ts';
import { readAgent } from '../agent.ts';
import { readSkill } from '../skill.ts';
import { readSource, type Source } from '../source.ts';
import { agentProblems } from './agent.ts';
import { skillFileProblems } from './skill.ts';
import { syntaxProblems, unreadable } from './syntax.ts';

/** Each fix is checked by reading the file again, which bounds how many problems get one, and in how large a file. */
const MOST_PER_FILE = 20;
const LONGEST_REPAIRED = { file: 200_000, frontmatter: 10_000 };

function problemsIn(source: Source, cap: number): Problem[] {
  const fatal = unreadable(source);
  if (fatal) return [fatal];
  const ofFields =
    source.folder === 'agents' ? agentProblems(readAgent(source)) : skillFileProblems(readSkill(source), cap);
  return [...syntaxProblems(source), ...ofFields];
}

/** One YAML error can hide the next, as in a list of unquoted globs, so those are repaired with it. */
function untilReadable(source: Source, { repair }: Repair, attempts: number): string | undefined {
  const text = repair?.(source.text);
  if (text === undefined || attempts === 0) return undefined;
  const repaired = readSource(source, text, source.version);
  const next = unreadable(repaired);
  return next ? untilReadable(repaired, next, attempts - 1) : text;
}

/** The problems of one definition, in the order of its lines. `cap` is `skillListingMaxDescChars`. */
export function fileProblems(source: Source, cap: number): Diagnostic[] {
  const { path, text, frontmatter, version } = source;
  const isRepairable =
    text.length <= LONGEST_REPAIRED.file && (frontmatter.block?.end ?? 0) <= LONGEST_REPAIRED.frontmatter;
  // A file named like `_template.md` is kept beside the subagents, and is not meant as one.
  const isKeptAside = source.folder === 'agents' && source.parts.some((part) => part.startsWith('_'));
  const problems = problemsIn(source, cap)
    .sort((a, b) => (a.span?.start ?? 0) - (b.span?.start ?? 0))
    .map((problem) => ({
      ...problem,
      severity: isKeptAside && readAgent(source).skip ? ('info' as const) : problem.severity,
      repair:
        isRepairable && problem.repair ? () => untilReadable(source, problem, MOST_PER_FILE) : undefined,
    }));
  const check = (repaired: string) => problemsIn(readSource(source, repaired, version), cap);
  return diagnoseFile(problems.slice(0, MOST_PER_FILE), { field: ['files', path], text }, check);
}
