import { useRef } from 'preact/hooks';
import { useBinding, type InputProps } from './binding.ts';
import { Field } from './Field.tsx';
import { selectSpan, useReveal, VERBATIM } from './use-reveal.ts';

interface TextProps extends InputProps<string> {
  placeholder?: string;
  /** Offered as the reader types. Anything else is accepted too. */
  suggestions?: readonly string[];
  /** Removes the field from the question when the input is empty. */
  optional?: boolean;
  /** For a playground's one main input. */
  large?: boolean;
  /** Keeps line breaks, and grows with the text. */
  multiline?: boolean;
}

export function TextField({ placeholder, suggestions, optional, large, multiline, ...props }: TextProps) {
  const [value = '', change] = useBinding(props);
  const input = useRef<HTMLInputElement & HTMLTextAreaElement>(null);
  useReveal(props.field, (span) => selectSpan(input.current, value, span));
  const [, write] = useBinding<string | undefined>({ label: props.label, field: props.field });
  const shared = {
    ...VERBATIM,
    ref: input,
    class: large ? 'pg-input pg-large' : 'pg-input',
    value,
    placeholder,
    onInput() {
      const text = input.current?.value ?? '';
      if (optional && !text && !props.onChange) write(undefined);
      else change(text);
    },
  };
  return (
    <Field {...props}>
      {(attributes) =>
        multiline ? (
          <textarea {...attributes} {...shared} rows={Math.min(8, value.split('\n').length)} />
        ) : (
          <>
            <input {...attributes} {...shared} type="text" list={suggestions && `${attributes.id}:list`} />
            {suggestions && (
              <datalist id={`${attributes.id}:list`}>
                {suggestions.map((suggestion) => (
                  <option key={suggestion} value={suggestion} />
                ))}
              </datalist>
            )}
          </>
        )
      }
    </Field>
  );
}

interface NumberProps extends InputProps<number | undefined> {
  min?: number;
  max?: number;
  step?: number;
  placeholder?: string;
}

/** An empty input removes the field from the question. */
export function NumberField({ min, max, step, placeholder, ...props }: NumberProps) {
  const [value, change] = useBinding<number | undefined>(props);
  const input = useRef<HTMLInputElement>(null);
  const numberTyped = () => (input.current?.value ? input.current.valueAsNumber : undefined);
  return (
    <Field {...props}>
      {(attributes) => (
        <input
          {...attributes}
          {...{ min, max, step, placeholder }}
          ref={input}
          class="pg-input"
          type="number"
          // Text on its way to a number, such as "1.0", stays as it was typed.
          value={input.current && numberTyped() === value ? input.current.value : (value ?? '')}
          onInput={() => change(numberTyped())}
        />
      )}
    </Field>
  );
}
