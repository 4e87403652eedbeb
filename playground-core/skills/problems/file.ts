import type { Diagnostic } from '../../base/diagnostic.ts';
import type { Fix } from '../../base/fix.ts';
import { Refusal } from '../../base/limits.ts';
import { readAgent } from '../agent.ts';
import { readSkill } from '../skill.ts';
import { readSource, type Source } from '../source.ts';
import { agentFindings } from './agent.ts';
import type { Finding, Repair } from './finding.ts';
import { skillFindings } from './skill.ts';
import { syntaxFindings, unreadable } from './syntax.ts';

/** Each fix is checked by reading the file again, which bounds how many problems get one, and in how large a file. */
const MOST_PER_FILE = 20;
const LONGEST_REPAIRED = { file: 200_000, frontmatter: 10_000 };

/** The problems of one definition, in the order of its lines. `cap` is `skillListingMaxDescChars`. */
export function fileProblems(source: Source, cap: number): Diagnostic[] {
  const findings = findingsOf(source, cap);
  return findings
    .toSorted((a, b) => a.span.start - b.span.start)
    .slice(0, MOST_PER_FILE)
    .map((finding) => {
      const { severity, code, message, span, claim } = finding;
      const fix = checkedFix(source, finding, findings, cap);
      return { severity, code, message, span, claim, field: ['files', source.path], ...(fix && { fix }) };
    });
}

function findingsOf(source: Source, cap: number): Finding[] {
  const fatal = unreadable(source);
  if (fatal) return [fatal];
  const ofFields =
    source.folder === 'agents' ? agentFindings(readAgent(source)) : skillFindings(readSkill(source), cap);
  return [...syntaxFindings(source), ...ofFields];
}

/** The finding's repair, if it leaves one problem fewer of its kind and a file that Claude Code can read. */
function checkedFix(
  source: Source,
  { code, repair }: Finding,
  before: Finding[],
  cap: number,
): Fix | undefined {
  const { text, frontmatter } = source;
  if (
    !repair ||
    text.length > LONGEST_REPAIRED.file ||
    (frontmatter.block?.end ?? 0) > LONGEST_REPAIRED.frontmatter
  ) {
    return undefined;
  }
  const repaired = untilReadable(source, repair, MOST_PER_FILE);
  const count = (findings: Finding[]) => findings.filter((finding) => finding.code === code).length;
  if (!repaired || count(findingsOf(repaired, cap)) >= count(before)) return undefined;
  return { label: repair.label, edits: [{ field: ['files', source.path], value: repaired.text }] };
}

/** One YAML error can hide the next, as in a list of unquoted globs, so those are repaired with it. */
function untilReadable(source: Source, { start, end, text }: Repair, attempts: number): Source | undefined {
  const repaired = readSource(
    source,
    source.text.slice(0, start) + text + source.text.slice(end),
    source.version,
  );
  if (repaired instanceof Refusal) return undefined;
  const next = unreadable(repaired);
  if (!next) return repaired;
  return next.repair && attempts > 1 ? untilReadable(repaired, next.repair, attempts - 1) : undefined;
}
