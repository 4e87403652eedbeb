import { Random } from '../random.ts';
import type { Question } from '../recorder.ts';

interface Launch {
  blockCap?: number;
  maxTurns?: number;
}

const RESULTS = {
  hook: { blocking: ['exit-2', 'exit-2', 'block', 'context'], final: ['exit-0', 'exit-0', 'exit-1', 'halt'] },
  goal: { blocking: ['not-met'], final: ['met', 'met', 'impossible'] },
};
const HOOK_LOOPS_PER_LAUNCH = 7;

function loop(random: Random, launch: Launch, driver: keyof typeof RESULTS): Question {
  const { blocking, final } = RESULTS[driver];
  const toolChance = random.pick([0, 0, 0.25, 0.8]);
  const round = (results: string[]) => ({
    toolTurns: random.chance(toolChance) ? random.pick([1, 1, 2, 3]) : 0,
    returns: random.pick(results),
  });
  const rounds = Array.from({ length: random.pick([0, 1, 1, 2, 3, 5, 9, 11]) }, () => round(blocking));
  const roundLimit = random.chance(0.35) ? random.int(1, 12) : undefined;
  // A recording has to end, so a loop that no limit may stop gets a last round that does.
  const isCapped = launch.blockCap !== 0 && rounds.at(-1)?.toolTurns === 0;
  const isLimited =
    isCapped || launch.maxTurns !== undefined || (driver === 'hook' && roundLimit !== undefined);
  if (rounds.length === 0 || !isLimited || random.chance(0.35)) rounds.push(round(final));
  return {
    kind: 'stop-loop',
    driver,
    rounds: rounds.map((one, index) => ({ ...one, text: `MK_ROUND${index + 1}` })),
    ...launch,
    roundLimit,
    yieldsWhenActive: driver === 'hook' && random.chance(0.08),
  };
}

/** For each choice of cap and `--max-turns`, several hook loops and one goal. */
export function generate(seed: number, count: number): Question[] {
  const random = new Random(seed);
  const questions: Question[] = [];
  while (questions.length < count) {
    const launch = {
      blockCap: random.pick([undefined, undefined, undefined, 0, 1, 2, 3, 5, 12]),
      maxTurns: random.chance(0.45) ? random.int(1, 14) : undefined,
    };
    for (let index = 0; index < HOOK_LOOPS_PER_LAUNCH; index++) questions.push(loop(random, launch, 'hook'));
    questions.push(loop(random, launch, 'goal'));
  }
  return questions.slice(0, count);
}
