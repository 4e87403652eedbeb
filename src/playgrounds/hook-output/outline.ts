import type { Answer, Question } from '#core';
import { outlineStream } from '../frame/share/outline/hook-output.ts';
import {
  answered,
  asItIs,
  mended,
  mistakesIn,
  onEachVersion,
  outlineEach,
  type QuestionOutline,
} from '../frame/share/outline/outline.ts';

type OutputQuestion = Question<'hook-output'>;
type OutputAnswer = Answer<'hook-output'>;

/** Text that nobody sees is needed only where an error keeps it from them. */
const messagesMeant = (question: OutputQuestion, { diagnostics }: OutputAnswer) =>
  diagnostics[0]?.severity === 'error'
    ? answered(mended(question, 1), ({ messages }: OutputAnswer) => messages)
    : [];

const gist = (question: OutputQuestion) => [
  answered(question, (answer: OutputAnswer) => [
    [answer.summary, answer.messages, answer.caveats, answer.fields],
    [mistakesIn(answer.diagnostics), answer.corrected?.outcome, messagesMeant(question, answer)],
  ]),
  onEachVersion(question, ({ outcome, modelSees }: OutputAnswer) => [outcome, modelSees]),
];

/** The fields of the output, and the text that the model or the user is shown. */
export function outline(question: OutputQuestion, answer: OutputAnswer): QuestionOutline<OutputQuestion> {
  const {
    kind,
    version,
    event,
    exitCode,
    headless,
    async,
    onFailure,
    timedOut,
    stdout = '',
    stderr = '',
  } = question;
  const shown = [
    ...answer.messages,
    ...(messagesMeant(question, answer) ?? []).map((one) => ({ ...one, source: '' })),
  ];
  const seen = shown.map(({ text }) => text).join('\n');
  const stream = (name: string, text: string) =>
    shown.some(({ source }) => source.split(' and ').includes(name))
      ? asItIs(text)
      : outlineStream(name, text, seen);
  const { build, leftOut } = outlineEach({
    stdout: stream('stdout', stdout),
    stderr: stream('stderr', stderr),
  });
  return {
    gist,
    leftOut,
    build: (keep) => ({
      kind,
      version,
      event,
      exitCode,
      headless,
      async,
      onFailure,
      timedOut,
      ...build(keep),
    }),
  };
}
