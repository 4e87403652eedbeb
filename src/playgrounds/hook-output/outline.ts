import type { Answer, Question } from '#core';
import { COMMON_FIELDS, SPECIFIC_FIELDS } from '#core/readers';
import { HOOK_EVENTS } from '#core/view';
import { contentOf } from '../frame/share/outline/json-pieces.ts';
import { outlineJson } from '../frame/share/outline/json.ts';
import {
  answered,
  asItIs,
  mended,
  mistakesIn,
  onEachVersion,
  outlineEach,
  type Outline,
  type QuestionOutline,
} from '../frame/share/outline/outline.ts';

type OutputQuestion = Question<'hook-output'>;
type OutputAnswer = Answer<'hook-output'>;

const NAMES = new Set([
  ...[COMMON_FIELDS, ...Object.values(SPECIFIC_FIELDS)].flatMap((fields) => Object.keys(fields)),
  ...['hookSpecificOutput', 'hookEventName', ...HOOK_EVENTS],
]);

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

function outlineStream(
  name: 'stdout' | 'stderr',
  text: string,
  shown: OutputAnswer['messages'],
): Outline<string> {
  if (text.trim() === '' || shown.some(({ source }) => source === name)) return asItIs(text);
  const leftOut = [`text on ${name} that reaches nobody`];
  if (!text.includes('{'))
    return {
      build: (keep) => (keep(name) ? text : 'Left out of this link'),
      leftOut: (keep) => (keep(name) ? [] : leftOut),
    };
  const seen = shown.map((message) => message.text).join('\n');
  const { build, missing } = outlineJson(text, {
    // Unescaped text falls apart into words, which would each have to be tried.
    matters: (token) => token.kind === 'word' && seen.includes(token.text),
    isHarmless: (token) => NAMES.has(contentOf(token)),
  });
  return { build, leftOut: (keep) => (missing(keep).length > 0 ? leftOut : []) };
}

/** The fields of the output, and the text that the model or the user is shown. */
export function outline(question: OutputQuestion, answer: OutputAnswer): QuestionOutline<OutputQuestion> {
  const { kind, version, event, exitCode, stdout = '', stderr = '' } = question;
  const shown = [
    ...answer.messages,
    ...(messagesMeant(question, answer) ?? []).map((one) => ({ ...one, source: '' })),
  ];
  const { build, leftOut } = outlineEach({
    stdout: outlineStream('stdout', stdout, shown),
    stderr: outlineStream('stderr', stderr, shown),
  });
  return { gist, leftOut, build: (keep) => ({ kind, version, event, exitCode, ...build(keep) }) };
}
