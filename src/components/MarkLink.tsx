import { MARK_LABELS } from '../claims/marks.ts';
import type { Mark } from '../claims/schema.ts';
import { href } from '../site/href.ts';

/** A claim's mark, as a link to its evidence. The glyph is drawn by `marks.css`. */
export function MarkLink({ id, mark, target }: { id: string; mark: Mark; target?: string }) {
  const label = MARK_LABELS[mark];
  return (
    <a
      class="mark"
      data-mark={mark}
      href={href(`/claims/${id}/`)}
      target={target}
      title={label}
      aria-label={`${label}: evidence for ${id}`}
    />
  );
}
