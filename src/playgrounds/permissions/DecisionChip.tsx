import type { Decision } from '#core/permissions/answer.ts';
import { Chip } from '../shell/index.ts';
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
