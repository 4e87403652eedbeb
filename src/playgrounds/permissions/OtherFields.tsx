import { useRef } from 'preact/hooks';
import { subjectKeysOf, TextField, useActions } from '../frame/index.ts';
import type { TesterQuestion } from './question.ts';

type InputField = [name: string, value: unknown];

/** A value that reads as JSON, such as `true` or `5000`, is taken as that. */
function valueOf(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

function readFields(text: string): InputField[] {
  const lines = text.split('\n').map((line) => line.split(':'));
  return lines.flatMap(([name = '', ...value]) =>
    name.trim() ? [[name.trim(), valueOf(value.join(':').trim())]] : [],
  );
}

function writeFields(fields: InputField[]): string {
  const shown = (value: unknown) =>
    typeof value === 'string' && valueOf(value) === value && !value.includes('\n')
      ? value
      : JSON.stringify(value);
  return fields.map(([name, value]) => `${name}: ${shown(value)}`).join('\n');
}

/** The call's inputs beside its command, path or URL. Rules such as `Agent(model:opus)` match on these. */
export function OtherFields({ call }: Pick<TesterQuestion, 'call'>) {
  const { set } = useActions();
  // Half a line, which is not yet a field, stays as it was typed.
  const typed = useRef({ text: '', stands: '' });
  const isOther = ([name]: InputField) => !subjectKeysOf(call.tool).includes(name);
  const fields = Object.entries(call.input ?? {}).filter(([, value]) => value !== undefined);
  const written = writeFields(fields.filter(isOther));

  function change(text: string) {
    const others = Object.fromEntries(readFields(text).filter(isOther));
    typed.current = { text, stands: writeFields(Object.entries(others)) };
    set(['call', 'input'], { ...Object.fromEntries(fields.filter((field) => !isOther(field))), ...others });
  }

  return (
    <TextField
      label="Other inputs of the call"
      placeholder="run_in_background: true"
      hint="One `name: value` a line, for rules such as `Agent(model:opus)`."
      multiline
      value={typed.current.stands === written ? typed.current.text : written}
      onChange={change}
    />
  );
}
