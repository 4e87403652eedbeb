import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { code, type FieldPath } from '#core/view';
import { useDiagnostics, useFrame } from '../context.ts';
import { DropZone, FilePicker } from '../files/Pickers.tsx';
import type { PickedFile } from '../files/read-files.ts';
import type { AnyQuestion } from '../playground.ts';
import { useBinding, type InputProps } from '../ui/binding.ts';
import { Field, type ControlAttributes } from '../ui/Field.tsx';
import { selectSpan, useReveal } from '../ui/use-reveal.ts';
import type { RichEditor } from './monaco.ts';
import { scrollToLine, TextArea, type Highlight } from './TextArea.tsx';
import { useMonaco } from './use-monaco.ts';

interface Props extends Omit<InputProps<string>, 'onChange'> {
  field: FieldPath;
  language: 'json' | 'markdown' | 'yaml' | 'plain';
  /** A key of `schemas` in the folder's compute.ts, for completion and hover text in JSON. */
  schema?: string;
  /** The lines that decided the answer. */
  highlights?: Highlight[];
  rows?: number;
  placeholder?: string;
  /** The question to go on with when all of the text is replaced, if more changes than this field. */
  onReplace?: (text: string) => AnyQuestion;
}

/** Fewer characters are soon typed again. */
const WORTH_KEEPING = 40;

/** Whether an edit takes most of a text away at once, as pasting over it does. */
function wipes(before: string, after: string): boolean {
  const shorter = Math.min(before.length, after.length);
  let [start, end] = [0, 0];
  while (start < shorter && before[start] === after[start]) start++;
  while (start + end < shorter && before.at(-1 - end) === after.at(-1 - end)) end++;
  return before.length - start - end >= Math.max(WORTH_KEEPING, before.length / 2);
}

/** A text area that becomes Monaco when the reader goes to it. Files can be dropped on it or picked. */
export function Editor(props: Props) {
  const [held = '', change] = useBinding(props);
  const { replace } = useFrame();
  // A question may hold a settings file as an object.
  const value = typeof held === 'string' ? held : JSON.stringify(held, null, 2);
  function replaceText(label: string, text: string) {
    if (props.onReplace) replace(label, [], props.onReplace(text), { bringsInput: true });
    else replace(label, props.field, text, { bringsInput: true });
  }
  const onChange = (text: string) =>
    wipes(value, text) ? replaceText('Replace the text', text) : change(text);
  const open = ([file]: PickedFile[]) => file && replaceText(`Open ${code(file.path, 60)}`, file.text);
  const picker = (
    <FilePicker variant="quiet" onFiles={open}>
      Open file<span class="pg-unseen"> for {props.label}</span>
    </FilePicker>
  );
  return (
    <DropZone onFiles={open}>
      <Field {...props} actions={picker}>
        {(attributes) => (
          // Another field starts afresh, so that undo cannot bring in another file's text.
          <Surface key={attributes.id} {...props} {...{ attributes, value, onChange }} />
        )}
      </Field>
    </DropZone>
  );
}

type SurfaceProps = Props & {
  attributes: ControlAttributes;
  value: string;
  onChange: (text: string) => void;
};

function Surface(props: SurfaceProps) {
  const { label, language, schema, field, value, placeholder, onChange, highlights = [], rows = 10 } = props;
  const { name: playground } = useFrame();
  const diagnostics = useDiagnostics(field);
  const area = useRef<HTMLTextAreaElement>(null);
  const host = useRef<HTMLDivElement>(null);
  const [monaco, loadMonaco] = useMonaco();
  const [editor, setEditor] = useState<RichEditor>();
  const isPlain = language === 'plain';

  useLayoutEffect(() => {
    if (!monaco || !host.current || !area.current || isPlain) return undefined;
    const mounted = monaco.mountMonaco(host.current, {
      area: area.current,
      text: value,
      label,
      language,
      playground,
      schema,
    });
    setEditor(mounted);
    return () => {
      mounted.dispose();
      setEditor(undefined);
    };
  }, [monaco, language, schema]);

  const [replacements, setReplacements] = useState(0);
  useLayoutEffect(() => {
    if (editor?.setText(value)) setReplacements(replacements + 1);
  }, [editor, value]);
  // Monaco moves its marks along with the typing, so they are set again only when they are other marks.
  const lines = highlights.map(({ span, tone }) => `${span.line}${tone}`).join();
  const marks = diagnostics.map(({ span, message }) => `${span?.start}-${span?.end}${message}`).join();
  useEffect(() => editor?.setHighlights(highlights), [editor, lines, replacements]);
  useEffect(() => editor?.setDiagnostics(diagnostics), [editor, marks, replacements]);

  useReveal(field, (span) => {
    if (editor) return editor.select(span);
    selectSpan(area.current, value, span);
    if (area.current?.wrap === 'off' && span) scrollToLine(area.current, span.line);
  });

  return (
    <div class="pg-editor" data-label={label} style={{ '--rows': rows }}>
      <TextArea
        {...props.attributes}
        {...{ area, value, placeholder, highlights, onChange }}
        wraps={isPlain || language === 'markdown'}
        hidden={Boolean(editor)}
        onFocus={() => area.current && !isPlain && loadMonaco(area.current)}
      />
      <div
        ref={host}
        class="pg-monaco"
        onInput={(event) => event instanceof CustomEvent && onChange(event.detail as string)}
      />
    </div>
  );
}
