// Runs probes on one release without writing anything.
import { Evidence, type Shelf } from '#src/claims/evidence.ts';
import { outcomeOn } from '#src/claims/recording.ts';
import { observeRuns, type Probe, type Run } from './probes.ts';
import { differences } from './report.ts';
import { withCli } from './sandbox.ts';
import { RUNS_OF, stillValid } from './targets.ts';

export interface Trial {
  version: string;
  shelf: Shelf;
  jobs?: number;
}

type Selection = { probe: Probe; runs: [string, Run][] };
const whole = (probes: Probe[], shelf: Shelf) =>
  probes.map((probe) => ({ probe, runs: RUNS_OF[shelf](probe) }));

function runAll(selections: Selection[], { version, jobs }: Trial) {
  let done = 0;
  return withCli(version, jobs, (cli) =>
    Promise.all(
      selections.map(async (selection) => {
        const seen = await observeRuns(selection.runs, cli);
        console.error(`[${++done}/${selections.length}] ${version} ${selection.probe.id}`);
        return { ...selection, seen };
      }),
    ),
  );
}

export async function show(probes: Probe[], trial: Trial): Promise<boolean> {
  const results = await runAll(whole(probes, trial.shelf), trial);
  for (const { probe, seen } of results)
    for (const [run, one] of seen)
      console.log(trial.version, probe.id, run, one instanceof Error ? one.message : JSON.stringify(one));
  return results.every(({ seen }) => [...seen.values()].every((one) => !(one instanceof Error)));
}

/** The runs that differ from the evidence, and how. */
async function missesOf(selections: Selection[], trial: Trial): Promise<(Selection & { lines: string[] })[]> {
  return (await runAll(selections, trial)).flatMap(({ probe, runs, seen }) => {
    const { outcomes } = stillValid(probe, new Evidence().recording(probe.id, trial.shelf));
    const missed = new Map(
      [...seen].map(([run, fresh]) => [
        run,
        differences(`${probe.id}: ${run}`, outcomeOn(outcomes[run], trial.version), fresh),
      ]),
    );
    const lines = [...missed.values()].flat();
    return lines.length > 0 ? { probe, runs: runs.filter(([run]) => missed.get(run)?.length), lines } : [];
  });
}

/** Some probes wait on timers and file watchers, so a miss is tried once more, with the machine to itself. */
export async function check(probes: Probe[], trial: Trial): Promise<boolean> {
  const first = await missesOf(whole(probes, trial.shelf), trial);
  for (const line of first.flatMap(({ lines }) => lines)) console.error(`Trying again, after ${line}`);
  const lines = (await missesOf(first, { ...trial, jobs: 1 })).flatMap((miss) => miss.lines);
  const allMatch = `All ${probes.length} probes match the committed evidence for ${trial.version}, ${first.length} of them on a second try.`;
  console.log(lines.join('\n') || allMatch);
  return lines.length === 0;
}
