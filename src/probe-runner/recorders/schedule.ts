import { inBatches, type Question, type Recorded } from '../recorder.ts';
import type { Cli } from '../sandbox.ts';
import type { CallRecord, Transcript } from '../transcript.ts';

type ScheduleQuestion = Question & {
  cron: string;
  recurring?: boolean;
  timeZone?: string;
  taskId?: string;
  createdAt?: string;
  lastFiredAt?: string;
};

/** A session holds 50 tasks, and a question takes up to two. */
const QUESTIONS_PER_RUN = 24;
/** Gives the log a line to wait for when every other expression is rejected. */
const CONTROL = { cron: '0 0 29 2 *', prompt: 'control' };

function savedTask({ taskId, cron, recurring = true, createdAt, lastFiredAt }: ScheduleQuestion): object[] {
  if (!createdAt) return [];
  const times = { createdAt: Date.parse(createdAt), lastFiredAt: lastFiredAt && Date.parse(lastFiredAt) };
  return [{ id: taskId, cron, prompt: 'saved', recurring, ...times }];
}

function loggedFire({ debug }: Transcript, id: string | undefined): string | undefined {
  return new RegExp(`scheduled ${id} for (\\S+Z)`).exec(debug)?.[1];
}

/** The id that `CronCreate` chose, and the time that the CLI stamped on its result. */
function creationOf({ events }: Transcript, call: CallRecord): { taskId?: string; createdAt: unknown } {
  const result = events.find((event) => event.type === 'user' && JSON.stringify(event).includes(call.id));
  return { taskId: /\b[0-9a-f]{8}\b/.exec(call.result ?? '')?.[0], createdAt: result?.timestamp };
}

function observe(question: ScheduleQuestion, call: CallRecord | undefined, transcript: Transcript): Recorded {
  if (call?.result === undefined) return { skipped: 'CronCreate gave no result' };
  if (call.isError) return { observed: { valid: false } };
  const learned = question.createdAt ? undefined : creationOf(transcript, call);
  const firstFire = loggedFire(transcript, (learned ?? question).taskId);
  return firstFire ? { observed: { valid: true, firstFire }, learned } : { skipped: 'no fire was logged' };
}

/**
 * Every expression goes to `CronCreate`, which accepts or rejects it, and the debug log gives the first fire.
 * The tool picks its own id and time, so a question that names them is also planted in the saved task file.
 */
export function record(questions: ScheduleQuestion[], cli: Cli): Promise<Recorded[]> {
  const key = (question: ScheduleQuestion) => question.timeZone;
  return inBatches(questions, { key, size: QUESTIONS_PER_RUN }, async (batch) => {
    const inputs = batch.map(({ cron, recurring }) => ({ cron, recurring, prompt: 'created' }));
    const calls = [...inputs, CONTROL].map((input) => ({ tool: 'CronCreate', input }));
    const transcript = await cli.run({
      env: { TZ: batch[0].timeZone ?? 'UTC' },
      files: { '.claude/scheduled_tasks.json': { json: { tasks: batch.flatMap(savedTask) } } },
      steps: [
        { say: 'Go.', replies: [{ calls }] },
        { waitFor: '] scheduled ', in: 'debug' },
        { sleepMs: 2000 },
      ],
      debug: true,
      keepRequests: false,
    });
    return batch.map((question, index) => observe(question, transcript.calls[index], transcript));
  });
}
