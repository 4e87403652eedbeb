import type { Call, Caveat, Draft, Step } from '../base/index.ts';
import type { PermissionAnswer, Verdict } from './answer.ts';
import { withoutBroadRules } from './auto-mode.ts';
import { checkCall } from './check-call.ts';
import { overruledAllow, summaryOf, withUnusedRule } from './explain.ts';
import { builtIn, verdictOf, type Checked, type Finding } from './finding.ts';
import { applyHook, applyMode, usesClassifier, type HookDecision } from './modes.ts';
import { agreeingWith, withFinding } from './parts.ts';
import type { Policy } from './policy.ts';
import type { Mode } from './question.ts';

/** A line can hold thousands of commands. Its trace names the first few, and `parts` has them all. */
const MOST_PART_STEPS = 12;

const CLASSIFIER: Caveat = {
  text: 'A model decides whether this runs, so its answer cannot be predicted.',
  claim: 'auto-mode-classifier-judgement',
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

function notStarted({ mode, diagnostics }: Policy, step: Step): Draft<PermissionAnswer> {
  return {
    ...verdictOf(builtIn('deny', step.text, step.claim)),
    summary: step.text,
    mode,
    parts: [],
    trace: [step],
    caveats: [],
    diagnostics,
  };
}

/** The policy as it stands in the mode that a session gets when it asks for one. */
export function policyInMode(loaded: Policy, asked = loaded.mode): Policy {
  const mode = loaded.disabledModes[asked] ? 'default' : asked;
  const policy = mode === loaded.mode ? loaded : { ...loaded, mode };
  return usesClassifier(policy) ? withoutBroadRules(policy) : policy;
}

/** Answers one call on settings that were loaded once. */
export function decide(
  loaded: Policy,
  call: Call,
  { mode: asked = loaded.mode, hookDecision }: { mode?: Mode; hookDecision?: HookDecision } = {},
): Draft<PermissionAnswer> {
  if (loaded.launchFailure) return notStarted(loaded, loaded.launchFailure);
  const policy = policyInMode(loaded, asked);
  const { mode } = policy;

  const { finding: found, parts = [], caveats = [], changesThings } = checkCall(policy, call);
  const finding = withUnusedRule(policy, call, found);
  const isHeldByPlan =
    hookDecision === 'allow' && mode === 'plan' && changesThings && policy.behaviour.planOutranksHookAllow;
  const hooked = isHeldByPlan ? finding : applyHook(finding, hookDecision);
  const overruled = isHeldByPlan ? PLAN_OVERRULES_HOOK : HOOK_OVERRULED;
  let asEdit: Checked | undefined;
  const inAcceptEdits = () => (asEdit ??= checkCall({ ...policy, mode: 'acceptEdits' }, call));
  const final = applyMode(policy, call, hooked, () => inAcceptEdits().finding);
  const finalParts = parts.map((part, index) => {
    const own: Finding = isHeldByPlan ? part : applyHook(part, hookDecision);
    return withFinding(
      part,
      applyMode(policy, call, own, () => inAcceptEdits().parts?.[index] ?? part),
    );
  });

  const steps = [
    ...policy.ignoredFiles,
    loaded.disabledModes[asked] ?? (mode === loaded.mode ? policy.modeStep : undefined),
    ...(finding === found ? policy.skipped : []),
    ...parts.slice(0, MOST_PART_STEPS).map(stepOf),
    stepOf(finding),
    overruledAllow(policy, call, finding),
    hookDecision === 'allow' && hooked === finding ? overruled : stepOf(hooked),
    stepOf(final),
  ].filter((step) => step !== undefined);
  return Object.assign(verdictOf(final), {
    summary: summaryOf(final, finding),
    mode,
    parts: agreeingWith(final, finalParts).map((part) =>
      Object.assign(verdictOf(part), { text: part.text, start: part.start, end: part.end }),
    ),
    trace: steps.filter((step, index) => steps.findIndex(({ text }) => text === step.text) === index),
    caveats: [
      ...caveats.slice(0, MOST_PART_STEPS),
      ...(final.decision === 'classifier' ? [CLASSIFIER] : []),
      ...policy.caveats,
    ],
    diagnostics: policy.diagnostics,
  });
}
