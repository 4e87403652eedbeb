import { absolutePath, type Call } from '../base/index.ts';
import { isMcp, TOOLS } from '../catalog/index.ts';
import { parseRule } from '../settings/index.ts';
import { workingDirectoryOf } from './files.ts';
import { byMode, type Checked, type Finding, isAskRule, isSafetyCheck, noRule } from './finding.ts';
import { overruledBy } from './parts.ts';
import type { Policy } from './policy.ts';
import { checkAliasPath } from './protected-paths.ts';
import type { Rule } from './rule.ts';
import { placementOf, type Placement } from './sandbox/placement.ts';
import { checkTool } from './tool-checks.ts';
import { parameterFinding, wholeToolFinding } from './tool-rules.ts';

export const changesThings = ({ tool }: Call) => TOOLS.get(tool)?.pathRules === 'Edit' || isMcp(tool);

/** `Read` allows any file. `Read(*)` does too on older versions, and stays in the working directories on newer ones. */
function wholeToolGrant(policy: Policy, call: Call): Finding | undefined {
  const written = call.input.file_path;
  const path = typeof written === 'string' && absolutePath(written.trim(), policy.directories);
  const needsOwnRule = path && (!workingDirectoryOf(policy, path) || checkAliasPath(path) !== undefined);
  const isConfined = ({ text }: Rule) =>
    needsOwnRule === true && policy.behaviour.starFileRulesAreConfined && text.endsWith('(*)');
  return wholeToolFinding(policy, 'allow', call, (rule) => !isConfined(rule));
}

/** Under `webFetchAllowRulesSkipAsk`, a managed allow rule for a site gets past a managed ask rule for the tool. */
function skipsAsk({ switches }: Policy, { tool }: Call, own: Finding): boolean {
  return (
    switches.fetchRulesSkipAsk &&
    tool === 'WebFetch' &&
    own.decision === 'allow' &&
    own.rule?.scope === 'managed'
  );
}

const PLAN_ASKS = byMode(
  'ask',
  '`plan` mode asks before an edit or an MCP call, whatever the allow rules say.',
  'plan-mode-edits',
);

function firstInOrder(policy: Policy, call: Call, own: Finding, autoAllows: boolean): Finding {
  const isWaived = ({ scope }: Rule) => autoAllows || (scope === 'managed' && skipsAsk(policy, call, own));
  const general = (list: 'deny' | 'ask') =>
    wholeToolFinding(policy, list, call, (rule) => list === 'deny' || !isWaived(rule)) ??
    parameterFinding(policy, list, call);
  const denied = general('deny') ?? (own.decision === 'deny' ? own : undefined);
  const asked = denied ?? general('ask') ?? (isAskRule(own) || isSafetyCheck(own) ? own : undefined);
  if (asked) return asked;
  const finding = own.decision === 'allow' ? own : (wholeToolGrant(policy, call) ?? own);
  return policy.mode === 'plan' && changesThings(call) && finding.decidedBy !== 'built-in'
    ? PLAN_ASKS
    : finding;
}

function autoAllowsIn({ sandbox, mode, behaviour }: Policy): boolean {
  return (
    sandbox?.autoAllows === true && mode !== 'plan' && (mode !== 'auto' || behaviour.autoAllowWorksInAutoMode)
  );
}

const LEAVES_SANDBOX = noRule(
  'The call asks to run outside the sandbox, which takes an allow rule for each of its commands.',
  'sandbox-retry-needs-rule-for-each-command',
);

/** Deny rules, then ask rules and safety checks, then whatever allows the call. */
export function checkCall(policy: Policy, call: Call): Checked & { placement?: Placement } {
  const placement = placementOf(policy, call);
  const autoAllows = placement?.runs === 'inside' && autoAllowsIn(policy);
  const check = checkTool(policy, call, autoAllows);
  const ordered = firstInOrder(policy, call, check.finding, autoAllows);
  const leavesUnruled =
    placement?.runs === 'retry' &&
    ordered.decision === 'allow' &&
    [ordered, ...(check.parts ?? [])].some(({ rule }) => !rule || !parseRule(rule.text).content);
  const finding = leavesUnruled ? LEAVES_SANDBOX : ordered;
  const parts = finding === check.finding ? check.parts : overruledBy(finding, check.parts ?? []);
  return {
    finding,
    parts,
    passedOver: check.passedOver,
    caveats: check.caveats,
    doubts: finding === check.finding || finding === PLAN_ASKS ? check.doubts : [],
    notes: finding === check.finding ? check.notes : [],
    placement,
    changesThings: check.changesThings ?? changesThings(call),
  };
}
