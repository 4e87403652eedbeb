import type { Call, Caveat, Draft, Step } from '../base/index.ts';
import type { Dependency, PermissionAnswer, Verdict } from './answer.ts';
import { changesInAutoMode, withoutBroadRules } from './auto-mode.ts';
import { checkCall } from './check-call.ts';
import { headlineOf, overruledAllow, summaryOf, withUnusedRule } from './explain.ts';
import { builtIn, verdictOf, type Checked, type Finding } from './finding.ts';
import { applyHook, applyMode, applyPrompt, usesClassifier, type HookDecision } from './modes.ts';
import { agreeingWith, withFinding } from './parts.ts';
import type { Policy } from './policy.ts';
import type { Mode } from './question.ts';
import type { Placement } from './sandbox/placement.ts';

/** A line can hold thousands of commands. Its trace names the first few, and `parts` has them all. */
const MOST_PART_STEPS = 12;

const CLASSIFIER: Caveat = {
  text: 'A model decides whether this runs, so its answer cannot be predicted.',
  claim: 'auto-mode-classifier-judgement',
};

const STARTS_IN_AUTO: Caveat = {
  text: 'No mode is chosen, so this answer is for `default` mode. On this release the session starts in `auto` mode unless `defaultMode` or a flag names another.',
  claim: 'terminal-starts-in-auto',
};

const stepOf = ({ reason, claim }: Verdict): Step => ({ text: reason, claim });

const HOOK_OVERRULED: Step = {
  text: "The hook's allow does not lift a deny rule, an ask rule or a safety check.",
  claim: 'hook-allow-keeps-deny-and-ask-rules',
};

const PLAN_OVERRULES_HOOK: Step = {
  text: "In `plan` mode the hook's allow counts only for a call that reads.",
  claim: 'plan-mode-outranks-hook-allow',
};

const SANDBOX_OVERRULES_HOOK: Step = {
  text: 'Whatever the hook allows, a call that asks to leave the sandbox needs a rule for each command.',
  claim: 'sandbox-retry-needs-rule-for-each-command',
};

function notStarted({ mode, diagnostics }: Policy, step: Step): Draft<PermissionAnswer> {
  return {
    ...verdictOf(builtIn('deny', step.text, step.claim)),
    ...{ headline: headlineOf('deny', []), summary: step.text, mode, diagnostics },
    ...{ parts: [], dependsOn: [], hooks: [], trace: [step], caveats: [] },
  };
}

/** The policy as it stands in the mode that a session gets when it asks for one. */
export function policyInMode(loaded: Policy, asked = loaded.mode): Policy {
  const mode = loaded.disabledModes[asked]?.instead ?? asked;
  const policy = mode === loaded.mode ? loaded : { ...loaded, mode };
  return usesClassifier(policy) ? withoutBroadRules(policy) : policy;
}

/** What `acceptEdits` mode would find, when `auto` mode asks. */
function checkAsEdit(policy: Policy, call: Call, placement?: Placement): Checked {
  const sandbox = placement?.runs === 'retry' ? policy.sandbox : undefined;
  return checkCall({ ...policy, mode: 'acceptEdits', isAutoEdit: true, sandbox }, call);
}

/** A verdict, and the findings that led to it. */
export interface Settled extends Checked {
  final: Finding;
}

/** The verdict of `decide` when no hook says anything, without its explanation. For judging calls by the thousand. */
export function settle(loaded: Policy, call: Call, mode?: Mode): Settled {
  if (loaded.launchFailure) {
    const finding = builtIn('deny', loaded.launchFailure.text, loaded.launchFailure.claim);
    return { finding, final: finding };
  }
  const policy = policyInMode(loaded, mode);
  const checked = checkCall(policy, call);
  const moded = applyMode(
    policy,
    call,
    checked.finding,
    () => checkAsEdit(policy, call, checked.placement).finding,
  );
  return Object.assign(checked, { final: applyPrompt(policy, moded) });
}

/** What the hooks add to a call's path. */
export interface HookPart {
  hookDecision?: HookDecision;
  /** Whether a hook gave the call a new input, which is how it answers a question. */
  isRewritten?: boolean;
  /** The steps that come before the rules. */
  hookSteps?: Step[];
  /** Is given a finding that would prompt, and gives what the `PermissionRequest` hooks make of it. */
  request?: (prompt: Finding) => { finding: Finding; steps: Step[] };
  dependsOn?: Dependency[];
}

/** Answers one call on settings that were loaded once. Which hooks fire, and what they say, is for the caller. */
export function decide(
  loaded: Policy,
  call: Call,
  {
    mode: named,
    hookDecision,
    isRewritten,
    hookSteps = [],
    request,
    dependsOn: given = [],
  }: HookPart & { mode?: Mode } = {},
): Draft<PermissionAnswer> {
  if (loaded.launchFailure) return notStarted(loaded, loaded.launchFailure);
  const asked = named ?? loaded.mode;
  const policy = policyInMode(loaded, asked);
  const { mode } = policy;
  const checked = checkCall(policy, call);
  const { finding: found, parts = [], caveats = [], doubts = [], notes = [], placement } = checked;
  const finding = withUnusedRule(policy, call, found);
  const isHeldByPlan =
    hookDecision === 'allow' &&
    mode === 'plan' &&
    checked.changesThings &&
    policy.behaviour.planOutranksHookAllow;
  const isHeldBySandbox = hookDecision === 'allow' && placement?.runs === 'retry';
  const held = isHeldByPlan ? PLAN_OVERRULES_HOOK : isHeldBySandbox ? SANDBOX_OVERRULES_HOOK : undefined;
  const afterHook = (own: Finding) => (held ? own : applyHook(own, hookDecision, isRewritten));
  let asEdit: Checked | undefined;
  const inAcceptEdits = () => (asEdit ??= checkAsEdit(policy, call, placement));
  function pathOf(own: Finding) {
    const hooked = afterHook(own);
    const moded = applyMode(policy, call, hooked, () => inAcceptEdits().finding);
    const requested = moded.decision === 'ask' ? request?.(moded) : undefined;
    return {
      hooked,
      moded,
      steps: requested?.steps ?? [],
      final: applyPrompt(policy, requested?.finding ?? moded),
    };
  }
  const { hooked, moded, steps: requestSteps, final } = pathOf(finding);
  const finalParts = parts.map((part, index) =>
    withFinding(
      part,
      applyPrompt(
        policy,
        applyMode(policy, call, afterHook(part), () => inAcceptEdits().parts?.[index] ?? part),
      ),
    ),
  );
  const dependsOn = [
    ...given,
    ...doubts.flatMap(({ instead, ...doubt }) => {
      const { decision } = pathOf(instead).final;
      return decision === final.decision ? [] : { ...doubt, could: [decision] };
    }),
  ];
  const steps = [
    ...policy.ignoredFiles,
    loaded.disabledModes[asked]?.step ?? (mode === loaded.mode ? policy.modeStep : undefined),
    ...hookSteps,
    ...(finding === found ? policy.skipped : []),
    ...parts.slice(0, MOST_PART_STEPS).map(stepOf),
    stepOf(finding),
    overruledAllow(policy, call, finding),
    ...notes,
    hookDecision === 'allow' && hooked === finding ? (held ?? HOOK_OVERRULED) : stepOf(hooked),
    stepOf(moded),
    ...requestSteps,
    stepOf(final),
    placement && final.decision !== 'deny' ? { text: placement.text, claim: placement.claim } : undefined,
  ].filter((step) => step !== undefined);
  const restsOnMode =
    !named &&
    loaded.isUnchosen &&
    loaded.builtInMode === 'auto' &&
    changesInAutoMode(loaded, [final, ...finalParts]);
  return Object.assign(verdictOf(final), {
    headline: headlineOf(final.decision, dependsOn) + (restsOnMode ? ' in `default` mode' : ''),
    summary: summaryOf(final, finding, dependsOn),
    dependsOn,
    hooks: [],
    mode,
    ...(call.tool === 'Bash' && { sandboxed: placement?.runs === 'inside' }),
    parts: agreeingWith(final, finalParts).map((part) =>
      Object.assign(verdictOf(part), { text: part.text, start: part.start, end: part.end }),
    ),
    trace: steps.filter((step, index) => steps.findIndex(({ text }) => text === step.text) === index),
    caveats: [
      ...caveats.slice(0, MOST_PART_STEPS),
      ...(final.decision === 'classifier' ? [CLASSIFIER] : []),
      ...(restsOnMode
        ? [{ ...STARTS_IN_AUTO, ...(loaded.headless && { claim: 'default-mode-setting' as const }) }]
        : []),
      ...policy.caveats,
    ],
    diagnostics: policy.diagnostics,
  });
}
