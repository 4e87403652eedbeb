import { MISSING_FILE } from '../catalog/index.ts';
import type { RoundQuestion, StopLoopQuestion } from './question.ts';
import { blocks, DEFAULT_BLOCK_CAP, type RoundResult } from './results.ts';

/** A result that lets Claude stop, or the limit that was reached. */
export type Ending = RoundResult | 'counter' | 'yield' | 'cap' | 'max-turns' | 'missing-file' | 'nothing';

export interface Round {
  /** The model's replies that called a tool. */
  toolTurns: number;
  /** The model's replies so far, which is what `--max-turns` counts. */
  turns: number;
  /** `null` when the run ended before Claude tried to stop. */
  returned: RoundResult | null;
  /** Blocks since the last tool call, which is what the cap counts. */
  streak: number;
  /** The text that reaches the model, if it is sent back. */
  told: string | null;
}

export interface Loop {
  rounds: Round[];
  endedBy: Ending;
}

export type LoopSettings = Pick<
  StopLoopQuestion,
  'driver' | 'rounds' | 'blockCap' | 'roundLimit' | 'maxTurns' | 'yieldsWhenActive'
>;

/** The hook's own reasons to exit 0, which it checks before anything else. A goal has neither. */
function guardFor({ driver, roundLimit = Infinity, yieldsWhenActive }: LoopSettings, sentBack: number) {
  if (driver === 'goal') return undefined;
  if (yieldsWhenActive && sentBack > 0) return 'yield';
  return sentBack >= roundLimit ? 'counter' : undefined;
}

/** Whether the last round, which repeats, can go on without reaching any limit. */
function isEndless(settings: LoopSettings, last: RoundQuestion): boolean {
  const isCapped = settings.blockCap !== 0 && last.toolTurns === 0;
  return !isCapped && settings.maxTurns === undefined && !guardFor(settings, Number.MAX_SAFE_INTEGER);
}

export function simulate(settings: LoopSettings): Loop {
  const { blockCap = DEFAULT_BLOCK_CAP, maxTurns = Infinity } = settings;
  const rounds: Round[] = [];
  let [turns, streak] = [0, 0];
  for (;;) {
    const asked = settings.rounds[rounds.length] ?? settings.rounds.at(-1);
    const hasRepeated = rounds.length > Math.max(settings.rounds.length, DEFAULT_BLOCK_CAP + 1);
    if (!asked || (hasRepeated && isEndless(settings, asked))) return { rounds, endedBy: 'nothing' };

    const toolTurns = Math.min(asked.toolTurns, maxTurns - turns);
    turns += toolTurns;
    if (toolTurns > 0) streak = 0;
    if (turns === maxTurns) {
      rounds.push({ toolTurns, turns, returned: null, streak, told: null });
      return { rounds, endedBy: 'max-turns' };
    }

    turns++;
    const guard = guardFor(settings, rounds.length);
    const returned = guard ? 'exit-0' : asked.returns;
    let endedBy: Ending | undefined;
    if (!blocks(returned)) endedBy = guard ?? returned;
    else if (returned === 'exit-2' && MISSING_FILE.test(asked.text)) endedBy = 'missing-file';
    else if (turns === maxTurns) endedBy = 'max-turns';
    else if (blockCap > 0 && streak >= blockCap) endedBy = 'cap';
    if (blocks(returned)) streak++;
    rounds.push({ toolTurns, turns, returned, streak, told: endedBy ? null : asked.text });
    if (endedBy) return { rounds, endedBy };
  }
}
