import type { ComponentChildren } from 'preact';
import { InlineText } from '#src/components/InlineText.tsx';
import { useDiagnostics, useElementId } from '../context.ts';
import type { InputProps } from './binding.ts';
import { Diagnostics } from './Diagnostics.tsx';

export interface ControlAttributes {
  id: string;
  'aria-describedby': string;
  'aria-invalid': boolean;
}

interface Props extends Pick<InputProps<never>, 'label' | 'hideLabel' | 'hint' | 'field'> {
  /** Buttons at the end of the label's line. */
  actions?: ComponentChildren;
  children: (attributes: ControlAttributes) => ComponentChildren;
}

/** A label above a control, with its hint and diagnostics below. */
export function Field({ label, hideLabel, hint, field, actions, children }: Props) {
  const id = useElementId(label, ...(field ?? []));
  const diagnostics = useDiagnostics(field);
  const isInvalid = diagnostics.some(({ severity }) => severity === 'error');
  return (
    <div class="pg-field">
      <div class={hideLabel && !actions ? 'pg-unseen' : 'pg-field-head'}>
        <label for={id} class={hideLabel ? 'pg-unseen' : 'pg-label'}>
          {label}
        </label>
        {actions}
      </div>
      {children({ id, 'aria-describedby': `${id}:notes`, 'aria-invalid': isInvalid })}
      <div id={`${id}:notes`} class="pg-field-notes">
        {hint && <Hint text={hint} />}
        <Diagnostics items={diagnostics} />
      </div>
    </div>
  );
}

export function Hint({ text }: { text: string }) {
  return (
    <p class="pg-hint">
      <InlineText text={text} />
    </p>
  );
}
