import type { Decision } from '#core/view';
import type { Tone } from '../playground.ts';
import { Chip } from './Display.tsx';

export const DECISIONS: Record<Decision, { tone: Tone; label: string }> = {
  allow: { tone: 'good', label: 'Allow' },
  ask: { tone: 'warn', label: 'Ask' },
  deny: { tone: 'bad', label: 'Deny' },
  classifier: { tone: 'info', label: 'Classifier' },
};

export function DecisionChip({ decision }: { decision: Decision }) {
  const { tone, label } = DECISIONS[decision];
  return (
    <span class="pg-decision">
      <Chip tone={tone} icon>
        {label}
      </Chip>
    </span>
  );
}

export function Shift({ before, after }: { before: Decision; after: Decision }) {
  return (
    <span class="pg-shift">
      <DecisionChip decision={before} />
      <span role="img" aria-label="becomes">
        →
      </span>
      <DecisionChip decision={after} />
    </span>
  );
}
