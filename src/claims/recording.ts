// A probe's evidence: its input once, and for each run what was seen, by range of releases.
import { isDeepStrictEqual } from 'node:util';
import * as z from 'zod';
import { compareVersions } from '#core/versions';
import { idSchema } from './schema.ts';

const fields = z.record(z.string(), z.unknown());
export type Observation = z.infer<typeof fields>;

/** One outcome, with the releases that were run and gave it. It is taken to hold from the first of them to the last. */
const spanSchema = z.strictObject({ ran: z.array(z.string()).min(1), observed: fields });
export type Span = z.infer<typeof spanSchema>;

/** `content/evidence/probes/<probe>.json`. */
export const recordingSchema = z.strictObject({
  probe: idSchema,
  input: z.strictObject({ base: fields.optional(), runs: z.record(z.string(), fields) }),
  /** The day on which each release was last run. */
  dates: z.record(z.string(), z.iso.date()),
  /** By run, oldest first. Neighbours differ. */
  outcomes: z.record(z.string(), z.array(spanSchema)),
});
export type Recording = z.infer<typeof recordingSchema>;

export const firstOf = ({ ran }: Span) => ran[0] as string;
export const lastOf = ({ ran }: Span) => ran.at(-1) as string;
export const releasesRun = (spans: Span[] = []) => spans.flatMap(({ ran }) => ran);

/** The outcome that stands for a release: that of the nearest one run at or below it. */
export function outcomeOn(spans: Span[] = [], version: string): Observation | undefined {
  return spans.findLast((span) => compareVersions(firstOf(span), version) <= 0)?.observed;
}

/** The same for every run of a probe. */
export function observedOn({ outcomes }: Recording, version: string): Record<string, Observation> {
  return Object.fromEntries(
    Object.entries(outcomes).flatMap(([run, spans]) => {
      const observed = outcomeOn(spans, version);
      return observed ? [[run, observed]] : [];
    }),
  );
}

/** The spans once `version` is known to give `observed`. */
export function withOutcome(spans: Span[] = [], version: string, observed: Observation): Span[] {
  const seen = new Map(spans.flatMap((span) => span.ran.map((one) => [one, span.observed] as const)));
  const joined: Span[] = [];
  for (const [one, outcome] of [...seen.set(version, observed)].sort(([a], [b]) => compareVersions(a, b))) {
    const last = joined.at(-1);
    if (last && isDeepStrictEqual(last.observed, outcome)) last.ran.push(one);
    else joined.push({ ran: [one], observed: outcome });
  }
  return joined;
}
