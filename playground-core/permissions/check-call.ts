import { absolutePath, type Call } from '../base/index.ts';
import { isMcp, TOOLS } from '../catalog/index.ts';
import { workingDirectoryOf } from './files.ts';
import { byMode, isAskRule, isSafetyCheck, type Checked, type Finding } from './finding.ts';
import { overruledBy } from './parts.ts';
import type { Policy } from './policy.ts';
import type { Rule } from './rule.ts';
import { checkTool } from './tool-checks.ts';
import { parameterFinding, wholeToolFinding } from './tool-rules.ts';

export const changesThings = ({ tool }: Call) => TOOLS.get(tool)?.pathRules === 'Edit' || isMcp(tool);

/** `Read` allows any file. `Read(*)` does too on older versions, and stays in the working directories on newer ones. */
function wholeToolGrant(policy: Policy, call: Call): Finding | undefined {
  const path = call.input.file_path;
  const isOutside =
    typeof path === 'string' && !workingDirectoryOf(policy, absolutePath(path, policy.directories));
  const isConfined = ({ text }: Rule) =>
    isOutside && policy.behaviour.starFileRulesAreConfined && text.endsWith('(*)');
  return wholeToolFinding(policy, 'allow', call, (rule) => !isConfined(rule));
}

function firstInOrder(policy: Policy, call: Call, own: Finding): Finding {
  const general = (list: 'deny' | 'ask') =>
    wholeToolFinding(policy, list, call) ?? parameterFinding(policy, list, call);
  const denied = general('deny') ?? (own.decision === 'deny' ? own : undefined);
  const asked = denied ?? general('ask') ?? (isAskRule(own) || isSafetyCheck(own) ? own : undefined);
  if (asked) return asked;
  const finding = own.decision === 'allow' ? own : (wholeToolGrant(policy, call) ?? own);
  if (policy.mode !== 'plan' || !changesThings(call) || finding.decidedBy === 'built-in') return finding;
  return byMode(
    'ask',
    '`plan` mode asks before an edit or an MCP call, whatever the allow rules say.',
    'plan-mode-edits',
  );
}

/** Deny rules, then ask rules and safety checks, then whatever allows the call. */
export function checkCall(policy: Policy, call: Call): Checked {
  const check = checkTool(policy, call);
  const finding = firstInOrder(policy, call, check.finding);
  const parts = finding === check.finding ? check.parts : overruledBy(finding, check.parts ?? []);
  return {
    finding,
    parts,
    passedOver: check.passedOver,
    caveats: check.caveats,
    changesThings: check.changesThings ?? changesThings(call),
  };
}
