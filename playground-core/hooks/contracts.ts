import type { ClaimId } from '../base/index.ts';
import type { HookEvent } from '../catalog/index.ts';

export type Outcome = 'proceeds' | 'allows' | 'asks' | 'blocks' | 'halts';
export type Audience = 'model' | 'user';

/** What an event does with its hook's output. Whatever is not named here is discarded. */
export interface Contract {
  claim: ClaimId;
  /** What goes on when the hook has no say. It completes a sentence. */
  otherwise: string;
  /** What exit code 2 or `"decision": "block"` does, and who gets the message. */
  objection?: { outcome: Outcome; effect: string; to: Audience[] };
  /** What `"continue": false` does. */
  halt?: { outcome: Outcome; effect: string };
  /** What reaches the model: `additionalContext`, or that and plain stdout. */
  context?: 'json' | 'json-or-text';
  /** Who gets `systemMessage` and notices of failure. */
  notices?: Audience[];
  /** A notice of failure has the hook's whole text, not just a first line. */
  reportsInFull?: true;
  /** An objection is still shown to the user when `"continue": false` outranks it. */
  showsOverruled?: true;
  /** The event runs its hooks beside the conversation and never checks `hookEventName`. */
  detached?: true;
  /** An error in handling the output of a hook that exits 2 does not lift the block. */
  failsClosed?: true;
}

const MODEL: Audience[] = ['model'];
const USER: Audience[] = ['user'];
export const BOTH: Audience[] = ['model', 'user'];

const halt = { outcome: 'halts', effect: 'the turn ends' } as const;
const blocks = (effect: string, to: Audience[]) => ({ outcome: 'blocks', effect, to }) as const;
const only = (effect: string, to: Audience[]) => ({ outcome: 'proceeds', effect, to }) as const;
const observer = (otherwise: string) => ({ otherwise, detached: true }) as const;

export const CONTRACTS: Record<HookEvent, Contract> = {
  Setup: { claim: 'hook-event-setup', otherwise: 'the session starts', notices: USER },
  SessionStart: {
    claim: 'hook-event-session-start',
    otherwise: 'the session starts',
    context: 'json-or-text',
    notices: USER,
  },
  InstructionsLoaded: { claim: 'hook-event-instructions-loaded', ...observer('the file is loaded') },
  UserPromptSubmit: {
    claim: 'hook-event-user-prompt-submit',
    otherwise: 'the prompt goes to the model',
    objection: blocks('the prompt is dropped', USER),
    halt,
    context: 'json-or-text',
    notices: USER,
  },
  UserPromptExpansion: {
    claim: 'hook-event-user-prompt-expansion',
    otherwise: 'the command is expanded',
    objection: blocks('the command is dropped', USER),
    halt,
    context: 'json-or-text',
    notices: USER,
  },
  PreSkillShellCommand: {
    claim: 'hook-event-pre-skill-shell-command',
    otherwise: 'the command runs',
    objection: blocks('the command does not run', BOTH),
    halt,
    notices: USER,
    failsClosed: true,
  },
  PreToolUse: {
    claim: 'hook-event-pre-tool-use',
    otherwise: 'the call goes on to the permission rules',
    objection: blocks('the call is refused', BOTH),
    showsOverruled: true,
    halt,
    context: 'json',
    notices: USER,
    failsClosed: true,
  },
  PermissionRequest: { claim: 'hook-event-permission-request', otherwise: 'the prompt is shown' },
  PermissionDenied: { claim: 'hook-event-permission-denied', otherwise: 'the refusal stands' },
  PostToolUse: {
    claim: 'hook-event-post-tool-use',
    otherwise: 'the model gets the tool’s result',
    objection: only('the tool has already run, so the message only joins its result', BOTH),
    halt,
    context: 'json',
    notices: USER,
  },
  PostToolUseFailure: {
    claim: 'hook-event-post-tool-use-failure',
    otherwise: 'the model gets the tool’s error',
    objection: only('the tool has already failed, so the message only joins its error', BOTH),
    context: 'json',
    notices: USER,
  },
  PostToolBatch: {
    claim: 'hook-event-post-tool-batch',
    otherwise: 'the model gets the results',
    objection: { ...halt, to: USER },
    halt,
    context: 'json',
    notices: USER,
  },
  MessageDisplay: { claim: 'hook-event-message-display', otherwise: 'the text is displayed' },
  Notification: { claim: 'hook-event-notification', ...observer('the notification is sent') },
  Stop: {
    claim: 'hook-event-stop',
    otherwise: 'the turn ends as usual',
    objection: blocks('the model has to carry on', BOTH),
    showsOverruled: true,
    reportsInFull: true,
    halt,
    context: 'json',
    notices: USER,
  },
  StopFailure: { claim: 'hook-event-stop-failure', ...observer('the turn ends with its error') },
  Interrupt: { claim: 'hook-event-interrupt', ...observer('the turn stays interrupted') },
  SubagentStart: { claim: 'hook-event-subagent-start', otherwise: 'the subagent starts', context: 'json' },
  SubagentStop: {
    claim: 'hook-event-subagent-stop',
    otherwise: 'the subagent finishes',
    objection: blocks('the subagent has to carry on', MODEL),
    halt: { outcome: 'proceeds', effect: 'the subagent finishes' },
    context: 'json',
  },
  TeammateIdle: {
    claim: 'hook-event-teammate-idle',
    otherwise: 'the teammate goes idle',
    objection: blocks('the teammate has to carry on', MODEL),
    halt: { outcome: 'halts', effect: 'the teammate stops' },
  },
  TaskCreated: {
    claim: 'hook-event-task-created',
    otherwise: 'the task is created',
    objection: blocks('the task is not created', BOTH),
  },
  TaskCompleted: {
    claim: 'hook-event-task-completed',
    otherwise: 'the task is marked as completed',
    objection: blocks('the task stays open', MODEL),
  },
  PreCompact: {
    claim: 'hook-event-pre-compact',
    ...observer('the conversation is compacted'),
    objection: blocks('the conversation is not compacted', BOTH),
  },
  PostCompact: { claim: 'hook-event-post-compact', ...observer('the session goes on from the summary') },
  PreModelSwitch: {
    claim: 'hook-event-pre-model-switch',
    otherwise: 'the model is changed',
    objection: blocks('the model is not changed', BOTH),
    notices: BOTH,
    reportsInFull: true,
    failsClosed: true,
  },
  PostModelSwitch: {
    claim: 'hook-event-post-model-switch',
    otherwise: 'the new model takes over',
    context: 'json-or-text',
    notices: USER,
  },
  Elicitation: {
    claim: 'hook-event-elicitation',
    ...observer('the user is asked'),
    objection: blocks('the server’s request is declined', []),
  },
  ElicitationResult: {
    claim: 'hook-event-elicitation-result',
    ...observer('the answer goes to the server'),
    objection: blocks('the server is told that the user declined', []),
  },
  ConfigChange: {
    claim: 'hook-event-config-change',
    ...observer('the change takes effect'),
    objection: blocks('the session keeps its old settings', []),
  },
  CwdChanged: { claim: 'hook-event-cwd-changed', ...observer('the directory stays changed') },
  DirectoryAdded: { claim: 'hook-event-directory-added', ...observer('the directory stays added') },
  FileChanged: { claim: 'hook-event-file-changed', ...observer('the session goes on') },
  WorktreeCreate: {
    claim: 'hook-event-worktree-create',
    ...observer('the session moves to the directory on the last line of stdout'),
    objection: blocks('no worktree is created', BOTH),
  },
  WorktreeRemove: { claim: 'hook-event-worktree-remove', ...observer('the session leaves the worktree') },
  SessionEnd: { claim: 'hook-event-session-end', ...observer('the session ends') },
};
