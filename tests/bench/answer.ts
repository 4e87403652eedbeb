import { evaluate, isFailure, NEWEST_VERSION } from '#core';
import { scenarioFor } from '#src/probe-runner/recorders/permission-scenario.ts';
import { openCli, sandboxProblem } from '#src/probe-runner/sandbox.ts';
import { median, rounded, type Figure } from './figures.ts';
import { callsFor, settingsWith } from './workload.ts';

const RULES = 200;
const TIMES_FASTER = 10_000;
const CLI_RUNS = 7;
const [WARM_UP_BATCHES, BATCHES, SETS_PER_BATCH] = [5, 15, 100];

const settings = { project: settingsWith(RULES) };

/** Through the public `evaluate`, so validation and the explanation are counted. Its first call loads the file. */
function millisecondsPerAnswer(): number {
  const batches = Array.from({ length: WARM_UP_BATCHES + BATCHES }, (_, batch) => {
    const calls = Array.from({ length: SETS_PER_BATCH }, (_, n) =>
      callsFor(batch * SETS_PER_BATCH + n),
    ).flat();
    const start = performance.now();
    for (const call of calls) {
      const answer = evaluate({ kind: 'permission', settings, call });
      if (isFailure(answer)) throw new Error(answer.error.message);
    }
    return (performance.now() - start) / calls.length;
  });
  return median(batches.slice(WARM_UP_BATCHES));
}

async function millisecondsPerCliRun(): Promise<number> {
  const cli = await openCli(NEWEST_VERSION, 1);
  const samples = [];
  for (const call of callsFor(1).slice(0, CLI_RUNS)) {
    const start = performance.now();
    await cli.run(scenarioFor({ kind: 'permission', hostApp: true, settings, call }, [call]));
    samples.push(performance.now() - start);
  }
  return median(samples);
}

export async function answerAgainstCli(): Promise<Figure[]> {
  const ours = millisecondsPerAnswer();
  const answer = {
    what: `One permission answer on loaded ${RULES}-rule settings`,
    measured: `${rounded(ours * 1000)} µs`,
  };
  const problem = sandboxProblem();
  if (problem) return [answer, { what: 'One run of the real CLI', measured: `Not measured. ${problem}` }];

  const theirs = await millisecondsPerCliRun();
  return [
    answer,
    {
      what: `One sandboxed run of Claude Code ${NEWEST_VERSION} on the same settings`,
      measured: `${rounded(theirs)} ms`,
    },
    {
      what: 'The answer against the run',
      measured: `${rounded(theirs / ours)} times faster`,
      target: `At least ${rounded(TIMES_FASTER)} times`,
      isMet: theirs / ours >= TIMES_FASTER,
    },
  ];
}
