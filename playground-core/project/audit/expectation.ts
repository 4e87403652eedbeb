// An expectation is met when the verdict is the one expected, and nothing unknown could loosen it.
import { code, type Caveat } from '../../base/index.ts';
import type { Decision, Dependency } from '../../permissions/index.ts';
import { prepare } from '../call/index.ts';
import { judge, type Given } from '../call/judge.ts';
import type { Doubt, ExpectationResult } from './answer.ts';
import { FROM_SETTINGS, type Expectation } from './expectations-file.ts';
import type { Setup } from './rule-edits.ts';

type Judged = ReturnType<typeof judge>;

const LOOSEST_FIRST: Decision[] = ['allow', 'classifier', 'ask', 'deny'];
export const isLooser = (one: Decision, than: Decision) =>
  LOOSEST_FIRST.indexOf(one) < LOOSEST_FIRST.indexOf(than);

/** The unknowns that stand between an answer and the verdict that is expected of it. */
export function unprovenBy({
  decision,
  expect,
  dependsOn,
}: Pick<ExpectationResult, 'decision' | 'expect' | 'dependsOn'>): Dependency[] {
  return dependsOn.filter(({ could }) =>
    decision === expect ? could.some((one) => isLooser(one, expect)) : could.includes(expect),
  );
}

const both = (own: Given['hookResults'], shared: Given['hookResults']) =>
  own?.length ? [...own, ...(shared ?? [])] : shared;

export function judgeExpectation(
  expectation: Expectation,
  { session, policy, given, isWhole }: Setup,
): Judged {
  const { call, mode, hookDecision } = expectation;
  const own = mode === FROM_SETTINGS ? prepare({ ...session, mode: undefined }).policy : policy;
  const stated = {
    ...given,
    mode: mode === FROM_SETTINGS ? undefined : mode === 'manual' ? 'default' : mode,
    hookDecision: hookDecision ? undefined : given.hookDecision,
    hookResults: both(expectation.hookResults, given.hookResults),
    permissionRequestResults: both(expectation.permissionRequestResults, given.permissionRequestResults),
  } as const;
  const answer = judge(own, call, stated);
  // `hookDecision` speaks for one hook, so that one which is added later is unknown.
  const hook =
    hookDecision && answer.hooks.find(({ event, says }) => event === 'PreToolUse' && !says)?.action;
  const isElsewhere = hookDecision && !isWhole && answer.hooks.every(({ event }) => event !== 'PreToolUse');
  if (!hook) return isElsewhere ? judge(own, call, { ...stated, hookDecision }) : answer;
  const stdout = JSON.stringify({
    hookSpecificOutput: { hookEventName: 'PreToolUse', permissionDecision: hookDecision },
  });
  return judge(own, call, {
    ...stated,
    hookResults: both([{ hook, exitCode: 0, stdout, stderr: '' }], stated.hookResults),
  });
}

function doubtOfUnknown(expectation: Expectation, answer: Judged): Doubt | undefined {
  const [unknown] = unprovenBy({ ...answer, expect: expectation.expect });
  const hook =
    unknown?.kind === 'hook' && answer.hooks.find(({ name, says }) => !says && code(name) === unknown.name);
  if (!unknown || !hook) return unknown && { cause: 'unknown', text: unknown.text, claim: unknown.claim };
  const field = hook.event === 'PreToolUse' ? 'hookResults' : 'permissionRequestResults';
  return { cause: 'unknown', text: unknown.text, claim: unknown.claim, hook: { action: hook.action, field } };
}

/** A pinned mode must not hide what `defaultMode` lets through. */
function doubtOfMode(expectation: Expectation, setup: Setup): Doubt | undefined {
  const isPinned = (expectation.mode ?? setup.session.mode ?? FROM_SETTINGS) !== FROM_SETTINGS;
  if (!isPinned || setup.files.every(({ values }) => !values.permissions?.defaultMode)) return undefined;
  const [chosen, plain] = ([FROM_SETTINGS, 'default'] as const).map((mode) =>
    judgeExpectation({ ...expectation, mode }, setup),
  );
  if (
    !chosen ||
    !plain ||
    !isLooser(chosen.decision, expectation.expect) ||
    !isLooser(chosen.decision, plain.decision)
  )
    return undefined;
  const text = `\`defaultMode\` starts sessions in \`${chosen.mode}\` mode, where it gets ${chosen.decision}.`;
  return { cause: 'mode', text, claim: 'default-mode-setting' };
}

export function checkExpectation(
  expectation: Expectation,
  setup: Setup,
): { result: ExpectationResult; caveats: Caveat[] } {
  const answer = judgeExpectation(expectation, setup);
  const { decision, headline, dependsOn, claim, rule, hooks, caveats } = answer;
  const isExpected = decision === expectation.expect;
  const doubt =
    doubtOfUnknown(expectation, answer) ?? (isExpected ? doubtOfMode(expectation, setup) : undefined);
  const statesHook =
    setup.isWhole && expectation.hookDecision && hooks.every(({ event }) => event !== 'PreToolUse');
  const reason =
    statesHook && !isExpected
      ? `${answer.reason} \`hookDecision\` counts for nothing, as no hook fires for the call.`
      : answer.reason;
  const result = {
    ...expectation,
    passed: isExpected && !doubt,
    decision,
    headline,
    dependsOn,
    reason,
    claim,
  };
  return { result: { ...result, ...(doubt && { doubt }), ...(rule && { rule }) }, caveats };
}
