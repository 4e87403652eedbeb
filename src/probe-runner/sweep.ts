// Brings recordings up to date: covers the releases, then narrows each change down to one release.
import { isDeepStrictEqual } from 'node:util';
import pLimit from 'p-limit';
import { compareVersions } from '#core/versions';
import {
  outcomeOn,
  releasesRun,
  withOutcome,
  type Observation,
  type Recording,
} from '#src/claims/recording.ts';
import { bisecting, edgesOf } from './plan.ts';

/** While one release's runs wait on timers, another's use the processors. */
const RELEASES_AT_ONCE = 3;

export interface Target {
  /** As it stands. The sweep adds to it. */
  recording: Recording;
  runs: string[];
  /** The releases that the runs still need, apart from those at which an outcome changes. */
  needs: (run: string) => string[];
  /** Sets of runs that a claim rests on. Where one of a set changes, all are run on both sides. */
  together: string[][];
  /** Where the probe changed before it was edited. Trying those first saves binaries. */
  likely: string[];
}

export type Observe = (target: Target, runs: string[]) => Promise<Map<string, Observation | Error>>;

export interface Bench {
  /** Lends a release for as long as `use` takes. */
  withRelease(version: string, use: (observe: Observe) => Promise<unknown>): Promise<unknown>;
  /** Called after every step, so that an interrupted sweep loses nothing. */
  keep(target: Target): void;
  report(line: string): void;
}

type Wanted = [run: string, version: string][];

/** What to run next. Each stage waits for the one before it, whose results may spare it work. */
export function wantedBy(target: Target, versions: string[]): Wanted {
  const spansOf = (run: string) => target.recording.outcomes[run] ?? [];
  const each = (releases: (run: string) => string[], runs = target.runs): Wanted =>
    runs.flatMap((run) => releases(run).map((version): Wanted[0] => [run, version]));
  const isExact = ([before, after]: [string, string]) => versions[versions.indexOf(before) + 1] === after;
  const sidesOf = (runs: string[]) => runs.flatMap((run) => edgesOf(spansOf(run)).filter(isExact).flat());
  const stages = [
    () => each(target.needs),
    () => each((run) => bisecting(spansOf(run), versions, [...target.likely, ...sidesOf(target.runs)])),
    () =>
      target.together.flatMap((runs) =>
        each((run) => sidesOf(runs).filter((side) => !releasesRun(spansOf(run)).includes(side)), runs),
      ),
  ];
  return stages.reduce<Wanted>((wanted, stage) => (wanted.length > 0 ? wanted : stage()), []);
}

/** Whether an outcome is unlike those of the nearest releases run on both sides. */
function surprises({ outcomes }: Recording, run: string, version: string, seen: Observation): boolean {
  const above = outcomes[run]?.find((span) => span.ran.some((one) => compareVersions(one, version) > 0));
  const sides = [outcomeOn(outcomes[run], version), above?.observed];
  return sides.some(Boolean) && !sides.some((side) => isDeepStrictEqual(side, seen));
}

/** Some runs wait on timers and file watchers, so a surprise must be seen twice. Nothing is tried more than three times. */
async function settle(target: Target, runs: string[], version: string, observe: Observe) {
  const tries = new Map<string, (Observation | Error)[]>(runs.map((run) => [run, []]));
  const accepted = (run: string) =>
    tries
      .get(run)
      ?.find(
        (seen, index, all): seen is Observation =>
          !(seen instanceof Error) &&
          (!surprises(target.recording, run, version, seen) ||
            all.slice(index + 1).some((again) => isDeepStrictEqual(again, seen))),
      );
  for (let round = 0; round < 3; round++) {
    const open = runs.filter((run) => !accepted(run));
    if (open.length > 0) for (const [run, seen] of await observe(target, open)) tries.get(run)?.push(seen);
  }
  const failure = (run: string) =>
    tries.get(run)?.findLast((seen) => seen instanceof Error) ?? new Error('three tries gave three outcomes');
  return runs.map((run) => [run, accepted(run) ?? failure(run)] as const);
}

/** Returns a line for each run that gave no result. A probe with such a run is left as far as it got. */
export async function sweep(targets: Target[], versions: string[], bench: Bench): Promise<string[]> {
  const failures: string[] = [];
  const failed = new Set<Target>();
  const releases = pLimit(RELEASES_AT_ONCE);

  async function record(target: Target, runs: string[], version: string, observe: Observe): Promise<void> {
    const { outcomes, dates, probe } = target.recording;
    for (const [run, seen] of await settle(target, runs, version, observe)) {
      if (seen instanceof Error) {
        failures.push(`${probe}: run ${run} gave no result on ${version}: ${seen.message.slice(-400)}`);
        failed.add(target);
      } else {
        outcomes[run] = withOutcome(outcomes[run], version, seen);
        dates[version] = new Date().toISOString().slice(0, 10);
      }
    }
    bench.keep(target);
  }

  for (let round = 1; ; round++) {
    const steps = targets
      .filter((target) => !failed.has(target))
      .flatMap((target) =>
        [...Map.groupBy(wantedBy(target, versions), ([, version]) => version)].map(([version, wanted]) => ({
          target,
          version,
          runs: [...new Set(wanted.map(([run]) => run))],
        })),
      );
    if (steps.length === 0) return failures;
    const byRelease = [...Map.groupBy(steps, ({ version }) => version)].sort(([a], [b]) =>
      compareVersions(a, b),
    );
    bench.report(`Round ${round}: ${steps.length} steps on ${byRelease.length} releases.`);
    let done = 0;
    // Each round starts where the last one ended, with the binaries that are still in the cache.
    await releases.map(round % 2 ? byRelease : byRelease.reverse(), ([version, own]) =>
      bench.withRelease(version, (observe) =>
        Promise.all(
          own.map(async ({ target, runs }) => {
            await record(target, runs, version, observe);
            bench.report(`[${++done}/${steps.length}] ${version} ${target.recording.probe}`);
          }),
        ),
      ),
    );
  }
}
