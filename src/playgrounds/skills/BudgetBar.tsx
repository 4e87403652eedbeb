import { figure } from '#core/view';
import type { Tone } from '../frame/index.ts';
import type { SkillsAnswer } from './types.ts';

/** A segment with more lines than this is drawn in one piece. */
const MOST_PIECES = 24;

const sum = (sizes: number[]) => sizes.reduce((total, size) => total + size, 0);

interface Segment {
  label: string;
  tone: Tone;
  sizes: number[];
}

function segmentsOf({ entries }: SkillsAnswer): Segment[] {
  // Each line is followed by a line break, which counts too.
  const sizes = (isOwn: boolean) =>
    entries.filter(({ path }) => Boolean(path) === isOwn).map(({ size }) => size + 1);
  const dropped = entries.filter(({ state }) => state === 'dropped');
  return [
    { label: 'Built-in skills', tone: 'neutral', sizes: sizes(false) },
    { label: 'Yours', tone: 'good', sizes: sizes(true) },
    { label: 'Dropped', tone: 'bad', sizes: dropped.map(({ size, wanted }) => wanted - size) },
  ];
}

/** The listing to scale, with a line at the budget. The table beside it has the same figures. */
export function BudgetBar({ answer }: { answer: SkillsAnswer }) {
  const { limit, used, wanted } = answer.budget;
  const share = (size: number) => `${((100 * size) / Math.max(limit, wanted + 1)).toFixed(2)}%`;
  const segments = segmentsOf(answer).filter(({ sizes }) => sizes.length > 0);
  const label = `The listing takes ${figure(used)} characters of a budget of ${figure(limit)}`;
  return (
    <div class="skills-budget" style={{ '--limit': share(limit) }}>
      <span class="skills-limit">Budget {figure(limit)}</span>
      <div class="skills-bar" role="img" aria-label={label}>
        {segments.flatMap(({ tone, sizes }) =>
          (sizes.length > MOST_PIECES ? [sum(sizes)] : sizes).map((size) => (
            <span data-tone={tone} style={{ width: share(size) }} />
          )),
        )}
      </div>
      <ul class="skills-legend">
        {segments.map((segment) => (
          <li key={segment.label}>
            <span data-tone={segment.tone} />
            {segment.label} <b>{figure(sum(segment.sizes))}</b>
          </li>
        ))}
      </ul>
    </div>
  );
}
