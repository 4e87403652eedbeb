// Questions whose answer depends on the release, put to releases drawn at random.
import { isDeepStrictEqual } from 'node:util';
import { MEASURED_VERSIONS, NEWEST_VERSION, OLDEST_VERSION } from '#core/versions';
import type { Case } from '#src/claims/evidence.ts';
import { Random } from '#src/probe-runner/random.ts';
import type { Question } from '#src/probe-runner/recorder.ts';

const withoutVersion = ({ question: { version, ...question } }: Case) => question as Question;
const keyOf = (one: Case) => JSON.stringify(withoutVersion(one));

/** The CLI picks the questions, not the core: they are those that the oldest and the newest release answer differently. */
export async function casesAcross(
  questions: Question[],
  { seed, releases }: { seed: number; releases: number },
  record: (questions: Question[], version: string) => Promise<Case[]>,
): Promise<Case[]> {
  const oldest = new Map((await record(questions, OLDEST_VERSION)).map((one) => [keyOf(one), one.observed]));
  const sensitive = (await record(questions, NEWEST_VERSION))
    .filter((one) => oldest.has(keyOf(one)) && !isDeepStrictEqual(oldest.get(keyOf(one)), one.observed))
    .map(withoutVersion);
  if (sensitive.length === 0) throw new Error('The oldest and the newest release answer all of these alike.');
  const cases: Case[] = [];
  for (const version of new Random(seed).sample(MEASURED_VERSIONS.slice(1, -1), releases))
    cases.push(...(await record(sensitive, version)));
  return cases;
}
