import type { Decision } from '#core/view';
import { Chip } from '../frame/index.ts';
import { DECISIONS } from './decisions.ts';

export function DecisionChip({ decision }: { decision: Decision }) {
  const { tone, label } = DECISIONS[decision];
  return (
    <span class="tester-decision">
      <Chip tone={tone} icon>
        {label}
      </Chip>
    </span>
  );
}
