import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';

interface Parent {
  children: ComponentChildren;
}

/** Inputs side by side, sharing the width and wrapping when it runs out. */
export function Row({ children }: Parent) {
  return <div class="pg-row">{children}</div>;
}

/** Chips or buttons, each as wide as its text. */
export function Cluster({ children }: Parent) {
  return <div class="pg-cluster">{children}</div>;
}

export function Section({
  title,
  actions,
  children,
}: Parent & { title: string; actions?: ComponentChildren }) {
  return (
    <div class="pg-stack pg-section" role="group" aria-label={title}>
      <div class="pg-field-head">
        <span class="pg-title">{title}</span>
        {actions && <Cluster>{actions}</Cluster>}
      </div>
      {children}
    </div>
  );
}

interface DisclosureProps extends Parent {
  title: string;
  /** A count or a few words that stay in view when it is closed. */
  note?: ComponentChildren;
  /** Opens it, at first or later. It closes only when the reader closes it. */
  open?: boolean;
}

export function Disclosure({ title, note, open = false, children }: DisclosureProps) {
  const [state, setState] = useState({ wanted: open, isOpen: open });
  if (open !== state.wanted) setState({ wanted: open, isOpen: open || state.isOpen });
  return (
    <details
      class="pg-disclosure"
      open={state.isOpen}
      onToggle={({ currentTarget }) => setState({ wanted: open, isOpen: currentTarget.open })}
    >
      <summary>
        <span class="pg-title">{title}</span>
        {note !== undefined && <span class="pg-hint">{note}</span>}
      </summary>
      <div class="pg-stack">{children}</div>
    </details>
  );
}
