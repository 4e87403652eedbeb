import type { Step } from '../base/index.ts';
import { MISSING_FILE } from '../catalog/index.ts';
import { behaviourOf } from '../versions/index.ts';
import { CONTRACTS } from './contracts.ts';
import type { HookRun } from './effects.ts';
import type { HookJson } from './output-schema.ts';

/** A hook's attempt to stop what its event announced, and the text that it gave with it. */
export interface Objection {
  cause: string;
  source: string;
  text?: string;
  step: Step;
}

/** The JSON that takes effect. */
export function jsonOf({ event, read, version }: HookRun): HookJson {
  if (read.as === 'json') return read.json;
  if (read.as !== 'misnamed') return {};
  if (CONTRACTS[event].detached) return { ...read.json, hookSpecificOutput: undefined };
  // A block that survives the wrong name takes `continue` with it.
  const { decision, continue: goesOn, stopReason } = read.json;
  return decision === 'block' && behaviourOf(version).wrongEventNameKeepsBlock
    ? { continue: goesOn, stopReason }
    : {};
}

function blockDecision(reason: string | undefined): Objection {
  const step: Step = {
    text: '`"decision": "block"` objects, with `reason` as the message.',
    claim: 'hook-json-block',
  };
  return { cause: '`"decision": "block"`', source: 'reason', text: reason, step };
}

function exitTwo(stderr?: string): Objection {
  const step: Step = {
    text: 'Exit code 2 objects, with stderr as the message.',
    claim: 'hook-exit-2-blocks',
  };
  return { cause: 'exit code 2', source: 'stderr', text: stderr, step };
}

function refusal(
  { event, version }: HookRun,
  { reason, hookSpecificOutput }: HookJson,
): Objection | undefined {
  const { permissionDecision = 'allow', permissionDecisionReason } = hookSpecificOutput ?? {};
  // Only a tool call can be put to the user or deferred. Elsewhere, anything but `allow` refuses.
  if (event === 'PreToolUse' ? permissionDecision !== 'deny' : permissionDecision === 'allow')
    return undefined;
  const cause = `\`"permissionDecision": "${permissionDecision}"\``;
  const step: Step = { text: `${cause} objects.`, claim: CONTRACTS[event].claim };
  return !permissionDecisionReason && behaviourOf(version).denyFallsBackToReason
    ? { cause, source: 'reason', text: reason, step }
    : { cause, source: 'permissionDecisionReason', text: permissionDecisionReason, step };
}

/** Claude Code gives up on output that names another event, and only part of an objection survives that. */
function survivingObjection({ event, version, exitCode }: HookRun, json: HookJson): Objection | undefined {
  const { wrongEventNameKeepsBlock, wrongEventNameFailsClosed } = behaviourOf(version);
  if (wrongEventNameKeepsBlock && json.decision === 'block') return blockDecision(json.reason);
  return wrongEventNameFailsClosed && exitCode === 2 && CONTRACTS[event].failsClosed ? exitTwo() : undefined;
}

/** A block on these events makes the work go on, so a failure never counts as one. */
const IGNORES_ON_FAILURE = ['Stop', 'SubagentStop', 'TaskCompleted', 'TeammateIdle'];

/** On those events, an exit 2 that reads like an interpreter's for a missing script counts as a failure. */
export const seemsMissingScript = ({ event, exitCode, stdout, stderr }: HookRun) =>
  IGNORES_ON_FAILURE.includes(event) && exitCode === 2 && !stdout.trim() && MISSING_FILE.test(stderr);

/** The hook's own text in the report of its failure: JSON that was rejected, and the stderr of a failing exit. */
export function reportOf({ read, exitCode, stdout, stderr }: HookRun): Pick<Objection, 'source' | 'text'> {
  const isQuoted = read.as === 'invalid' || read.as === 'misnamed';
  if (exitCode === 0 || read.as === 'misnamed') return { source: 'stdout', text: isQuoted ? stdout : '' };
  return isQuoted
    ? { source: 'stdout and stderr', text: `${stdout.trim()}\n${stderr}` }
    : { source: 'stderr', text: stderr };
}

/** What `"onFailure": "block"` makes of a hook that did not end cleanly. */
export function failureOf(run: HookRun): Objection | undefined {
  const { event, version, onFailure, timedOut, exitCode, read } = run;
  if (onFailure !== 'block' || !behaviourOf(version).knowsOnFailure || IGNORES_ON_FAILURE.includes(event))
    return undefined;
  const isUnreadable = ['malformed', 'invalid', 'misnamed'].includes(read.as);
  if (read.as === 'background' || exitCode === 2 || (exitCode === 0 && !isUnreadable)) return undefined;
  const failure = timedOut
    ? 'a timeout'
    : exitCode === 0
      ? 'output that cannot be used'
      : `exit code ${exitCode}`;
  const step: Step = {
    text: `With \`"onFailure": "block"\`, ${failure} counts as an objection.`,
    claim: 'hook-on-failure-block',
  };
  return { cause: `${failure} with \`"onFailure": "block"\``, ...reportOf(run), step };
}

export function objectionOf(run: HookRun): Objection | undefined {
  return statedObjection(run) ?? failureOf(run);
}

export function statedObjection(run: HookRun): Objection | undefined {
  const { event, read, exitCode, stderr, version } = run;
  if (read.as === 'background' || seemsMissingScript(run)) return undefined;
  if (read.as === 'misnamed' && !CONTRACTS[event].detached) return survivingObjection(run, read.json);
  const json = jsonOf(run);
  const refused = refusal(run, json);
  if (refused) return refused;
  if (json.decision !== 'block') return exitCode === 2 ? exitTwo(stderr) : undefined;
  const specific = json.hookSpecificOutput;
  const losesReason =
    event === 'PreToolUse' &&
    specific &&
    !specific.permissionDecision &&
    !behaviourOf(version).denyFallsBackToReason;
  return losesReason
    ? { ...blockDecision(specific.permissionDecisionReason), source: 'permissionDecisionReason' }
    : blockDecision(json.reason);
}
