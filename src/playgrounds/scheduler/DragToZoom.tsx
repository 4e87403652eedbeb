import type { ComponentChildren, TargetedPointerEvent } from 'preact';
import { useState } from 'preact/hooks';

interface Props {
  /** Gets the stretch that was dragged over, as fractions of the width. */
  onZoom: (from: number, to: number) => void;
  children: ComponentChildren;
}

/** Anything shorter is a click. */
const SHORTEST_DRAG = 0.01;

function positionOf({ currentTarget, clientX }: TargetedPointerEvent<HTMLElement>): number {
  const { left, width } = currentTarget.getBoundingClientRect();
  return Math.max(0, Math.min(1, (clientX - left) / width));
}

export function DragToZoom({ onZoom, children }: Props) {
  const [drag, setDrag] = useState<[anchor: number, pointer: number]>();
  const [from, to] = drag ? [Math.min(...drag), Math.max(...drag)] : [0, 0];
  return (
    <div
      class="schedule-plot"
      onPointerDown={(event) => {
        event.currentTarget.setPointerCapture(event.pointerId);
        setDrag([positionOf(event), positionOf(event)]);
      }}
      onPointerMove={(event) => drag && setDrag([drag[0], positionOf(event)])}
      onPointerUp={() => to - from > SHORTEST_DRAG && onZoom(from, to)}
      onLostPointerCapture={() => setDrag(undefined)}
    >
      {children}
      {drag && (
        <div class="schedule-selection" style={{ left: `${from * 100}%`, width: `${(to - from) * 100}%` }} />
      )}
    </div>
  );
}
