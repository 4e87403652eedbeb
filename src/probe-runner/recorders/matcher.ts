import path from 'node:path';
import { TRIGGERS, type ToolCall } from '../hooks/triggers.ts';
import { inBatches, type Question, type Recorded } from '../recorder.ts';
import type { Cli } from '../sandbox.ts';

type MatcherQuestion = Question & {
  event: string;
  matcher?: string;
  if?: string;
  call?: ToolCall;
  value?: string;
};

/** Each question is one hook in a shared run. A hook with no matcher shows that the event happened at all. */
async function recordOccurrence(
  batch: [MatcherQuestion, ...MatcherQuestion[]],
  cli: Cli,
): Promise<Recorded[]> {
  const { event, call, value } = batch[0];
  const trigger = TRIGGERS[event]?.({ call, value });
  if (!trigger) return batch.map(() => ({ skipped: `nothing triggers ${event}` }));
  const { hooks } = await cli.run({
    ...trigger,
    hooks: [
      ...(trigger.hooks ?? []),
      // Blocking a PreToolUse call saves running it.
      { event, name: 'control', exitCode: event === 'PreToolUse' ? 2 : 0 },
      ...batch.map((question, index) => ({
        event,
        name: String(index),
        matcher: question.matcher,
        handler: { if: question.if },
      })),
    ],
  });
  // An event can fire for several values in one run, such as `startup` and then `resume`.
  const isOccurrence = (input: Record<string, unknown>) =>
    value === undefined ||
    Object.values(input).some((field) => typeof field === 'string' && path.basename(field) === value);
  const fired = (name: string) => hooks[name]?.some(isOccurrence) ?? false;
  return batch.map((_, index) =>
    fired('control') ? { observed: { fires: fired(String(index)) } } : { skipped: `${event} did not fire` },
  );
}

export function record(questions: MatcherQuestion[], cli: Cli): Promise<Recorded[]> {
  return inBatches(questions, { key: ({ event, call, value }) => [event, call, value], size: 60 }, (batch) =>
    recordOccurrence(batch, cli),
  );
}
