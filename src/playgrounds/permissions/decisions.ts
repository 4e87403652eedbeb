import type { Decision, Diagnostic, PermissionAnswer, Verdict } from '#core/view';
import type { Tone } from '../frame/index.ts';

export const DECISIONS: Record<Decision, { tone: Tone; label: string }> = {
  allow: { tone: 'good', label: 'Allow' },
  ask: { tone: 'warn', label: 'Ask' },
  deny: { tone: 'bad', label: 'Deny' },
  classifier: { tone: 'info', label: 'Classifier' },
};

export const DECIDERS: Record<Verdict['decidedBy'], string> = {
  rule: 'Rule',
  'no-rule': 'No rule matched',
  'built-in': 'Built-in check',
  mode: 'Permission mode',
  hook: 'PreToolUse hook',
};

export const HOOK_ANSWERS = [{ value: '', label: 'No decision' }, 'allow', 'ask', 'deny'];

/** What makes Claude Code ignore a settings file, or a part of one. */
export function fileErrors({ diagnostics }: PermissionAnswer): Diagnostic[] {
  return diagnostics.filter(({ severity }) => severity === 'error');
}

/** A green "Allow" would reassure a reader whose rules were never read. */
export function headline(answer: PermissionAnswer): { tone: Tone; label: string } {
  const { tone, label } = DECISIONS[answer.decision];
  if (answer.lostToFile) return { tone: 'warn', label: `File ignored: ${label}` };
  return { tone: tone === 'good' && fileErrors(answer).length > 0 ? 'warn' : tone, label };
}
