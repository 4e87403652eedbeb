import { figure } from '../../base/index.ts';
import { CONTRACTS } from '../contracts.ts';
import { CAP, type HookRun, type OutputProblem } from '../effects.ts';
import { effectsOf } from '../event-effects.ts';
import { printed } from '../stdout.ts';
import { withSpecific } from './json.ts';
import { outputProblem } from './output-codes.ts';

type Check = (run: HookRun) => OutputProblem | undefined;

const isPlain = ({ read }: HookRun) => read.as === 'empty' || read.as === 'text';
const isDelivered = (run: HookRun, source: string) =>
  effectsOf(run).messages.some((one) => one.source === source);

/** JSON that takes a text to the model where the event allows it without changing the outcome, else to the user. */
function delivering(run: HookRun, text: string): { stdout: string } | undefined {
  const { context, notices } = CONTRACTS[run.event];
  const wouldContinue = run.event === 'Stop' || run.event === 'SubagentStop';
  if (context && !wouldContinue) return printed(withSpecific(run, {}, { additionalContext: text.trim() }));
  return notices && printed({ systemMessage: text.trim() });
}

const notStarted: Check = (run) => {
  if (![126, 127].includes(run.exitCode) || !isPlain(run)) return undefined;
  return outputProblem({
    field: ['exitCode'],
    code: 'output-not-started',
    message: `A shell exits ${run.exitCode} when it cannot find or run the script. Check its path and \`chmod +x\`: until then the hook guards nothing.`,
  });
};

const permissionRequestExit: Check = (run) => {
  if (run.event !== 'PermissionRequest' || run.exitCode === 0 || !isPlain(run)) return undefined;
  const decision = {
    behavior: 'deny',
    message: `${run.stderr.trim()}\n${run.stdout.trim()}`.trim() || undefined,
  };
  return outputProblem({
    field: ['exitCode'],
    code: 'output-exit-ignored',
    message: 'No exit code refuses a `PermissionRequest`. Only JSON does.',
    repair: () => ({ exitCode: 0, ...printed(withSpecific(run, {}, { decision })), stderr: '' }),
  });
};

const exitMeantToBlock: Check = (run) => {
  const { objection } = CONTRACTS[run.event];
  if ([0, 2].includes(run.exitCode) || !isPlain(run) || !objection || effectsOf(run).outcome !== 'proceeds')
    return undefined;
  return outputProblem({
    field: ['exitCode'],
    code: 'output-exit-not-two',
    message: `Exit code ${run.exitCode} only says that the hook itself failed. To ${objection.outcome === 'proceeds' ? 'tell the model' : 'block'}, exit 2.`,
    repair: () => ({ exitCode: 2 }),
  });
};

const reasonOnStdout: Check = ({ event, exitCode, read, stdout, stderr }) => {
  if (exitCode !== 2 || read.as !== 'text' || stderr.trim() || !CONTRACTS[event].objection?.to.length)
    return undefined;
  return outputProblem({
    code: 'output-reason-on-stdout',
    message: 'On exit 2 the message is taken from stderr, so this text is lost. Add `>&2`.',
    repair: () => ({ stdout: '', stderr: stdout }),
  });
};

const lostStdout: Check = (run) => {
  if (
    run.exitCode !== 0 ||
    run.read.as !== 'text' ||
    run.event === 'WorktreeCreate' ||
    isDelivered(run, 'stdout')
  )
    return undefined;
  return outputProblem({
    code: 'output-text-unseen',
    message: `Plain stdout from \`${run.event}\` reaches neither the model nor the user.`,
    repair: () => delivering(run, run.stdout),
  });
};

const lostStderr: Check = (run) => {
  if (run.exitCode !== 0 || run.read.as !== 'empty' || !run.stderr.trim()) return undefined;
  const repair = delivering(run, run.stderr);
  return outputProblem({
    field: ['stderr'],
    code: 'output-stderr-unseen',
    message: 'On exit 0, stderr goes to the debug log and nowhere else.',
    repair: () => repair && { ...repair, stderr: '' },
  });
};

const overCap: Check = (run) => {
  const cut = effectsOf(run).messages.find((one) => one.cutFrom);
  if (!cut?.cutFrom) return undefined;
  return outputProblem({
    code: 'output-over-cap',
    message: `\`${cut.source}\` has ${figure(cut.cutFrom)} characters, ${figure(cut.cutFrom - CAP)} over the cap of ${figure(CAP)}. Only the first ${figure(cut.text.length)} arrive, with the path of a file that holds the rest. Shorten it, or split it over several hooks.`,
  });
};

export const CHANNEL_CHECKS = [
  ...[notStarted, permissionRequestExit, exitMeantToBlock],
  ...[reasonOnStdout, lostStdout, lostStderr, overCap],
];
