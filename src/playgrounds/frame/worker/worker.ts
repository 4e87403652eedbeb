import * as z from 'zod';
import { evaluate, isFailure, setRegexGuard } from '#core';
import { fixAllowing, permissionQuestionSchema } from '#core/readers';
import { failureOf, type Scope } from '#core/view';
import type { AnyQuestion } from '../playground.ts';
import { forLink } from '../share/shorten.ts';
import { answerTo, questionIn } from './ask.ts';
import { computeOf, extrasFor } from './solve.ts';

const tasks = {
  answer: answerTo,
  forLink,
  extras({ name, question }: { name: string; question: AnyQuestion }) {
    const answer = answerTo(question);
    return isFailure(answer) ? answer : extrasFor(name, question, answer);
  },
  withHistory({ question, json, project }: { question: AnyQuestion; json: string; project?: string }) {
    const calls = JSON.parse(json) as { projectRoot?: string }[];
    const history = project ? calls.filter(({ projectRoot }) => projectRoot === project) : calls;
    return evaluate({ ...questionIn(question), history } as unknown);
  },
  allowing: ({ question, texts, scope }: { question: AnyQuestion; texts: string[]; scope: Scope }) =>
    fixAllowing(permissionQuestionSchema.parse(questionIn(question)), texts, scope),
  jsonSchema({ name, schema }: { name: string; schema: string }) {
    const source = computeOf(name).schemas?.[schema];
    if (!source) throw new Error(`compute.ts of "${name}" exports no schema called "${schema}".`);
    return { schema: z.toJSONSchema(source, { io: 'input', target: 'draft-7', unrepresentable: 'any' }) };
  },
};

export type Tasks = typeof tasks;
export type WorkerMessage = { reply: object } | { running: string | null };

export interface Request {
  task: keyof Tasks;
  input: unknown;
  /** Regular expressions that ran out of time in an earlier attempt at this request. */
  slowPatterns: string[];
}

/** As JSON, so that a view gets exactly what it would get from the static page. */
function post(message: WorkerMessage): void {
  postMessage(JSON.stringify(message));
}

addEventListener('message', ({ data: { task, input, slowPatterns } }: MessageEvent<Request>) => {
  setRegexGuard((pattern, run) => {
    if (slowPatterns.includes(pattern)) return undefined;
    post({ running: pattern });
    const results = run();
    post({ running: null });
    return results;
  });
  try {
    post({ reply: tasks[task](input as never) });
  } catch (error) {
    post({ reply: failureOf(error) });
  }
});
