// Where a project's protections do not reach: PowerShell, and sessions that start in a nested folder.
import { code, counted, diagnosticsAt, listed, unlessRefused } from '../../../base/index.ts';
import { groupsIn } from '../../../hooks/handlers.ts';
import { decide, type Policy, type Rule } from '../../../permissions/index.ts';
import { writingProblem } from '../../audit/diagnostics.ts';
import { MOST_RULES_TRIED } from '../../audit/gaps.ts';
import { sampleCallOf, sampleCommandOf, tryCommand } from '../../audit/samples.ts';
import type { Found } from '../answer.ts';
import { reviewProblem } from '../codes.ts';

export function openToPowerShell(policy: Policy): Found[] {
  const [open] = policy.rules
    .filter(({ list, tool }) => list === 'deny' && tool === 'Bash')
    .slice(0, MOST_RULES_TRIED)
    .flatMap((rule) => {
      const call = { tool: 'PowerShell', input: { command: sampleCommandOf(rule) ?? 'git push' } };
      const answer = unlessRefused(() => decide(policy, call, { mode: 'default' }));
      return !answer || answer.decision === 'deny'
        ? []
        : { rule, call, isAllowed: answer.decision === 'allow' };
    })
    .sort((a, b) => Number(b.isAllowed) - Number(a.isAllowed));
  if (!open) return [];
  const { rule, call, isAllowed } = open;
  const isOn = policy.files.some(({ values }) =>
    /^(1|true)$/i.test(values.env?.CLAUDE_CODE_USE_POWERSHELL_TOOL ?? ''),
  );
  const own = policy.rules.filter(({ tool }) => tool === 'PowerShell');
  const isOverlooked = (isOn || own.length > 0) && own.every(({ list }) => list !== 'deny');
  const problem = reviewProblem({
    code: 'powershell-open',
    severity: isAllowed || isOverlooked ? 'warning' : 'info',
    message: `${code(rule.text, 60)} does not stop the same command in the \`PowerShell\` tool, which ${isOn ? 'these settings turn on' : 'Windows users have'}. Deny it there too, or deny \`PowerShell\`.`,
    span: rule.span,
  });
  return diagnosticsAt(rule.field, [problem]).map((found) => ({
    ...found,
    closer: { kind: 'permission', folder: '', call },
  }));
}

function holdsIn(nested: Policy, rule: Rule): boolean {
  const isSame = ({ text, list }: Rule) => text === rule.text && (list === rule.list || list === 'deny');
  const sample = sampleCommandOf(rule);
  return (
    nested.rules.some(isSame) || (sample !== undefined && tryCommand(nested, sample)?.decision === 'deny')
  );
}

const guardsIn = ({ files }: Policy) =>
  files
    .filter(({ scope }) => scope === 'project')
    .flatMap((file) => groupsIn(file).flat())
    .filter(({ event, async }) => event === 'PreToolUse' && !async);

/** The note's text, and a call that shows it, where the root's shared settings have protections that a folder's lack. */
export function lackedBy(nested: Policy, root: Policy, folder: string) {
  const rules = root.rules.filter(
    (rule) =>
      rule.scope === 'project' &&
      rule.list !== 'allow' &&
      !writingProblem(rule, root) &&
      !holdsIn(nested, rule),
  );
  const own = new Set(guardsIn(nested).map(({ action }) => action));
  const guards = guardsIn(root).filter(({ action }) => !own.has(action));
  const named = (list: string) => {
    const some = rules.filter((rule) => rule.list === list);
    const shown = some
      .slice(0, 3)
      .map(({ text }) => code(text, 50))
      .join(', ');
    return (
      some.length > 0 && `${counted(some.length, `${list} rule`)} (${shown}${some.length > 3 ? ', …' : ''})`
    );
  };
  const lacks = [
    named('deny'),
    named('ask'),
    guards.length > 0 && counted(guards.length, '`PreToolUse` hook'),
    root.sandbox && !nested.sandbox && 'sandbox',
    root.disabledModes.bypassPermissions &&
      !nested.disabledModes.bypassPermissions &&
      'ban on `bypassPermissions`',
  ].filter((part) => typeof part === 'string');
  return lacks.length === 0
    ? undefined
    : {
        message: `A session that starts in ${code(folder)} lacks the root’s ${listed(lacks)}.`,
        call: rules.map(sampleCallOf).find(Boolean),
      };
}
