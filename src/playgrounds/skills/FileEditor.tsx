import { useState } from 'preact/hooks';
import { code, locate, settingsScopeOf } from '#core/view';
import { Button, Chip, Cluster, Editor, Hint, Note, Row, TextField, useActions } from '../frame/index.ts';
import { SEVERITY_TONES, worstFirst } from '../frame/ui/Diagnostics.tsx';
import { ShowMore, useFirst } from '../frame/ui/ShowMore.tsx';
import { exampleFilesIn, withoutExample } from './own-input.ts';
import { SCOPE_LABELS, shortName } from './placement.ts';
import type { SkillsView } from './types.ts';
import { useSelectedFile } from '../frame/files/use-selected-file.ts';

/** The list of files, and the editor for one of them. */
export function FileEditor({ question, answer, compact }: SkillsView) {
  const { set, replace } = useActions();
  const entries = Object.entries(question.files ?? {});
  const paths = entries.map(([path]) => path);
  const [selected, select] = useSelectedFile(paths);
  const store = (next: [string, string][]) => set(['files'], Object.fromEntries(next));
  if (selected === undefined)
    return <Hint text="There are no files yet. Pick a folder, or start a new skill." />;

  const [own, examples] = [withoutExample(question), exampleFilesIn(question).length];
  const isSettings = settingsScopeOf(selected) !== undefined;

  function rename(to: string) {
    store(entries.map(([path, text]) => [path === selected ? to : path, text]));
    select(to);
  }

  return (
    <>
      {paths.length > 1 && <FileList {...{ paths, selected, select }} diagnostics={answer.diagnostics} />}
      {!compact && (
        <Row>
          <PathField path={selected} paths={paths} onRename={rename} />
          <Button
            onClick={() =>
              replace(
                `Remove ${code(selected, 60)}`,
                ['files'],
                Object.fromEntries(entries.filter(([path]) => path !== selected)),
              )
            }
          >
            Remove
          </Button>
        </Row>
      )}
      <Editor
        label={compact ? selected : 'Contents'}
        field={['files', selected]}
        language={isSettings ? 'json' : 'markdown'}
        schema={isSettings ? 'settings' : undefined}
        rows={compact ? 7 : 9}
        onReplace={(text) => ({ ...own, files: { ...own.files, [selected]: text } })}
      />
      {!compact && examples > 0 && examples < paths.length && (
        <Note>
          <p>
            The rest of the example still counts: {examples === 1 ? 'one file' : `${examples} files`}, and any
            budget that it set.
          </p>
          <Button onClick={() => replace('Remove the example', [], own)}>Keep only mine</Button>
        </Note>
      )}
    </>
  );
}

interface ListProps {
  paths: string[];
  selected: string;
  select: (path: string) => void;
  diagnostics: SkillsView['answer']['diagnostics'];
}

function FileList({ paths, selected, select, diagnostics }: ListProps) {
  const [shown, more] = useFirst(paths, 40);
  const problems = Map.groupBy(worstFirst(diagnostics), ({ field }) => field[1]);
  const groups = Map.groupBy(shown, (path) =>
    settingsScopeOf(path) ? 'Settings' : SCOPE_LABELS[locate(path)?.scope ?? 'project'],
  );
  return (
    <div class="skills-files" role="group" aria-label="Files">
      {[...groups].map(([scope, members]) => (
        <div key={scope} role="group" aria-label={scope}>
          <span class="pg-title">{scope}</span>
          <Cluster>
            {members.map((path) => {
              const severity = problems.get(path)?.[0]?.severity ?? 'info';
              const isSound = severity === 'info';
              return (
                <Chip
                  key={path}
                  tone={isSound ? 'neutral' : SEVERITY_TONES[severity]}
                  icon={!isSound}
                  pressed={path === selected}
                  onClick={() => select(path)}
                >
                  {shortName(path)}
                  {!isSound && <span class="pg-unseen">, {severity}</span>}
                </Chip>
              );
            })}
          </Cluster>
        </div>
      ))}
      <ShowMore {...more} />
    </div>
  );
}

/** Renames as the reader types, but holds back a path that would overwrite another file. */
function PathField({
  path,
  paths,
  onRename,
}: {
  path: string;
  paths: string[];
  onRename: (to: string) => void;
}) {
  const [clash, setClash] = useState<{ from: string; to: string }>();
  const held = clash?.from === path ? clash.to : undefined;
  function change(to: string) {
    const isTaken = to !== path && paths.includes(to);
    setClash(isTaken ? { from: path, to } : undefined);
    if (!isTaken) onRename(to);
  }
  const hint = held === undefined ? undefined : 'Another file has this path, so this one keeps its own.';
  return <TextField label="Path" value={held ?? path} onChange={change} hint={hint} />;
}
