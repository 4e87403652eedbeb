import { loadPolicy, permissionQuestionSchema } from '#core/readers';
import { type AdviceAnswer, code, type FiringHook, type PermissionAnswer, type Verdict } from '#core/view';
import { outlineStream } from '../frame/share/outline/hook-output.ts';
import type { Keep } from '../frame/share/outline/minimise.ts';
import {
  answered,
  asItIs,
  mended,
  mistakesIn,
  onEachVersion,
  type Outline,
  outlineCall,
  outlineEach,
  placeless,
  type QuestionOutline,
} from '../frame/share/outline/outline.ts';
import { outlineSession } from '../frame/share/outline/session.ts';
import { questionIn } from '../frame/worker/ask.ts';
import { resultsFor } from './hook-results.ts';
import type { TesterQuestion } from './question.ts';

const causeOf = ({ decision, decidedBy, rule }: Verdict) => [decision, decidedBy, rule?.text, rule?.scope];

/** A link gives each hook a stand-in for its command, and so another name. */
const unnamed = (text: string, { hooks }: PermissionAnswer) =>
  hooks.reduce((left, { name }) => left.replaceAll(code(name), 'a hook'), placeless(text));

/** The trace, but for the steps on rules that are not in force and hooks that do not fire: those would need them all. */
function stepsOf(question: TesterQuestion, answer: PermissionAnswer): string[] {
  const { skipped } = loadPolicy(
    permissionQuestionSchema.parse({ ...questionIn(question), version: answer.version }),
  );
  return answer.trace
    .filter(
      ({ text }) =>
        !skipped.some((step) => step.text === text) && !/^The `\w+` hook .* does not fire, /.test(text),
    )
    .map(({ text }) => unnamed(text, answer));
}

const adviceOn = <Gist>(question: TesterQuestion, read: (advice: AdviceAnswer) => Gist) =>
  answered({ ...question, kind: 'permission-advice' }, read);

function gist(question: TesterQuestion) {
  return [
    answered(question, (answer: PermissionAnswer) => [
      answer.dependsOn.length > 0
        ? answer.dependsOn.map(({ kind, could }) => [kind, could])
        : unnamed(answer.summary, answer),
      answer.hooks.map(({ event, says }) => [event, says]),
      stepsOf(question, answer),
      answer.parts.map(causeOf),
      answer.caveats,
      mistakesIn(answer.diagnostics),
    ]),
    adviceOn(question, ({ nearMisses, modes }) => [
      nearMisses.map(({ reason }) => reason),
      modes.map(({ decision }) => decision),
    ]),
    onEachVersion(question, ({ decision }: PermissionAnswer) => decision),
    answered(mended(question), (answer: PermissionAnswer) => causeOf(answer)),
  ];
}

/** The results of one event's hooks go by their order, since a link does not hold their commands. */
function outlineResults(
  question: TesterQuestion,
  hooks: FiringHook[],
): Outline<TesterQuestion['hookResults']> {
  const outlines = resultsFor(question, hooks).map((result) => {
    if (!result) return asItIs(null);
    const { exitCode, timedOut, async, onFailure, stdout = '' } = result;
    const { build, leftOut } = outlineStream('a hook’s stdout', stdout);
    return {
      leftOut,
      build: (keep: Keep) => ({ exitCode, timedOut, async, onFailure, stdout: build(keep) }),
    };
  });
  return {
    build: (keep) => [outlines.map(({ build }) => build(keep))].find((results) => results.some(Boolean)),
    leftOut: (keep) => outlines.flatMap(({ leftOut }) => leftOut(keep)),
  };
}

/** The call, the rules that decide it or nearly do, the hooks that fire, and the mistakes in the files. */
export function outline(question: TesterQuestion, answer: PermissionAnswer): QuestionOutline<TesterQuestion> {
  const { kind, hookDecision, invokedSkill, expectations = [] } = question;
  const verdicts = [answer, ...answer.parts, ...(adviceOn(question, ({ nearMisses }) => nearMisses) ?? [])];
  const session = outlineSession(
    question,
    answer.version,
    verdicts.map(({ rule }) => rule ?? {}),
    [...new Set(answer.hooks.map(({ event }) => event))],
  );
  const resultsOn = (wanted: FiringHook['event']) =>
    outlineResults(
      question,
      answer.hooks.filter(({ event }) => event === wanted),
    );
  const rest = outlineEach({
    call: outlineCall(question.call),
    hookResults: resultsOn('PreToolUse'),
    permissionRequestResults: resultsOn('PermissionRequest'),
  });
  return {
    gist,
    build: (keep) => ({ kind, hookDecision, invokedSkill, ...session.build(keep), ...rest.build(keep) }),
    leftOut: (keep) => [
      ...session.leftOut(keep),
      ...rest.leftOut(keep),
      ...(expectations.length > 0 ? ['the expectations'] : []),
    ],
  };
}
