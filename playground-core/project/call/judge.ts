// A call's whole path: its hooks, the rules and the mode, the hooks at the prompt, and the sandbox.
import { code, Links, type Call, type Draft, type JsonObject, type Step } from '../../base/index.ts';
import { missingInputOf, subjectOf } from '../../catalog/index.ts';
import {
  byHook,
  decide,
  isAskRule,
  settle,
  verdictName,
  type Asked,
  type Decision,
  type Dependency,
  type Finding,
  type HookPart,
  type Mode,
  type PermissionAnswer,
  type Policy,
} from '../../permissions/index.ts';
import type { SettingsFile } from '../../settings/index.ts';
import { hooksFor, type Hook } from './hooks.ts';

/** What a question says of a call's hooks. */
export interface Given extends Pick<Asked, 'hookDecision' | 'hookResults' | 'permissionRequestResults'> {
  mode?: Mode;
  skillHooks?: SettingsFile[];
}

const STRENGTH = ['nothing', 'allow', 'ask', 'deny'] as const;
type Says = (typeof STRENGTH)[number];

/** A long list of hooks that do not fire would bury the trace. */
const MOST_SKIPPED = 3;

const subjectFor = ({ report: { event, name } }: Hook) =>
  name ? `The \`${event}\` hook ${code(name)}` : `A \`${event}\` hook`;
const shown = (call: Call) => code(subjectOf(call) ?? JSON.stringify(call.input), 60);

function stepOf(hook: Hook): Step {
  const { answer } = hook;
  if (answer) return { ...answer.step, text: `${subjectFor(hook)} ${answer.step.text}.` };
  return {
    text: `${subjectFor(hook)} fires, and its result is not given.`,
    claim: 'hooks-merge-across-scopes',
  };
}

/** The strictest answer wins. So does the last new input, unless its hook is outranked by one that finished earlier. */
function combined(hooks: Hook[], stated: Says): { says: Says; input?: JsonObject } {
  let says = stated;
  let input: JsonObject | undefined;
  for (const { says: own, updatedInput } of hooks.flatMap(({ answer }) => answer ?? [])) {
    if (STRENGTH.indexOf(own) > STRENGTH.indexOf(says)) says = own;
    if (updatedInput && (own === says || own === 'nothing')) input = updatedInput;
  }
  return { says, input };
}

/** The first `PermissionRequest` hook to answer takes the person's place. */
function answerPrompt(policy: Policy, call: Call, prompt: Finding, hooks: Hook[], mode?: Mode): Finding {
  const first = hooks.find(({ answer }) => answer && answer.says !== 'nothing');
  if (!first?.answer || (prompt.decidedBy === 'hook' && policy.headless && !policy.hostApp)) return prompt;
  const { says, updatedInput } = first.answer;
  const claim = 'permission-request-hook-answers';
  if (says === 'deny') return byHook('deny', `${subjectFor(first)} refuses the prompt.`, claim);
  const rewritten = updatedInput && { ...call, input: updatedInput };
  const again = rewritten && !missingInputOf(rewritten) ? decide(policy, rewritten, { mode }) : undefined;
  if (again?.rule && (again.decision === 'deny' || isAskRule(again))) return { ...again, cause: 'rule' };
  return byHook('allow', `${subjectFor(first)} approves the prompt.`, claim);
}

type Answered = Draft<PermissionAnswer>;

/** The path of a call when its `PreToolUse` hooks have said this between them. */
function follow(
  policy: Policy,
  original: Call,
  { says, input }: ReturnType<typeof combined>,
  atPrompt: (call: Call) => Hook[],
  mode?: Mode,
  part: HookPart = {},
): Answered {
  const rewritten = input && says !== 'deny' ? { ...original, input } : undefined;
  const missing = rewritten && missingInputOf(rewritten);
  const call = rewritten && !missing ? rewritten : original;
  const text = missing
    ? `The new input lacks ${code(missing)}, so the call is refused.`
    : `From here on the call is ${shown(call)}.`;
  const answer = decide(policy, call, {
    ...part,
    mode,
    hookDecision: missing ? 'deny' : says === 'nothing' ? undefined : says,
    isRewritten: call !== original,
    hookSteps: [
      ...(part.hookSteps ?? []),
      ...(rewritten ? [{ text, claim: 'rules-meet-rewritten-call' as const }] : []),
    ],
    request(prompt) {
      const hooks = atPrompt(call);
      return { finding: answerPrompt(policy, call, prompt, hooks, mode), steps: hooks.map(stepOf) };
    },
  });
  return call === original ? answer : { ...answer, rewritten: call };
}

const supposing = (hook: Hook, says: Says): Hook => ({ ...hook, answer: { says, step: stepOf(hook) } });

function hookDependency(hook: Hook, could: Decision[]): Dependency {
  const { name, event } = hook.report;
  return {
    kind: 'hook',
    name: code(name),
    could,
    text: `${subjectFor(hook)} could make it ${could.map(verdictName).join(' or ')}.`,
    claim: event === 'PreToolUse' ? 'hook-event-pre-tool-use' : 'permission-request-hook-answers',
  };
}

const BEFORE_HOOKS: Step = {
  text: 'The call is refused for its path before any hook fires.',
  claim: 'denied-file-fires-no-hook',
};

function isRefusedBeforeHooks(policy: Policy, call: Call, mode?: Mode): boolean {
  if (!['Read', 'Edit', 'Write'].includes(call.tool)) return false;
  // A Read is compared with the rules as it is written first, and its links are followed after the hooks.
  const asWritten = call.tool === 'Read' ? { ...policy, links: new Links() } : policy;
  const { rule } = settle(asWritten, call, mode).finding;
  return rule?.list === 'deny' && rule.resolvedPath !== undefined;
}

/** Answers one call, and tries every answer of each hook whose result is unknown. */
export function judge(policy: Policy, call: Call, given: Given = {}): Answered {
  const { mode, hookDecision, hookResults, permissionRequestResults, skillHooks = [] } = given;
  const files = [...policy.files, ...skillHooks];
  const { hooks, skipped } = hooksFor(
    policy,
    files,
    'PreToolUse',
    call,
    hookResults,
    hookDecision ? true : undefined,
  );
  if (hooks.length > 0 && isRefusedBeforeHooks(policy, call, mode))
    return decide(policy, call, { mode, hookSteps: [BEFORE_HOOKS] });
  const prompted = new Map<string, Hook[]>();
  function atPrompt(asked: Call): Hook[] {
    const key = JSON.stringify(asked);
    const found =
      prompted.get(key) ??
      hooksFor(policy, files, 'PermissionRequest', asked, permissionRequestResults).hooks;
    prompted.set(key, found);
    return found;
  }
  const stated = hookDecision ?? 'nothing';
  const said = combined(hooks, stated);
  const hookSteps = [...skipped.slice(0, MOST_SKIPPED), ...hooks.map(stepOf)];
  const assumed = follow(policy, call, said, atPrompt, mode, { hookSteps });
  const atThisPrompt = [...prompted.values()].flat();
  const reports = [...hooks, ...atThisPrompt].map(({ report }) => report);
  if (reports.length === 0 || policy.launchFailure) return assumed;

  const others = (answers: Answered[]) =>
    [...new Set(answers.map(({ decision }) => decision))].filter((one) => one !== assumed.decision);
  const tried = new Map<string, Answered>();
  /** Hooks with unknown results are alike, so each answer is tried once for each event. */
  function ifItSays(hook: Hook, says: Says): Answered {
    const key = hook.report.event + says;
    const answer =
      tried.get(key) ??
      (hook.report.event === 'PreToolUse'
        ? follow(policy, call, combined([...hooks, supposing(hook, says)], stated), atPrompt, mode)
        : follow(policy, call, said, () => [supposing(hook, says)], mode));
    tried.set(key, answer);
    return answer;
  }
  const dependsOn = [...hooks, ...atThisPrompt].flatMap((hook) => {
    const options: Says[] = !hook.mayApprove
      ? ['deny']
      : hook.report.event === 'PreToolUse'
        ? ['allow', 'ask', 'deny']
        : ['allow', 'deny'];
    const could = hook.answer ? [] : others(options.map((says) => ifItSays(hook, says)));
    return could.length > 0 ? hookDependency(hook, could) : [];
  });
  const racing = hooks.length > 1 || atThisPrompt.length > 1;
  const could = racing
    ? others([
        follow(
          policy,
          call,
          combined(hooks.toReversed(), stated),
          (asked) => atPrompt(asked).toReversed(),
          mode,
        ),
      ])
    : [];
  if (could.length > 0) dependsOn.push({ ...ORDER, could });
  return {
    ...(dependsOn.length > 0
      ? follow(policy, call, said, atPrompt, mode, { hookSteps, dependsOn })
      : assumed),
    hooks: reports,
  };
}

const ORDER = {
  kind: 'hook-order',
  name: 'the order in which the hooks finish',
  text: 'Hooks run side by side. The verdict is for the order given, and another order changes it.',
  claim: 'last-updated-input-wins',
} as const;
