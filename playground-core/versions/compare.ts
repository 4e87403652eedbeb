// One question on every release.
import type * as z from 'zod';
import { capitalised, isFailure, type Explanation } from '../base/index.ts';
import type { Kind } from './kind.ts';
import { includesRelease, MEASURED_VERSIONS, type Releases } from './measured.ts';
import { behaviourOf, watching } from './table.ts';

/**
 * What `compute` gives on each measured release, oldest first. It runs once for each distinct behaviour: a result
 * stands for every release that has the same values in the rows of the version table that were read on the way to it.
 */
export function onEveryRelease<Value>(compute: (version: string) => Value): Value[] {
  const known: { value: Value; standsFor: (version: string) => boolean }[] = [];
  return MEASURED_VERSIONS.map((version) => {
    const alike = known.find(({ standsFor }) => standsFor(version));
    if (alike) return alike.value;
    const { value, rows } = watching(version, () => compute(version));
    const own = behaviourOf(version);
    known.unshift({ value, standsFor: (other) => rows.every((row) => behaviourOf(other)[row] === own[row]) });
    return value;
  });
}

export interface VersionRange extends Releases {
  /** In a few words. */
  result: string;
  summary: string;
  /** The first thing that these releases say which the given answer does not. Absent where the result is the same. */
  difference?: string;
}

type AnyKind<Answer extends Explanation> = Kind<z.ZodType, Answer>;

function differenceOf<Answer extends Explanation>(
  kind: AnyKind<Answer>,
  answer: Answer,
  other: Answer,
): string {
  // The answer's own summary may go on to say that its release is not measured.
  if (!answer.summary.startsWith(other.summary)) return other.summary;
  const clausesOf = (one: Answer) => kind.result(one).split(/, and |, | and /);
  const clauses = clausesOf(other).filter((clause) => !clausesOf(answer).includes(clause));
  return `${capitalised(clauses.join(', ') || kind.result(other))}.`;
}

/** The runs of releases that give a question one result, oldest first. Those that cannot answer it are left out. */
export function versionRanges<Answer extends Explanation>(
  kind: AnyKind<Answer>,
  question: object,
  answer: Answer,
): VersionRange[] {
  const own = kind.result(answer);
  const replies = onEveryRelease((version) => {
    const other = kind.ask({ ...question, version });
    if (isFailure(other)) return undefined;
    const result = kind.result(other);
    return {
      result,
      summary: other.summary,
      ...(result !== own && { difference: differenceOf(kind, answer, other) }),
    };
  });
  const ranges: VersionRange[] = [];
  MEASURED_VERSIONS.forEach((version, index) => {
    const [reply, last] = [replies[index], ranges.at(-1)];
    if (last && reply && reply.result === replies[index - 1]?.result) last.to = version;
    else if (reply) ranges.push({ from: version, to: version, ...reply });
  });
  return ranges;
}

/** The measured releases that give another result than `answer` to the same question. */
export function otherVersions<Answer extends Explanation>(
  kind: AnyKind<Answer>,
  question: object,
  answer: Answer,
): { version: string; result: string; summary: string; difference: string }[] {
  return versionRanges(kind, question, answer).flatMap(({ result, summary, difference, ...range }) =>
    difference
      ? MEASURED_VERSIONS.filter((version) => includesRelease(range, version)).map((version) => ({
          version,
          result,
          summary,
          difference,
        }))
      : [],
  );
}
