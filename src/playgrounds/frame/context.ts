import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Diagnostic, FieldPath, Fix, Span } from '#core/view';
import { isWithin } from './field-path.ts';
import type { AnyQuestion } from './playground.ts';

export interface Actions {
  /** Sets the value at a path of the question, or with an empty path all of it. For typing, and what takes nothing away. */
  set: (field: FieldPath, value: unknown) => void;
  /** Like `set`, for a change that takes the reader's input away. `label` names it, and it can be undone. */
  replace: (label: string, field: FieldPath, value: unknown, options?: { bringsInput?: boolean }) => void;
  /** Applies a fix from the answer. One that was worked out for older text is dropped, so no typing is lost. */
  apply: (fix: Fix) => void;
  /** Opens the tab that holds a field, focuses its input and selects the span. */
  reveal: (field: FieldPath, span?: Span) => void;
  /** Shows a warning, which stays in view until the reader dismisses it. */
  notify: (text: string) => void;
}

export interface FrameState extends Actions {
  /** The playground's folder name. */
  name: string;
  /** Unique on the page, for element ids. */
  id: string;
  question: AnyQuestion;
  diagnostics: Diagnostic[];
  /** Whether the answer and its details are those of `question`, or why it has none. */
  isSettled: boolean;
  failure?: string;
  /** What the link that this came from left out. */
  leftOut: string[];
  /** Changes each time an example, a link or the draft has replaced the whole question and been answered. */
  opened: number;
  /** The latest call of `reveal`, until an input has acted on it. */
  revealing?: { field: FieldPath; span?: Span; done: () => void };
  /** Set in an iframe, where links open a tab of their own. */
  linkTarget?: string;
}

export const FrameContext = createContext<FrameState | undefined>(undefined);

export function useFrame(): FrameState {
  const frame = useContext(FrameContext);
  if (!frame) throw new Error('Playground components work only inside the frame.');
  return frame;
}

export const useActions: () => Actions = useFrame;

export function useDiagnostics(field: FieldPath | undefined): Diagnostic[] {
  const { diagnostics } = useFrame();
  return field ? diagnostics.filter((diagnostic) => isWithin(diagnostic.field, field)) : [];
}

/** An element id that is the same on the server and in the browser, and unique among a page's playgrounds. */
export function useElementId(...parts: FieldPath): string {
  return [useFrame().id, ...parts].map(encodeURIComponent).join(':');
}
