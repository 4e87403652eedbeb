import type { Diagnostic, PermissionAnswer, Verdict } from '#core/view';
import type { Tone } from '../frame/index.ts';
import { DECISIONS } from '../frame/ui/DecisionChip.tsx';

export const DECIDERS: Record<Verdict['decidedBy'], string> = {
  rule: 'Rule',
  'no-rule': 'No rule matched',
  'built-in': 'Built-in check',
  mode: 'Permission mode',
  hook: 'Hook',
  sandbox: 'Sandbox',
};

export const HOOK_ANSWERS = [{ value: '', label: 'No decision' }, 'allow', 'ask', 'deny'];

/** What makes Claude Code ignore a settings file, or a part of one. */
export function fileErrors({ diagnostics }: PermissionAnswer): Diagnostic[] {
  return diagnostics.filter(({ severity }) => severity === 'error');
}

/** A green "Allow" would reassure a reader whose rules were never read, or whose hook has the last word. */
export function headline(answer: PermissionAnswer): { tone: Tone; label: string } {
  const { headline: label, lostToFile, unreadSettings, dependsOn } = answer;
  if (unreadSettings) return { tone: 'warn', label: `Root settings not read: ${label}` };
  if (lostToFile) return { tone: 'warn', label: `File ignored: ${label}` };
  const { tone } = DECISIONS[answer.decision];
  return {
    tone: dependsOn.length > 0 || (tone === 'good' && fileErrors(answer).length > 0) ? 'warn' : tone,
    label,
  };
}
