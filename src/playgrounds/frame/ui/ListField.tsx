import { useRef } from 'preact/hooks';
import { useBinding, type InputProps } from './binding.ts';
import { TextField } from './TextField.tsx';

function linesOf(text: string): string[] {
  return text.split('\n').flatMap((line) => line.trim() || []);
}

/** A list of strings, one on each line. */
export function ListField(props: InputProps<string[]> & { placeholder?: string }) {
  const [items = [], change] = useBinding(props);
  const typed = useRef('');
  const text = items.join('\n');
  return (
    <TextField
      {...props}
      multiline
      value={linesOf(typed.current).join('\n') === text ? typed.current : text}
      onChange={(next) => change(linesOf((typed.current = next)))}
    />
  );
}
