import { answered, type QuestionOutline } from '../frame/share/outline/outline.ts';
import type { LoopAnswer, LoopQuestion } from './types.ts';

/** The rounds and limits, with the messages that Claude is told. The gate's command plays no part in the answer. */
export function outline(question: LoopQuestion): QuestionOutline<LoopQuestion> {
  const { kind, version, driver, blockCap, roundLimit, maxTurns, yieldsWhenActive, rounds, check } = question;
  return {
    gist: (asked) => answered(asked, (answer: LoopAnswer) => [answer.summary, answer.rounds]),
    build: (keep) => ({
      ...{ kind, version, driver, blockCap, roundLimit, maxTurns, yieldsWhenActive },
      rounds: rounds.map((round) => ({
        toolTurns: round.toolTurns,
        returns: round.returns,
        text: keep(round) ? round.text : undefined,
      })),
    }),
    leftOut: (keep) => [
      ...(rounds.some((round) => round.text && !keep(round)) ? ['messages that Claude is never told'] : []),
      ...(check ? ['the command of the gate'] : []),
    ],
  };
}
