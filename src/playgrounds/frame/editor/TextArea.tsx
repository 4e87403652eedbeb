import type { RefObject } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Span } from '#core/view';
import type { Tone } from '../playground.ts';
import type { ControlAttributes } from '../ui/Field.tsx';
import { VERBATIM } from '../ui/use-reveal.ts';

const MOST_BANDS = 20;
const LAG_MS = 1000;

export interface Highlight {
  span: Span;
  tone: Tone;
}

interface Props extends ControlAttributes {
  area: RefObject<HTMLTextAreaElement>;
  value: string;
  placeholder?: string;
  /** Prose wraps. Code keeps its lines, which can then be numbered and highlighted. */
  wraps: boolean;
  highlights: Highlight[];
  /** While Monaco is in its place. */
  hidden: boolean;
  onChange: (text: string) => void;
  onFocus: () => void;
}

export function scrollToLine(area: HTMLTextAreaElement, line: number): void {
  const lineHeight = parseFloat(getComputedStyle(area).lineHeight);
  const top = (line - 1) * lineHeight;
  if (top < area.scrollTop || top + 2 * lineHeight > area.scrollTop + area.clientHeight) {
    area.scrollTop = top - area.clientHeight / 2;
  }
}

/** Each highlight as a background layer. They scroll with the text, and need no script. */
function bands(highlights: Highlight[]): string {
  const layers = highlights.slice(0, MOST_BANDS).map(({ span, tone }) => {
    const name = tone === 'neutral' ? 'info' : tone;
    const place = `0 calc(8px + ${span.line - 1}lh) / 100% 1lh`;
    return `linear-gradient(90deg, var(--${name}) 2px, var(--${name}-soft) 0) ${place} no-repeat local`;
  });
  return layers.join();
}

/** Setting a long text costs milliseconds, so behind Monaco the text area catches up only in a pause. */
function useLagging(value: string, lags: boolean): string {
  const [settled, setSettled] = useState(value);
  useEffect(() => {
    const timer = setTimeout(setSettled, LAG_MS, value);
    return () => clearTimeout(timer);
  }, [value]);
  return lags ? settled : value;
}

/** The editor before Monaco has loaded, and on phones. */
export function TextArea({ area, wraps, highlights, onChange, ...attributes }: Props) {
  const gutter = useRef<HTMLDivElement>(null);
  const value = useLagging(attributes.value, attributes.hidden);
  const isNumbered = !wraps && !attributes.hidden;
  const lines = isNumbered ? value.split('\n').length : 0;
  const numbers = useMemo(() => Array.from({ length: lines }, (_, index) => index + 1).join('\n'), [lines]);
  const firstLine = highlights[0]?.span.line;

  useEffect(() => {
    const isInUse = document.activeElement === area.current;
    if (area.current && isNumbered && firstLine && !isInUse) scrollToLine(area.current, firstLine);
  }, [firstLine]);

  return (
    <>
      <div ref={gutter} class="pg-gutter" aria-hidden="true" hidden={!isNumbered} data-numbers={numbers} />
      <textarea
        {...attributes}
        {...VERBATIM}
        ref={area}
        value={value}
        wrap={wraps ? 'soft' : 'off'}
        style={{ background: isNumbered ? bands(highlights) : '' }}
        onInput={({ currentTarget }) => onChange(currentTarget.value)}
        onScroll={({ currentTarget }) => gutter.current?.scrollTo(0, currentTarget.scrollTop)}
      />
    </>
  );
}
