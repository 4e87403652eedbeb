import { spansIn, type Diagnostic, type Span } from '#core/view';
import { inWorker } from '../worker/client.ts';
import { monaco, registerSchema } from './monaco-setup.ts';
import type { Highlight } from './TextArea.tsx';

const BYTE_ORDER_MARK = '\uFEFF';
const MOST_MARKERS = 500;
const { Error: error, Warning: warning, Info: info } = monaco.MarkerSeverity;
const SEVERITIES = { error, warning, info };

/** The text area's measurements, so that nothing moves when Monaco takes over. */
const OPTIONS: monaco.editor.IStandaloneEditorConstructionOptions = {
  automaticLayout: true,
  fontSize: 13,
  lineHeight: 20,
  padding: { top: 8, bottom: 8 },
  lineNumbersMinChars: 4,
  lineDecorationsWidth: 10,
  folding: false,
  minimap: { enabled: false },
  stickyScroll: { enabled: false },
  guides: { indentation: false },
  bracketPairColorization: { enabled: false },
  overviewRulerLanes: 0,
  renderLineHighlight: 'none',
  occurrencesHighlight: 'off',
  scrollBeyondLastLine: false,
  scrollbar: { alwaysConsumeMouseWheel: false, verticalScrollbarSize: 10, horizontalScrollbarSize: 10 },
  fixedOverflowWidgets: true,
  tabFocusMode: true,
  wordBasedSuggestions: 'off',
  quickSuggestions: { strings: true },
  // Longer than the gap between two keys, so that completion does not compete with the verdict.
  quickSuggestionsDelay: 350,
  links: false,
  dropIntoEditor: { enabled: false },
  pasteAs: { enabled: false },
  unusualLineTerminators: 'off',
  unicodeHighlight: { ambiguousCharacters: false },
};

interface Setup {
  /** The text area to take over from. */
  area: HTMLTextAreaElement;
  text: string;
  label: string;
  language: string;
  playground: string;
  schema?: string;
}

export type RichEditor = ReturnType<typeof mountMonaco>;

let models = 0;

/** Like a text area, the host reports each edit with an `input` event. Its `detail` is the text. */
export function mountMonaco(
  host: HTMLElement,
  { area, label, language, playground, schema, ...setup }: Setup,
) {
  const schemaKey = encodeURIComponent(`${playground}-${schema}`);
  const uri = monaco.Uri.from({ scheme: 'inmemory', path: `/${models++}/${schemaKey}.${language}` });
  const model = monaco.editor.createModel(setup.text.replace(/^\uFEFF/, ''), language, uri);
  model.updateOptions({
    tabSize: 2,
    bracketColorizationOptions: { enabled: false, independentColorPoolPerBracketType: false },
  });
  const wraps = area.wrap !== 'off';
  const editor = monaco.editor.create(host, {
    ...OPTIONS,
    model,
    ariaLabel: label,
    placeholder: area.placeholder,
    fontFamily: getComputedStyle(area).fontFamily,
    ...(wraps && { wordWrap: 'on', wrappingIndent: 'none', lineNumbers: 'off' }),
  });
  const decorations = editor.createDecorationsCollection();

  /** The reader's text, whose byte-order mark and line ends Monaco would otherwise drop. */
  let text = setup.text;
  let mark = '';
  let isReplacing = false;

  function keepEncoding() {
    mark = text.startsWith(BYTE_ORDER_MARK) ? BYTE_ORDER_MARK : '';
    model.setEOL(monaco.editor.EndOfLineSequence[text.includes('\r\n') ? 'CRLF' : 'LF']);
  }

  function rangesIn(source: string) {
    const place = spansIn(source.slice(mark.length));
    return ({ start, end }: Pick<Span, 'start' | 'end'>) => {
      const [from, to] = [place(start - mark.length, 0), place(end - mark.length, 0)];
      return model.validateRange(new monaco.Range(from.line, from.column, to.line, to.column));
    };
  }

  keepEncoding();
  editor.setSelection(rangesIn(area.value)({ start: area.selectionStart, end: area.selectionEnd }));
  editor.setScrollPosition({ scrollTop: area.scrollTop, scrollLeft: area.scrollLeft });
  if (document.activeElement === area) editor.focus();
  model.onDidChangeContent(() => {
    if (isReplacing) return;
    text = mark + model.getValue();
    host.dispatchEvent(new CustomEvent('input', { detail: text }));
  });
  if (schema) {
    void inWorker('jsonSchema', { name: playground, schema }).then(
      (reply) => 'schema' in reply && registerSchema(schemaKey, reply.schema),
    );
  }

  return {
    /** Takes text from outside, such as a fix, as an edit that can be undone. False if it held that text already. */
    setText(next: string) {
      if (next === text) return false;
      [text, isReplacing] = [next, true];
      keepEncoding();
      const position = editor.getPosition();
      model.pushStackElement();
      model.pushEditOperations(
        [],
        [{ range: model.getFullModelRange(), text: next.slice(mark.length) }],
        () => null,
      );
      model.pushStackElement();
      if (position) editor.setPosition(position);
      isReplacing = false;
      return true;
    },
    setDiagnostics(diagnostics: Diagnostic[]) {
      const rangeOf = rangesIn(text);
      const markers = diagnostics
        .slice(0, MOST_MARKERS)
        .flatMap(({ span, severity, message }) =>
          span ? { ...rangeOf(span), severity: SEVERITIES[severity], message } : [],
        );
      monaco.editor.setModelMarkers(model, 'touchstone', markers);
    },
    setHighlights(highlights: Highlight[]) {
      const rangeOf = rangesIn(text);
      const ranges = highlights.map(({ span, tone }) => ({
        range: rangeOf(span),
        options: { isWholeLine: true, className: `pg-line pg-line-${tone}` },
      }));
      decorations.set(ranges);
      if (ranges[0] && !editor.hasTextFocus())
        editor.revealLineInCenterIfOutsideViewport(ranges[0].range.startLineNumber);
    },
    select(span?: Span) {
      if (span) {
        const range = rangesIn(text)(span);
        editor.setSelection(range);
        editor.revealRangeInCenterIfOutsideViewport(range);
      }
      editor.focus();
      host.scrollIntoView({ block: 'center' });
    },
    dispose() {
      editor.dispose();
      model.dispose();
    },
  };
}
