import { NEWEST_VERSION } from '#core/versions';
import { counted, SETTINGS_PATHS, type FieldPath } from '#core/view';
import { Button, Cluster, Editor, Hint, Row, Section, Tabs, useActions } from '../../frame/index.ts';
import { ReleaseSelect } from '../../frame/ui/ReleaseSelect.tsx';
import { Opener } from '../Opener.tsx';
import type { CompareQuestion } from '../types.ts';
import { sideOf } from '../views.ts';

const FILES: [label: string, name: string, field: FieldPath][] = [
  ['Project', SETTINGS_PATHS.project, ['files', SETTINGS_PATHS.project]],
  ['Local', SETTINGS_PATHS.local, ['files', SETTINGS_PATHS.local]],
  ['User', SETTINGS_PATHS.user, ['settings', 'user']],
  ['Managed', SETTINGS_PATHS.managed, ['settings', 'managed']],
  ['MCP', '.mcp.json', ['files', '.mcp.json']],
];

interface Props {
  question: CompareQuestion;
  name: 'before' | 'after';
  title: string;
  rows: number;
}

function SideInputs({ question, name, title, rows }: Props) {
  const { folder, files = {}, settings } = question[name] ?? {};
  const { replace } = useActions();
  const edited = Object.entries(files).filter(([path]) => FILES.some(([, shown]) => shown === path));
  const others = Object.keys(files).length - edited.length;
  const tabs = FILES.map(([label, path, field]) => ({
    id: label,
    label,
    field: [name, ...field],
    content: (
      <Editor
        label={question.before ? `${title}: ${path}` : path}
        field={[name, ...field]}
        language="json"
        schema={label === 'MCP' ? undefined : 'settings'}
        rows={rows}
        placeholder="Paste or drop the file here. It stays in your browser."
      />
    ),
  }));
  const opener = (
    <Opener
      isSmall
      label={`Open a folder${question.before ? ` as ${name}` : ''}`}
      withFolder={(project) => ({ ...question, [name]: { ...sideOf(project), settings } })}
    />
  );
  return (
    <Section title={folder ? `${title}: ${folder}` : title} actions={opener}>
      <Tabs label={`${title}: files`} tabs={tabs} />
      {others > 0 && (
        <Cluster>
          <Hint text={`With ${counted(others, 'other file')} of the folder.`} />
          <Button
            variant="quiet"
            icon="remove"
            onClick={() =>
              replace('Leave out the other files', [name], { files: Object.fromEntries(edited), settings })
            }
          >
            Leave them out
          </Button>
        </Cluster>
      )}
    </Section>
  );
}

export function CompareInputs({ question }: { question: CompareQuestion }) {
  if (question.before)
    return (
      <>
        <SideInputs question={question} name="before" title="Before" rows={9} />
        <SideInputs question={question} name="after" title="After" rows={12} />
      </>
    );
  return (
    <>
      <Row>
        <ReleaseSelect label="From" field={['beforeVersion']} />
        <ReleaseSelect label="To" field={['version']} value={question.version ?? NEWEST_VERSION} />
      </Row>
      <SideInputs question={question} name="after" title="Settings" rows={15} />
      <Hint text="Paste your own settings here, or open your project’s folder." />
    </>
  );
}
