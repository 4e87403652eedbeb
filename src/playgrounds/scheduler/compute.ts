import { isLoopCommand } from '#core/view';
import type { Keep } from '../frame/share/outline/minimise.ts';
import { answered, type QuestionOutline } from '../frame/share/outline/outline.ts';
import type { ScheduleAnswer, ScheduleQuestion } from './types.ts';

type Task = Pick<ScheduleQuestion, 'cron' | 'when' | 'recurring' | 'taskId'>;

/** Of a `/loop` command, only the words of its interval are needed. */
function taskFor({ cron, when, recurring, taskId }: Task, index: number, keep: Keep): Task {
  const isNeeded = (_: string, at: number) => at === 0 || keep(`task ${index} word ${at}`);
  const shortened = when && isLoopCommand(when) ? when.trim().split(/\s+/).filter(isNeeded).join(' ') : when;
  return { cron, when: shortened, recurring, taskId };
}

export function outline(question: ScheduleQuestion): QuestionOutline<ScheduleQuestion> {
  const { kind, version, timeZone, createdAt, lastFiredAt, busy, view, otherTasks } = question;
  const build = (keep: Keep) => ({
    ...{ kind, version, timeZone, createdAt, lastFiredAt, busy, view },
    ...taskFor(question, -1, keep),
    otherTasks: otherTasks?.map((task, index) => taskFor(task, index, keep)),
  });
  return {
    build,
    gist: (asked) =>
      answered(asked, ({ summary, trace, timeline, diagnostics }: ScheduleAnswer) => [
        [summary, trace, timeline?.lanes.map(({ cron }) => cron)],
        diagnostics.map(({ message }) => message),
      ]),
    leftOut: (keep) =>
      JSON.stringify(build(keep)) === JSON.stringify(build(() => true)) ? [] : ['the prompt of `/loop`'],
  };
}
