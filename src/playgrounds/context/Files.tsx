import { useState } from 'preact/hooks';
import { code, isSettingsFile, isWithin, placesOf, resolvePath, shortPath } from '#core/view';
import { useSelectedFile } from '../frame/files/use-selected-file.ts';
import { Button, Cluster, Editor, Hint, Section, useActions } from '../frame/index.ts';
import { FileTree } from './FileTree.tsx';
import { PathForm } from './PathForm.tsx';
import { ProjectPicker } from './ProjectPicker.tsx';
import type { ContextView } from './types.ts';

export function Files({ question, answer, compact }: ContextView) {
  const { set, replace, reveal } = useActions();
  const places = placesOf(question);
  const entries = Object.entries(question.files ?? {});
  const paths = entries.map(([path]) => path);
  const [selected, select] = useSelectedFile(paths);
  const [action, setAction] = useState<'Add' | 'Rename'>();
  const store = (next: [string, string][]) => set(['files'], Object.fromEntries(next));

  function place(written: string): string | undefined {
    const path = resolvePath(places.root, written, places.home);
    const others = paths.filter((other) => action === 'Add' || other !== selected);
    if (!written || written.endsWith('/')) return 'Give the path of a file.';
    if (others.some((other) => isWithin(other, path) || isWithin(path, other))) {
      return 'The tree already has something at that path.';
    }
    if (action === 'Add') store([...entries, [path, '']]);
    else store(entries.map(([other, text]) => [other === selected ? path : other, text]));
    setAction(undefined);
    reveal(['files', path]);
    return undefined;
  }

  return (
    <Section title="Files" actions={!compact && <ProjectPicker question={question} />}>
      {paths.length === 0 ? (
        <Hint text="There are no files yet. Add a `CLAUDE.md` to begin." />
      ) : (
        <FileTree question={question} answer={answer} selected={selected} onSelect={select} />
      )}
      <Cluster>
        <Button icon="add" onClick={() => setAction('Add')}>
          Add a file
        </Button>
        <Button variant="quiet" disabled={!selected} onClick={() => setAction('Rename')}>
          Rename
        </Button>
        <Button
          variant="quiet"
          disabled={!selected}
          onClick={() =>
            replace(
              `Remove ${code(shortPath(selected ?? '', places), 60)}`,
              ['files'],
              Object.fromEntries(entries.filter(([path]) => path !== selected)),
            )
          }
        >
          Remove
        </Button>
      </Cluster>
      {action && (
        <PathForm
          key={`${action} ${selected}`}
          action={action === 'Add' ? 'Add' : 'Save'}
          start={action === 'Rename' && selected ? shortPath(selected, places) : ''}
          onSubmit={place}
          onCancel={() => setAction(undefined)}
        />
      )}
      {selected && (
        <Editor
          key={selected}
          label={shortPath(selected, places)}
          field={['files', selected]}
          language={isSettingsFile(selected) ? 'json' : 'markdown'}
          schema={isSettingsFile(selected) ? 'settings' : undefined}
          rows={compact ? 6 : 7}
        />
      )}
    </Section>
  );
}
