import { REFUSAL, requestText, type CallRecord, type CliEvent, type ModelRequest } from '../transcript.ts';

/** What a run showed between arming a hook and the end of its trigger. */
export interface Episode {
  requests: ModelRequest[];
  calls: CallRecord[];
  events: CliEvent[];
}

const count = ({ requests }: Episode, thread: string) =>
  requests.filter((request) => request.thread === thread).length;
const lastResult = ({ calls }: Episode) => calls.at(-1)?.result ?? '';
const blocksIf = (blocked: boolean) => (blocked ? 'blocks' : 'proceeds');
const reachedModel = ({ requests }: Episode, text: string) =>
  requests.some((request) => requestText(request).includes(text));

/** A turn that runs its course has one request for each call and one for the closing text. */
const endedEarly = (episode: Episode) => count(episode, 'main') <= episode.calls.length;
const afterCall = (read: (episode: Episode) => string) => (episode: Episode) =>
  endedEarly(episode) ? 'halts' : read(episode);

/** The call of these episodes needs a prompt unless a hook decides. */
function permissionOutcome({ calls: [call] }: Episode): string {
  if (call?.prompt) return call.prompt.decision_reason_type === 'hook' ? 'asks' : 'proceeds';
  return call?.isError ? 'blocks' : 'allows';
}

function answerOutcome({ calls: [call] }: Episode): string {
  if (!call?.isError) return 'allows';
  return blocksIf(call.result !== REFUSAL);
}

function promptOutcome(episode: Episode): string {
  if (count(episode, 'main') > 0) return 'proceeds';
  return JSON.stringify(episode.events).includes('blocked by hook') ? 'blocks' : 'halts';
}

function stopOutcome(episode: Episode): string {
  if (episode.events.some((event) => event.terminal_reason === 'stop_hook_prevented')) return 'halts';
  return blocksIf(count(episode, 'main') > 1);
}

function elicitationOutcome(episode: Episode): string {
  if (!lastResult(episode).includes('"accept"')) return 'blocks';
  return JSON.stringify(episode.events).includes('"subtype":"elicitation"') ? 'proceeds' : 'allows';
}

/** How to tell the outcome of the events that can do more than end the turn. */
const OUTCOMES: Record<string, (episode: Episode) => string> = {
  UserPromptSubmit: promptOutcome,
  UserPromptExpansion: promptOutcome,
  PreSkillShellCommand: afterCall((episode) => blocksIf(!reachedModel(episode, 'rAN'))),
  PreToolUse: afterCall(permissionOutcome),
  PermissionRequest: afterCall(answerOutcome),
  Stop: stopOutcome,
  SubagentStart: (episode) => blocksIf(count(episode, 'subagent') === 0),
  SubagentStop: (episode) => blocksIf(count(episode, 'subagent') > 1),
  TaskCreated: afterCall((episode) => blocksIf(!lastResult(episode).startsWith('Task #'))),
  TaskCompleted: afterCall((episode) => blocksIf(!lastResult(episode).startsWith('Updated task'))),
  PreCompact: ({ events }) => blocksIf(!events.some((event) => event.subtype === 'compact_boundary')),
  PreModelSwitch: ({ requests }) => blocksIf(requests[0]?.model === requests.at(-1)?.model),
  Elicitation: afterCall(elicitationOutcome),
  ElicitationResult: afterCall(elicitationOutcome),
  ConfigChange: ({ calls }) => blocksIf(calls.some((call) => call.prompt)),
  WorktreeCreate: afterCall(({ calls }) => blocksIf(calls.some((call) => call.isError))),
};

export function outcomeOf(event: string, episode: Episode): string {
  return (OUTCOMES[event] ?? afterCall(() => 'proceeds'))(episode);
}

/** The outcomes that only the events of a headless run tell apart from another. */
const NEEDS_EVENTS = /^(PreToolUse proceeds|UserPrompt\w+ halts|Stop proceeds|PreCompact|Elicitation)/;

export function outcomeInTerminal(event: string, episode: Episode): string | undefined {
  const outcome = outcomeOf(event, episode);
  return NEEDS_EVENTS.test(`${event} ${outcome}`) ? undefined : outcome;
}
