import { isSettingsFile, relativeTo, type FieldPath, type PermissionAnswer } from '#core/view';
import { useSelectedFile } from '../frame/files/use-selected-file.ts';
import { Editor, Hint, Select, SettingsTabs } from '../frame/index.ts';
import { DECISIONS } from '../frame/ui/DecisionChip.tsx';
import { fileErrors } from './decisions.ts';
import { rootOf, type TesterView } from './question.ts';

/** Each rule of one file that decided the call or a part of it. */
function decidingRules(answer: PermissionAnswer, field: FieldPath) {
  const byStart = new Map(
    [...answer.parts, answer].flatMap(({ rule }) =>
      rule?.field.join() === field.join() && rule.span
        ? [[rule.span.start, { span: rule.span, tone: DECISIONS[rule.list].tone }] as const]
        : [],
    ),
  );
  return [...byStart.values()];
}

/** The settings files of an opened folder, one at a time. */
function FolderFiles({ question, answer, details, rows }: TesterView & { rows: number }) {
  const paths = Object.keys(question.files ?? {}).filter(isSettingsFile);
  const [selected, select] = useSelectedFile(paths);
  const shown = (path: string) => relativeTo(rootOf(question), path) ?? path;
  if (!selected) return <Hint text="The folder has no settings file." />;
  return (
    <>
      <Select
        label="Settings file"
        hideLabel
        options={paths.map((value) => ({
          value,
          label: `${shown(value)}${details.filesRead.includes(value) ? '' : ' (not read from here)'}`,
        }))}
        value={selected}
        onChange={select}
      />
      <Editor
        key={selected}
        label={shown(selected)}
        field={['files', selected]}
        language="json"
        schema="settings"
        rows={rows - 2}
        highlights={decidingRules(answer, ['files', selected])}
      />
    </>
  );
}

export function Settings(view: TesterView) {
  const { question, answer, details, compact } = view;
  const rows = compact ? 11 : 15;
  const folder = {
    id: 'folder',
    label: 'Project folder',
    field: ['files'],
    content: <FolderFiles {...view} rows={rows} />,
  };
  return (
    <>
      <SettingsTabs
        question={question}
        rows={rows}
        highlightsIn={(field) => decidingRules(answer, field)}
        deciding={answer.rule?.scope}
        folder={question.files && folder}
      />
      {!compact && fileErrors(answer).length === 0 && <Hint text={details.auditSummary} />}
    </>
  );
}
