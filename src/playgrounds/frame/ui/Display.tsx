import type { ComponentChildren } from 'preact';
import type { Tone } from '../playground.ts';
import { Icon } from './Icon.tsx';

interface Parent {
  children: ComponentChildren;
}

export function ToneIcon({ tone, label }: { tone: Tone; label?: string }) {
  return (
    <span class="pg-tone-icon" data-tone={tone} role={label ? 'img' : undefined} aria-label={label}>
      <Icon name={tone} />
    </span>
  );
}

interface ChipProps extends Parent {
  tone?: Tone;
  /** Adds the tone's glyph, for a chip whose text does not say what its colour does. */
  icon?: boolean;
  /** Makes the chip a button. */
  onClick?: () => void;
  pressed?: boolean;
  disabled?: boolean;
}

export function Chip({ tone = 'neutral', icon, onClick, pressed, disabled, children }: ChipProps) {
  const content = (
    <>
      {icon && <Icon name={tone} />}
      <span>{children}</span>
    </>
  );
  return onClick ? (
    <button
      type="button"
      class="pg-chip"
      data-tone={tone}
      aria-pressed={pressed}
      disabled={disabled}
      onClick={onClick}
    >
      {content}
    </button>
  ) : (
    <span class="pg-chip" data-tone={tone}>
      {content}
    </span>
  );
}

/** A short message on a tinted ground. */
export function Note({ tone = 'info', children }: Parent & { tone?: Tone }) {
  return (
    <div class="pg-note" data-tone={tone}>
      <ToneIcon tone={tone} />
      <div>{children}</div>
    </div>
  );
}

/** Text to read or copy. It wraps, and scrolls when it is long. */
export function CodeBlock({ label, children }: Parent & { label: string }) {
  return (
    <pre class="pg-code" role="group" aria-label={label} tabIndex={0}>
      {children}
    </pre>
  );
}
