// A link is built up from what its answer needs. Nothing gets in because it failed to look like a secret.
import { applyFix, isFailure, type Diagnostic, type Explanation } from '#core';
import { onEveryRelease } from '#core/readers';
import { code, counted } from '#core/view';
import type { AnyQuestion } from '../../playground.ts';
import { answerTo } from '../../worker/ask.ts';
import type { Build, Keep } from './minimise.ts';

/** A value, with every part of it that a link could do without made optional. */
export interface Outline<Value> {
  build: Build<Value>;
  /** In words that say nothing of what it was. */
  leftOut: (keep: Keep) => string[];
}

export interface QuestionOutline<Question = AnyQuestion> extends Outline<Question> {
  /** What the receiver must see as the sender does: the verdict, its cause, and the mistakes on show. */
  gist: (question: Question) => unknown;
}

const MOST_MISTAKES = 5;
const MOST_MENDS = 4;

/** Lines move when others are left out. */
export const placeless = (text: string) =>
  text.replace(/ \(line \d+, column \d+\)| on line \d+|\[\d+\]/g, '');

/** What `read` makes of the answer to a question, or nothing if it has none. */
export function answered<Answer extends Explanation, Gist>(
  question: AnyQuestion,
  read: (answer: Answer) => Gist,
): Gist | undefined {
  const answer = answerTo(question);
  return isFailure(answer) ? undefined : read(answer as Answer);
}

export function onEachVersion<Answer extends Explanation>(
  question: AnyQuestion,
  read: (answer: Answer) => unknown,
) {
  return onEveryRelease((version) => answered({ ...question, version }, read));
}

export function mistakesIn(diagnostics: Diagnostic[]): string[] {
  const worstFirst = ['error', 'warning'].flatMap((wanted) =>
    diagnostics.filter(({ severity }) => severity === wanted),
  );
  return worstFirst.slice(0, MOST_MISTAKES).map(({ message }) => placeless(message));
}

/** The question with its first few fixes taken. The receiver must get the same from them. */
export function mended<Question extends AnyQuestion>(question: Question, mendsLeft = MOST_MENDS): Question {
  if (mendsLeft === 0) return question;
  const fix = answered(question, ({ diagnostics }) => diagnostics.find((one) => one.fix)?.fix);
  return fix ? mended(applyFix(question, fix), mendsLeft - 1) : question;
}

/** Each field of an object is optional. `name` must tell it from any other object in the question. */
export function outlineFields<Fields extends object>(fields: Fields, name: string): Outline<Partial<Fields>> {
  const entries = Object.entries(fields).filter(([, value]) => value !== undefined);
  return {
    build: (keep) => Object.fromEntries(entries.filter(([key]) => keep(`${name} ${key}`))) as Partial<Fields>,
    leftOut(keep) {
      const keys = entries.filter(([key]) => !keep(`${name} ${key}`)).map(([key]) => code(key, 30));
      return keys.length > 0 ? [`${keys.slice(0, 5).join(', ')} from ${name}`] : [];
    },
  };
}

/** Each item of a list is optional. A list with none left is not given at all. */
export function outlineList<Item>(items: Item[] = [], name: string): Outline<Item[] | undefined> {
  const kept = (keep: Keep) => items.filter((_, index) => keep(`${name} ${index}`));
  return {
    build: (keep) => [kept(keep)].find(({ length }) => length > 0),
    leftOut: (keep) =>
      kept(keep).length < items.length ? [`${items.length - kept(keep).length} of ${name}`] : [],
  };
}

/** An object whose fields each have an outline. */
export function outlineEach<Fields>(outlines: {
  [Key in keyof Fields]: Outline<Fields[Key]>;
}): Outline<Fields> {
  const entries = Object.entries<Outline<unknown>>(outlines);
  return {
    build: (keep) => Object.fromEntries(entries.map(([key, { build }]) => [key, build(keep)])) as Fields,
    leftOut: (keep) => entries.flatMap(([, { leftOut }]) => leftOut(keep)),
  };
}

/** A question's files, of which there are `total`. Those that the answer names stay, and any other is optional. */
export function outlineFiles(
  outlines: (Outline<string> & { path: string })[],
  named: Set<string>,
  total: number,
) {
  const kept = (keep: Keep) => outlines.filter((file) => named.has(file.path) || keep(file));
  return {
    kept,
    build: (keep: Keep) => Object.fromEntries(kept(keep).map(({ path, build }) => [path, build(keep)])),
    leftOut(keep: Keep) {
      const files = kept(keep);
      return [
        ...(files.length < total ? [counted(total - files.length, 'other file')] : []),
        ...files.flatMap(({ leftOut }) => leftOut(keep)),
      ];
    },
  };
}

export const asItIs = <Value>(value: Value): Outline<Value> => ({ build: () => value, leftOut: () => [] });

export function outlineCall(
  { tool, input = {} }: { tool: string; input?: Record<string, unknown> },
  name = 'the call',
) {
  return outlineEach({ tool: asItIs(tool), input: outlineFields(input, name) });
}
