import type { Surface } from '#src/claims/surfaces.ts';
import { TRIGGERS } from '../hooks/triggers.ts';
import { Random } from '../random.ts';
import type { Question } from '../recorder.ts';

type Json = Record<string, unknown>;

/** Events that readers use most come up most. Those that only observe need a run of their own for each question. */
const WEIGHTS: Record<string, number> = {
  ...{
    PreToolUse: 60,
    PostToolUse: 24,
    UserPromptSubmit: 24,
    Stop: 24,
    SessionStart: 24,
    PermissionRequest: 14,
  },
  ...{ PostToolUseFailure: 10, SubagentStop: 8, PostToolBatch: 6, UserPromptExpansion: 6, SubagentStart: 5 },
  ...{
    PreCompact: 5,
    PostCompact: 3,
    TaskCreated: 4,
    TaskCompleted: 4,
    Elicitation: 4,
    ElicitationResult: 4,
  },
  ...{ PreSkillShellCommand: 4, MessageDisplay: 2, PreModelSwitch: 2, PostModelSwitch: 2, WorktreeCreate: 2 },
};
const EVENTS = Object.keys(TRIGGERS).map((event) => [WEIGHTS[event] ?? 1, event] as const);

/** The events whose triggers need no app. */
const IN_TERMINAL =
  /^(SessionStart|UserPrompt|PreTool|PermissionRequest|PostTool|Stop$|Subagent|Task|P\w+Compact)/;

function text(random: Random, marker: string): string {
  if (random.chance(0.9)) return random.pick([marker, `Not allowed: ${marker}`, `${marker}\nSecond line`]);
  const length = random.pick([9_999, 10_000, 10_001, 15_000]);
  return `${`${marker} `.padEnd(length - ' MK_TAIL'.length, random.pick(['x', 'a line\n']))} MK_TAIL`;
}

function ownFields(random: Random, event: string): Json {
  const context = { additionalContext: text(random, 'MK_CONTEXT') };
  const permission = {
    permissionDecision: random.pick([
      'deny',
      'deny',
      'deny',
      'allow',
      'allow',
      'ask',
      'defer',
      'block',
      'Deny',
    ]),
    ...(random.chance(0.8) && { permissionDecisionReason: text(random, 'MK_WHY') }),
  };
  const updatedInput = { command: 'npm run lint' };
  const elicitation = ['accept', 'decline', 'cancel', 'deny'].map((action) => ({ action }));
  const denial = { behavior: 'deny', message: 'MK_WHY' };
  const answers = [{ behavior: 'allow' }, { behavior: 'allow', updatedInput }, denial, { behavior: 'deny' }];
  const output = { stdout: 'MK_OUTPUT', stderr: '', interrupted: false };
  const options: Record<string, Json[]> = {
    PreToolUse: [
      permission,
      permission,
      { ...permission, ...context },
      { ...permission, updatedInput },
      { updatedInput },
      context,
    ],
    PreSkillShellCommand: [permission, permission, { updatedInput }],
    PreModelSwitch: [permission],
    PermissionRequest: [...answers, { ...denial, interrupt: true }, { behavior: 'ask' }, 'allow'].map(
      (decision) => ({ decision }),
    ),
    PermissionDenied: [{ retry: true }],
    PostToolUse: [context, context, { updatedToolOutput: output }, { updatedToolOutput: 'MK_OUTPUT' }],
    SessionStart: [
      context,
      context,
      context,
      { ...context, sessionTitle: 'Title' },
      { reloadSkills: 'yes', ...context },
    ],
    MessageDisplay: [{ displayContent: 'MK_SHOWN' }],
    Elicitation: elicitation,
    ElicitationResult: elicitation,
  };
  return random.pick(
    random.chance(0.9)
      ? (options[event] ?? [context])
      : [permission, context, { decision: 'block', reason: 'MK_REASON' }],
  );
}

function specificPart(random: Random, event: string): Json {
  const fields = ownFields(random, event);
  const otherName = random.pick(['PreToolUse', 'PostToolUse', 'Notification', 'Stop', event.toLowerCase()]);
  return random.weighted<Json>([
    [15, { hookSpecificOutput: { hookEventName: event, ...fields } }],
    [2, { hookSpecificOutput: fields }],
    [2, { hookSpecificOutput: { hookEventName: otherName, ...fields } }],
    [1, fields],
  ]);
}

function json(random: Random, event: string): Json {
  const decision = random.weighted([
    [8, 'block'],
    [2, 'approve'],
    [1, 'deny'],
    [1, 'allow'],
  ]);
  const oddity = random.pick([
    { continue: 'false' },
    { continue: true },
    { suppressOutput: true },
    { systemMessage: null },
    { note: 'MK_NOTE' },
    { reason: 7 },
  ]);
  return {
    ...(random.chance(0.14) && { continue: false, stopReason: 'MK_STOP' }),
    ...(random.chance(0.35) && {
      decision,
      ...(random.chance(0.9) && { reason: text(random, 'MK_REASON') }),
    }),
    ...(random.chance(0.15) && { systemMessage: 'MK_SYSTEM' }),
    ...(random.chance(0.1) && oddity),
    ...(random.chance(0.65) && specificPart(random, event)),
  };
}

function stdout(random: Random, event: string): string {
  const object = json(random, event);
  const line = JSON.stringify(object);
  // The directory that the trigger provides. Whether any other exists is not part of the question.
  if (event === 'WorktreeCreate')
    return random.pick(['/srv/tree\n', 'MK_PLAIN\n/srv/tree', '', '{"decision":"block"}']);
  return random.weighted([
    [40, `${line}\n`],
    [14, JSON.stringify(object, null, 2)],
    [10, ''],
    [12, `${text(random, 'MK_PLAIN')}\n`],
    [4, `MK_PLAIN\n${line}`],
    [2, `${line}\nMK_PLAIN`],
    [2, `${line}\n${JSON.stringify(json(random, event))}`],
    [2, `\uFEFF${line}\r\n`],
    [2, `\n  ${line}\n\n`],
    [2, line.slice(0, -1)],
    [2, line.replace(/}$/, ',}')],
    [1, line.replaceAll('"', "'")],
    [1, `[${line}]`],
  ]);
}

/** A text that is longer than the screen scrolls off it, so the terminal gets short ones. */
const onScreen = (output: string) => output.replaceAll(/(.{1,40}?)\1{20,}/gs, '$1');

export function generate(seed: number, count: number, surface: Surface): Question[] {
  if (surface === 'headless')
    throw new Error(
      'With nobody to ask, a call that goes on to a prompt looks blocked. Use `--surface app`.',
    );
  const random = new Random(seed);
  return Array.from({ length: count }, () => {
    const event = random.weighted(
      EVENTS.filter(([, name]) => surface !== 'terminal' || IN_TERMINAL.test(name)),
    );
    const question = {
      kind: 'hook-output',
      event,
      exitCode: random.weighted([
        [12, 0],
        [3, 1],
        [6, 2],
        [1, random.pick([3, 126, 127, 255])],
      ]),
      ...(random.chance(0.2) && { onFailure: 'block' }),
      ...(surface !== 'terminal' &&
        /^(PreToolUse|Stop|UserPromptSubmit)$/.test(event) &&
        random.chance(0.04) && { async: true }),
      stdout: stdout(random, event),
      stderr: random.chance(0.75) ? `${text(random, 'MK_STDERR')}\n` : '',
    };
    return surface === 'terminal'
      ? { ...question, stdout: onScreen(question.stdout), stderr: onScreen(question.stderr) }
      : question;
  });
}
