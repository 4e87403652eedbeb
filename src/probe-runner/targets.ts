// What each probe still needs, and the real CLI as the bench on which that is run.
import path from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { Evidence, type Shelf } from '#src/claims/evidence.ts';
import { readValidEntries } from '#src/claims/files.ts';
import { releasesRun, type Recording } from '#src/claims/recording.ts';
import { claimSchema } from '#src/claims/schema.ts';
import { edgesOf, STRIDE, uncovered } from './plan.ts';
import { inputOf, observeRuns, runsOf, type Probe } from './probes.ts';
import { withCli } from './sandbox.ts';
import { storeRecording } from './store.ts';
import type { Bench, Target } from './sweep.ts';
import { hasTwin, twinRunsOf } from './twins.ts';

const evidence = new Evidence();
export const RUNS_OF = { probes: runsOf, terminal: twinRunsOf };

/** The quick set is put to every release, so that a change which is later undone is caught. */
const isQuick = ({ file }: Probe) => path.basename(file) === 'quick-set.yaml';

/** The probes that have a recording there. */
export const probesOn = (shelf: Shelf, probes: Probe[]) =>
  shelf === 'probes' ? probes : probes.filter((probe) => hasTwin(probe) && twinRunsOf(probe).length > 0);

/** What a recording says about the runs that have not been edited since. */
export function stillValid(probe: Probe, old?: Recording): Recording {
  const [before, now] = [new Map(old ? runsOf(old.input) : []), new Map(runsOf(probe))];
  const kept = Object.entries(old?.outcomes ?? {}).filter(([run]) =>
    isDeepStrictEqual(before.get(run), now.get(run)),
  );
  const ran = new Set(kept.flatMap(([, spans]) => releasesRun(spans)));
  const dates = Object.entries(old?.dates ?? {}).filter(([version]) => ran.has(version));
  return {
    probe: probe.id,
    input: inputOf(probe),
    dates: Object.fromEntries(dates),
    outcomes: Object.fromEntries(kept),
  };
}

/** A twin is needed on the newest release only. `also` are further releases to run, and `fresh` forgets what was seen. */
export function targetsFor(
  probes: Probe[],
  shelf: Shelf,
  { also = [] as string[], fresh = false } = {},
): Target[] {
  const versions = evidence.versions();
  const claims = Map.groupBy(readValidEntries('content/claims', claimSchema), ({ id, probe }) => probe ?? id);
  return probesOn(shelf, probes).map((probe) => {
    const old = evidence.recording(probe.id, shelf);
    const recording = stillValid(probe, fresh ? undefined : old);
    const runs = RUNS_OF[shelf](probe).map(([name]) => name);
    function needs(run: string): string[] {
      const spans = recording.outcomes[run] ?? [];
      const due =
        shelf === 'terminal' ? versions.slice(-1) : uncovered(spans, versions, isQuick(probe) ? 1 : STRIDE);
      return [...due, ...also].filter((version) => !releasesRun(spans).includes(version));
    }
    const together = (claims.get(probe.id) ?? []).map(({ expect = {} }) =>
      runs.filter((run) => run in expect),
    );
    const likely = Object.values(old?.outcomes ?? {}).flatMap((spans) => edgesOf(spans).flat());
    return { recording, runs, needs, together, likely };
  });
}

export function benchFor(shelf: Shelf, jobs?: number): Bench {
  return {
    withRelease: (version, use) =>
      withCli(version, jobs, (cli) =>
        use(async ({ recording }, names) => {
          const runs = RUNS_OF[shelf](recording.input).filter(([name]) => names.includes(name));
          const seen = await observeRuns(runs, cli);
          // The terminal cannot show every run that was written for an app. Such a run is recorded as showing nothing.
          for (const [name, result] of seen)
            if (shelf === 'terminal' && result instanceof Error) seen.set(name, {});
          return seen;
        }),
      ),
    keep: ({ recording }) => storeRecording(recording, shelf),
    report: (line) => console.error(line),
  };
}
