import { inBatches, type Recorded } from '../recorder.ts';
import type { Cli } from '../sandbox.ts';
import { decisionOf, REFUSAL, type CallRecord, type Transcript } from '../transcript.ts';
import {
  fileOf,
  isConfiguration,
  SANDBOXED,
  scenarioFor,
  surfaceOf,
  type PermissionQuestion,
} from './permission-scenario.ts';

const CALLS_PER_RUN = 100;
const REFUSED = /\bdenied\b|hook error|blocked by|deny rule/i;

/** The stand-in never gives the classifier a verdict, so a call that reaches it is refused on that ground. */
function reachedClassifier(call: CallRecord, { events, screens }: Transcript): boolean {
  // The terminal stops at a dialog instead.
  if (call.result === undefined && screens.at(-1)?.text.includes("Auto mode can't check")) return true;
  const refusal = events.find(
    (event) => event.subtype === 'permission_denied' && event.tool_use_id === call.id,
  );
  const reason = call.prompt ?? refusal;
  return reason?.decision_reason_type === 'classifier';
}

function isBuiltInPrompt({ prompt }: CallRecord): boolean {
  return (
    prompt !== undefined && !['rule', 'hook', 'classifier'].includes(String(prompt.decision_reason_type))
  );
}

function observe(question: PermissionQuestion, call: CallRecord, transcript: Transcript): Recorded {
  if (reachedClassifier(call, transcript)) return { observed: { decision: 'classifier' } };
  // The Agent tool applies its own deny rules, and reports them as an ordinary failure.
  const isDeniedAgent =
    call.tool === 'Agent' && call.isError && /denied by permission rule/.test(call.result ?? '');
  // With nobody to ask, a prompt becomes a refusal that says so.
  const wouldPrompt = surfaceOf(question) === 'headless' && call.denied && !REFUSED.test(call.result ?? '');
  // An app is asked while a `PermissionRequest` hook runs, and the question is withdrawn if the hook answers first.
  const isWithdrawn =
    question.permissionRequestResults && call.result !== undefined && !call.result.includes(REFUSAL);
  const decision = isDeniedAgent
    ? 'deny'
    : wouldPrompt
      ? 'ask'
      : decisionOf(isWithdrawn ? { ...call, prompt: undefined } : call);
  if (
    decision === 'allow' &&
    call.tool === 'Bash' &&
    JSON.stringify(question.settings ?? '').includes('enableWeakerNestedSandbox')
  )
    return { observed: { decision, sandboxed: call.result?.includes(SANDBOXED) } };
  return decision === 'error' ? { skipped: `${call.result}` } : { observed: { decision } };
}

function stopsAtClassifier(question: PermissionQuestion): boolean {
  const session = JSON.stringify([question.mode, question.settings]);
  return (
    surfaceOf(question) === 'terminal' &&
    /"(auto|plan|disableBypassPermissionsMode)\\?"/.test(session) &&
    !session.includes('disableAutoMode')
  );
}

export function record(questions: PermissionQuestion[], cli: Cli): Promise<Recorded[]> {
  const uses = new Map<string, number>();
  /** Calls share a run unless they name the same file, or could rewrite the session's configuration. */
  function key({ call, ...session }: PermissionQuestion): unknown {
    const file = fileOf(call);
    if (stopsAtClassifier({ ...session, call })) return [session, call];
    if (file === undefined) return [session, 0];
    if (isConfiguration(file) && call.tool !== 'Read') return [session, call];
    const use = JSON.stringify([session, file]);
    uses.set(use, (uses.get(use) ?? -1) + 1);
    return [session, uses.get(use)];
  }
  return inBatches(questions, { key, size: CALLS_PER_RUN }, async (batch) => {
    const calls = batch.map(({ call }) => call);
    const transcript = await cli.run(scenarioFor(batch[0], calls));
    const main = transcript.calls.filter(({ thread }) => thread === 'main');
    const start = main.findIndex(({ input }) => String(input.command).includes('MK_SET_UP'));
    const [setUp, ...made] = main.slice(start);
    if (batch[0].cwd && setUp && decisionOf(setUp) !== 'allow') {
      return batch.map(() => ({ skipped: 'the session was not allowed to change directory' }));
    }
    // After a few refusals by the classifier, a session prompts instead, so such a prompt is tried again alone.
    const firstRefusal = made.findIndex((call) => reachedClassifier(call, transcript));
    return Promise.all(
      made.map(async (call, index) => {
        const question = batch[index];
        const isInDoubt = firstRefusal >= 0 && index > firstRefusal && isBuiltInPrompt(call);
        const [alone] = isInDoubt && question ? await record([question], cli) : [];
        return alone ?? observe(batch[0], call, transcript);
      }),
    );
  });
}
