import { useDiagnostics, useElementId } from '../context.ts';
import { useBinding, type InputProps } from './binding.ts';
import { Diagnostics } from './Diagnostics.tsx';
import { Field, Hint } from './Field.tsx';

type Choice = string | number;
export type Option<Value extends Choice> = Value | { value: Value; label: string };

interface ChoiceProps<Value extends Choice> extends InputProps<Value> {
  options: readonly Option<Value>[];
}

/** The first option stands for a missing value. A value that is not listed, from a link, is added. */
function useChoice<Value extends Choice>(props: ChoiceProps<Value>) {
  const options = props.options.map((option) =>
    typeof option === 'object' ? option : { value: option, label: String(option) },
  );
  const [chosen = options[0]?.value, choose] = useBinding(props);
  if (chosen !== undefined && !options.some(({ value }) => value === chosen)) {
    options.push({ value: chosen, label: String(chosen) });
  }
  return { options, chosen, choose };
}

export function Select<Value extends Choice>(props: ChoiceProps<Value>) {
  const { options, chosen, choose } = useChoice(props);
  return (
    <Field {...props}>
      {(attributes) => (
        <select
          {...attributes}
          class="pg-input"
          autocomplete="off"
          value={chosen}
          onChange={({ currentTarget }) => {
            const option = options[currentTarget.selectedIndex];
            if (option) choose(option.value);
          }}
        >
          {options.map(({ value, label }) => (
            <option key={value} value={value}>
              {label}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
}

/** A few short options, all in view. */
export function Segmented<Value extends Choice>(props: ChoiceProps<Value>) {
  const { options, chosen, choose } = useChoice(props);
  const name = useElementId(props.label, ...(props.field ?? []));
  return (
    <div class="pg-field" role="radiogroup" aria-label={props.label}>
      {!props.hideLabel && <span class="pg-label">{props.label}</span>}
      <div class="pg-segmented">
        {options.map(({ value, label }) => (
          <label key={value}>
            <input type="radio" name={name} checked={value === chosen} onChange={() => choose(value)} />
            {label}
          </label>
        ))}
      </div>
      {props.hint && <Hint text={props.hint} />}
      <Diagnostics items={useDiagnostics(props.field)} />
    </div>
  );
}

export function Checkbox(props: InputProps<boolean>) {
  const [isChecked = false, change] = useBinding(props);
  return (
    <div class="pg-field">
      <label class="pg-checkbox">
        <input
          type="checkbox"
          checked={isChecked}
          onChange={(event) => change(event.currentTarget.checked)}
        />
        <span class={props.hideLabel ? 'pg-unseen' : undefined}>{props.label}</span>
      </label>
      {props.hint && <Hint text={props.hint} />}
      <Diagnostics items={useDiagnostics(props.field)} />
    </div>
  );
}
