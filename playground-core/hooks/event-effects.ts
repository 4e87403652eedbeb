import { isObject, type Caveat, type Step } from '../base/index.ts';
import type { HookEvent } from '../catalog/index.ts';
import { BOTH, CONTRACTS, type Outcome } from './contracts.ts';
import { CAP, capped, firstLine, message, type Effects, type HookRun, type Message } from './effects.ts';
import { failureOf, jsonOf, objectionOf, statedObjection } from './objection.ts';
import { standardEffects } from './standard-effects.ts';

/** Amends the standard effects with what is peculiar to one event. */
type Amendment = (run: HookRun, standard: Effects) => Partial<Effects>;

const specificOf = (run: HookRun) => jsonOf(run).hookSpecificOutput;
const because = (field: string, outcome: Outcome, effect: string) => ({
  cause: `of ${field}`,
  outcome,
  effect,
});
const plus = ({ messages }: Effects, more: Message[]) => ({ messages: [...messages, ...more] });

/** The screen has one line for a refusal's reason. Where a failure is the reason, Claude Code's own words fill it. */
const reasonOnOneLine = (run: HookRun, given: Message): Message[] => {
  const { source, text, to } = given;
  const shown = !statedObjection(run) ? '' : firstLine(text);
  if (!to.includes('user') || ['systemMessage', 'stopReason'].includes(source) || shown === text.trim())
    return [given];
  return [
    ...message(
      source,
      text,
      to.filter((audience) => audience !== 'user'),
    ),
    ...message(source, shown, ['user']),
  ];
};

const NOT_REFUSED: Caveat = {
  text: '`"continue": false` does not refuse the call. If the rules allow it, it runs before the turn ends.',
  claim: 'hook-continue-false-runs-the-call',
};

const preToolUse: Amendment = (run, standard) => {
  if (standard.outcome !== 'proceeds')
    return {
      messages: standard.messages.flatMap((one) => reasonOnOneLine(run, one)),
      caveats: objectionOf(run) ? [] : [NOT_REFUSED],
    };
  const { permissionDecision, permissionDecisionReason, updatedInput } = specificOf(run) ?? {};
  const text =
    '`updatedInput` replaces the tool’s whole input. If it is not valid for the tool, the call is refused.';
  const caveats: Caveat[] = updatedInput ? [{ text, claim: 'hook-updated-input' }] : [];
  const field = `\`"permissionDecision": "${permissionDecision}"\``;
  if (permissionDecision === 'defer') {
    if (!run.headless)
      return {
        cause: '`defer` counts only in a headless run',
        trace: [{ text: 'In the terminal `defer` is ignored.', claim: 'hook-defer-interactive' }],
      };
    const headless: Caveat = { text: 'This assumes a reply with one call.' };
    const messages = standard.messages.filter(({ to }) => !to.includes('model'));
    return { ...because(field, 'halts', 'the run pauses before the call'), messages, caveats: [headless] };
  }
  if (permissionDecision === 'ask') {
    const reason = message('permissionDecisionReason', permissionDecisionReason, ['user']);
    return { ...because(field, 'asks', 'the user is asked'), ...plus(standard, reason), caveats };
  }
  if (!permissionDecision && jsonOf(run).decision !== 'approve') return { caveats };
  const effect = 'the call skips the prompt, unless a deny or ask rule matches';
  return { ...because(permissionDecision ? field : '`"decision": "approve"`', 'allows', effect), caveats };
};

/** Where a message is passed on inside a sentence of Claude Code's, about 100 characters of the cap go to that. */
const quoted = (messages: Message[]) => ({
  messages: messages.flatMap(({ source, text, to }) => capped(source, text, to, CAP - 100)),
});

const preSkillShellCommand: Amendment = (run, { outcome, messages }) =>
  outcome === 'proceeds' && specificOf(run)?.updatedInput
    ? because('`updatedInput`', 'blocks', 'the command does not run')
    : quoted(messages);

/** The complaint about invalid JSON quotes it. Only events that report in the conversation pass that on. */
const complaintAbout = ({ read, exitCode, stdout }: HookRun) =>
  read.as === 'invalid' && exitCode !== 2 ? message('stdout', stdout, BOTH) : [];

const preModelSwitch: Amendment = (_, { messages }) => quoted(messages);

const permissionRequest: Amendment = (run) => {
  const decision = specificOf(run)?.decision;
  const failure = failureOf(run);
  if (failure && decision?.behavior !== 'deny') {
    const messages = message(failure.source, failure.text, ['model']);
    const trace: Step[] = [{ ...failure.step, claim: 'hook-on-failure-refuses-at-prompt' }];
    return { ...because(failure.cause, 'blocks', 'the call is refused'), messages, trace };
  }
  if (!decision) return {};
  if (decision.behavior === 'allow')
    return because('`"behavior": "allow"`', 'allows', 'the call runs with no prompt');
  if (decision.interrupt)
    return because('`"interrupt": true`', 'halts', 'the call is refused and the turn ends');
  const messages = message('message', decision.message, BOTH);
  return { ...because('`"behavior": "deny"`', 'blocks', 'the call is refused'), messages };
};

const postToolUse: Amendment = (run, standard) => {
  const { updatedToolOutput: output, updatedMCPToolOutput: mcpOutput } = specificOf(run) ?? {};
  if (standard.outcome === 'halts' || (output ?? mcpOutput) === undefined) return {};
  const text =
    'A new result must have the shape of the tool’s own, or it is ignored. This answer assumes a Bash call.';
  const isBashResult =
    isObject(output) && typeof output.stderr === 'string' && typeof output.interrupted === 'boolean';
  const replacement = isBashResult && typeof output.stdout === 'string' ? output.stdout : undefined;
  return {
    ...plus(standard, message('updatedToolOutput', replacement, ['model'])),
    caveats: [{ text, claim: 'hook-updated-tool-output' }],
  };
};

const contextContinues: Amendment = (run, standard) => {
  const isHalted = jsonOf(run).continue === false;
  if (isHalted || standard.outcome !== 'proceeds' || !specificOf(run)?.additionalContext) return {};
  return because('`additionalContext`', 'blocks', CONTRACTS[run.event].objection?.effect ?? standard.effect);
};

const sessionStart: Amendment = (run, standard) =>
  plus(standard, capped('initialUserMessage', specificOf(run)?.initialUserMessage, ['model']));

const messageDisplay: Amendment = (run, standard) =>
  plus(standard, message('displayContent', specificOf(run)?.displayContent, ['user']));

const elicitation: Amendment = (run, standard) => {
  const { action } = specificOf(run) ?? {};
  if (!action || run.exitCode !== 0 || standard.outcome === 'blocks') return {};
  const field = `\`"action": "${action}"\``;
  if (action !== 'accept') return because(field, 'blocks', 'the server gets no answer to its question');
  return because(
    field,
    run.event === 'Elicitation' ? 'allows' : 'proceeds',
    'the server gets the hook’s answer',
  );
};

/** `/compact` reports what its hooks printed, and that report stays in the conversation. */
const compaction: Amendment = (run, { outcome, messages }) => {
  const { exitCode, stdout, stderr, read } = run;
  const caveats = [{ text: 'This is for a manual `/compact`, whose report repeats the hook’s output.' }];
  if (outcome === 'blocks' && messages.length > 0) return { caveats };
  const complaint = complaintAbout(run);
  if (exitCode !== 0 || outcome === 'blocks')
    return { messages: [...complaint, ...message('stderr', stderr, BOTH)], caveats };
  const isDropped = read.as === 'malformed' && !stdout.includes('}\n{');
  return {
    messages: complaint.length > 0 || isDropped ? complaint : capped('stdout', stdout.trim(), BOTH),
    caveats,
  };
};

const worktreeCreate: Amendment = ({ exitCode, stdout, stderr }, { outcome, messages: reasons }) => {
  if (outcome === 'blocks' && reasons.length > 0) return {};
  const path = stdout.trim().split('\n').at(-1) ?? '';
  const failure = { outcome: 'blocks', effect: 'no worktree is created', trace: [] as [] } as const;
  if (outcome === 'blocks') return { messages: message('stderr', stderr, BOTH) };
  if (exitCode !== 0) {
    return { ...failure, cause: `of exit code ${exitCode}`, messages: message('stderr', stderr, BOTH) };
  }
  if (!path.includes('/') || path.endsWith('}')) {
    const messages = message('stdout', path, BOTH);
    return { ...failure, cause: 'the last line of stdout is not a path', messages };
  }
  const caveats = [{ text: 'This assumes that the hook has created that directory.' }];
  return {
    outcome: 'proceeds',
    effect: CONTRACTS.WorktreeCreate.otherwise,
    cause: 'the hook succeeded',
    caveats,
  };
};

const FAILED_REMOVAL: Caveat = {
  text: 'Claude is told that the worktree could not be removed.',
  claim: 'worktree-remove-failure-is-reported',
};

const worktreeRemove: Amendment = ({ exitCode }) => (exitCode === 0 ? {} : { caveats: [FAILED_REMOVAL] });

const AMENDMENTS: Partial<Record<HookEvent, Amendment>> = {
  SessionStart: sessionStart,
  PreSkillShellCommand: preSkillShellCommand,
  PreToolUse: preToolUse,
  PermissionRequest: permissionRequest,
  PostToolUse: postToolUse,
  MessageDisplay: messageDisplay,
  Stop: contextContinues,
  SubagentStop: contextContinues,
  PreModelSwitch: preModelSwitch,
  PreCompact: compaction,
  PostCompact: compaction,
  Elicitation: elicitation,
  ElicitationResult: elicitation,
  WorktreeCreate: worktreeCreate,
  WorktreeRemove: worktreeRemove,
};

export function effectsOf(run: HookRun): Effects {
  const standard = standardEffects(run);
  return { ...standard, ...AMENDMENTS[run.event]?.(run, standard) };
}
