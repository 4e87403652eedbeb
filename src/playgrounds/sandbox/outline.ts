import type { Question } from '#core';
import type { SandboxAnswer } from '#core/view';
import {
  answered,
  mistakesIn,
  onEachVersion,
  placeless,
  type QuestionOutline,
} from '../frame/share/outline/outline.ts';
import { outlineSession } from '../frame/share/outline/session.ts';

type SandboxQuestion = Question<'sandbox'>;

const gist = (question: SandboxQuestion) => [
  answered(question, ({ trace, diagnostics }: SandboxAnswer) => [
    trace.map(({ text }) => placeless(text)),
    mistakesIn(diagnostics),
  ]),
  onEachVersion(question, ({ read, write, reach }: SandboxAnswer) => [read, write, reach]),
];

/** The path, the host, and the entries that decide them. */
export function outline(question: SandboxQuestion, answer: SandboxAnswer): QuestionOutline<SandboxQuestion> {
  const { kind, path, host } = question;
  const { build, leftOut } = outlineSession(
    question,
    answer.version,
    answer.access.flatMap(({ entry, reopens }) => [entry ?? {}, reopens ?? {}]),
  );
  return { gist, leftOut, build: (keep) => ({ kind, path, host, ...build(keep) }) };
}
