import { GCProfiler, getHeapStatistics } from 'node:v8';
import { evaluate, isFailure } from '#core';
import { median, rounded, type Figure } from './figures.ts';
import { callsFor, settingsWith } from './workload.ts';

const [SMALL, LARGE] = [1000, 10_000];
const MOST_GROWTH = 15;
const [WARM_UPS, RUNS] = [2, 7];

/** Reads a file of rules that no cache has seen, answers one call and audits the whole file. */
function answerAndAudit(ruleCount: number, run: number): { milliseconds: number; bytes: number } {
  const settings = { project: settingsWith(ruleCount, run * 2 * LARGE + ruleCount) };
  const collections = new GCProfiler();
  collections.start();
  const heapBefore = getHeapStatistics().used_heap_size;
  const start = performance.now();
  const replies = [
    evaluate({ kind: 'permission', settings, call: callsFor(run)[2] }),
    evaluate({ kind: 'audit', settings }),
  ];
  const milliseconds = performance.now() - start;
  const growth = getHeapStatistics().used_heap_size - heapBefore;
  const freed = collections
    .stop()
    .statistics.reduce(
      (sum, { beforeGC, afterGC }) =>
        sum + beforeGC.heapStatistics.usedHeapSize - afterGC.heapStatistics.usedHeapSize,
      0,
    );
  const failure = replies.find(isFailure);
  if (failure) throw new Error(failure.error.message);
  // Everything allocated, kept or not: unlike the peak, it does not depend on when the collector ran.
  return { milliseconds, bytes: growth + freed };
}

export function scaling(): Figure[] {
  const runs = Array.from({ length: WARM_UPS + RUNS }, (_, run) =>
    [SMALL, LARGE].map((size) => answerAndAudit(size, run)),
  ).slice(WARM_UPS);

  function growthOf(
    what: string,
    unit: string,
    read: (cost: ReturnType<typeof answerAndAudit>) => number,
  ): Figure {
    const [small, large] = [0, 1].map((size) => median(runs.map((pair) => read(pair[size]))));
    return {
      what: `Answer and whole-file audit, ${rounded(SMALL)} to ${rounded(LARGE)} rules: ${what}`,
      measured: `${rounded(small)} to ${rounded(large)} ${unit}, ${rounded(large / small)} times`,
      target: `At most ${MOST_GROWTH} times`,
      isMet: large / small <= MOST_GROWTH,
    };
  }

  return [
    growthOf('time', 'ms', ({ milliseconds }) => milliseconds),
    growthOf('memory allocated', 'MB', ({ bytes }) => bytes / 1e6),
  ];
}
