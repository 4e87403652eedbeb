import type { Call, ClaimId } from '../base/index.ts';
import { changesThings } from './check-call.ts';
import { byMode, isAskRule, isSafetyCheck, restricts, type Finding } from './finding.ts';
import type { Policy } from './policy.ts';
import type { PermissionQuestion } from './question.ts';

export type HookDecision = PermissionQuestion['hookDecision'];

export const byHook = (decision: Finding['decision'], reason: string, claim: ClaimId): Finding => ({
  decision,
  decidedBy: 'hook',
  reason,
  claim,
  cause: 'hook',
});

/** What a PreToolUse hook's decision makes of a finding. */
export function applyHook(finding: Finding, decision: HookDecision, isRewritten = false): Finding {
  if (decision === 'deny')
    return byHook('deny', 'A `PreToolUse` hook denies the call.', 'hook-deny-beats-allow-rule');
  if (decision === 'allow' && isRewritten && finding.cause === 'question')
    return byHook('allow', 'A `PreToolUse` hook answers the question.', 'hook-allow-skips-prompt');
  if (!decision || finding.decision === 'deny' || isAskRule(finding) || isSafetyCheck(finding))
    return finding;
  if (decision === 'ask')
    return byHook('ask', 'A `PreToolUse` hook forces a prompt.', 'hook-ask-forces-prompt');
  return byHook('allow', 'A `PreToolUse` hook allows the call.', 'hook-allow-skips-prompt');
}

export function usesClassifier({ mode, disabledModes, switches }: Policy): boolean {
  return mode === 'auto' || (mode === 'plan' && !disabledModes.auto && switches.plansWithClassifier);
}

function underClassifier(
  policy: Policy,
  call: Call,
  finding: Finding,
  inAcceptEdits: () => Finding,
): Finding {
  const isPlan = policy.mode === 'plan';
  const claim = isPlan ? 'plan-mode-uses-classifier' : 'auto-mode-uses-classifier';
  const classifier = byMode(
    'classifier',
    `In \`${policy.mode}\` mode a model, the classifier, decides this call.`,
    claim,
  );
  if (finding.decision === 'allow')
    return call.tool === 'Agent' && finding.decidedBy !== 'hook' ? classifier : finding;
  if (
    finding.decision === 'deny' ||
    isAskRule(finding) ||
    finding.decidedBy === 'hook' ||
    finding.needsPerson
  )
    return finding;
  if (finding.cause === 'critical-path' && policy.behaviour.classifierModesDenyCriticalRemoval) {
    if (!policy.headless) return finding;
    return byMode(
      'deny',
      `\`${policy.mode}\` mode refuses what could remove a critical path.`,
      'critical-path-removal-by-mode',
    );
  }
  if (isSafetyCheck(finding)) return classifier;
  const skips = (what: string) =>
    byMode(
      'allow',
      `\`${policy.mode}\` mode allows ${what} without the classifier.`,
      'auto-mode-skips-classifier',
    );
  if (/^(Read|Grep|Glob)$/.test(call.tool)) return skips('reading');
  if (isPlan && changesThings(call)) return finding;
  const asEdit = isPlan ? finding : inAcceptEdits();
  if (asEdit.cause === 'not-plain') {
    const reason = `\`${policy.mode}\` mode refuses a line that would need no rule if it were plain.`;
    return byMode('deny', reason, 'bash-unplain-line-denied-in-auto-mode');
  }
  return asEdit.decision === 'allow' ? skips('what `acceptEdits` mode allows') : classifier;
}

/** What the mode makes of a finding that would otherwise stand. Auto mode also asks what `acceptEdits` would find. */
export function applyMode(
  policy: Policy,
  call: Call,
  finding: Finding,
  inAcceptEdits: () => Finding,
): Finding {
  if (usesClassifier(policy)) return underClassifier(policy, call, finding, inAcceptEdits);
  if (finding.decision !== 'ask' || finding.decidedBy === 'hook') return finding;
  if (policy.mode === 'dontAsk') {
    const refusal = byMode(
      'deny',
      '`dontAsk` mode refuses whatever would prompt.',
      'dont-ask-denies-prompts',
    );
    return finding.rule ? { ...refusal, rule: finding.rule } : refusal;
  }
  if (policy.mode !== 'bypassPermissions' || restricts(finding)) return finding;
  return byMode('allow', '`bypassPermissions` mode skips the prompt.', 'bypass-allows-unmatched-calls');
}

/** A prompt that nothing has answered is shown, unless the settings rule that out. */
export function applyPrompt({ switches }: Policy, finding: Finding): Finding {
  if (finding.decision !== 'ask' || !switches.deniesPrompts) return finding;
  return byMode(
    'deny',
    '`denyInsteadOfPrompting` refuses whatever would prompt.',
    'deny-instead-of-prompting',
  );
}
