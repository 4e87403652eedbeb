import { useEffect } from 'preact/hooks';
import type { FieldPath, Span } from '#core/view';
import { useFrame } from '../context.ts';
import { isWithin } from '../field-path.ts';

/** Calls `show` when the reader asks to be taken to this input. */
export function useReveal(field: FieldPath | undefined, show: (span?: Span) => void): void {
  const { revealing } = useFrame();
  useEffect(() => {
    if (!field || !revealing || !isWithin(revealing.field, field)) return;
    show(revealing.span);
    revealing.done();
  }, [revealing]);
}

export function selectSpan(
  input: HTMLInputElement | HTMLTextAreaElement | null,
  text: string,
  span?: Span,
): void {
  // A text area drops the carriage returns that the span counts.
  const shown = (offset: number) => text.slice(0, offset).replaceAll('\r\n', '\n').length;
  if (span) input?.setSelectionRange(shown(span.start), shown(span.end));
  input?.focus({ preventScroll: true });
  // Focus alone does not scroll to an input that has it already, or that is behind the verdict on a phone.
  input?.scrollIntoView({ block: 'center' });
}

/** Code is not prose, and a reader's settings must not reach a spelling service. */
export const VERBATIM = {
  spellcheck: false,
  autocomplete: 'off',
  autocapitalize: 'off',
  autocorrect: 'off',
} as const;
