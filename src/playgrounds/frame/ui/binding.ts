import type { FieldPath } from '#core/view';
import { useFrame } from '../context.ts';
import { valueAt } from '../field-path.ts';

/** With `field` alone, an input reads and writes that path of the question and shows its diagnostics. */
export interface InputProps<Value> {
  label: string;
  /** Keeps the label for screen readers only. */
  hideLabel?: boolean;
  /** A short line under the input. Backticks mark code. */
  hint?: string;
  field?: FieldPath;
  /** Shown instead of the value at `field`. */
  value?: Value;
  /** Called instead of writing to `field`. */
  onChange?: (value: Value) => void;
}

export function useBinding<Value>({
  field,
  value,
  onChange,
}: InputProps<Value>): [Value | undefined, (value: Value) => void] {
  const { question, set } = useFrame();
  return [
    value ?? (field && (valueAt(question, field) as Value | undefined)),
    onChange ?? ((next: Value) => field && set(field, next)),
  ];
}
