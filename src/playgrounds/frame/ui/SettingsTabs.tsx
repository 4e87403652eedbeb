import type { ComponentProps } from 'preact';
import { SETTINGS_PATHS, type FieldPath, type Scope, type ScopedSettings } from '#core/view';
import { Editor } from '../editor/Editor.tsx';
import { Tabs, type Tab } from './Tabs.tsx';

const LABELS: [Scope, string][] = [
  ['project', 'Project'],
  ['local', 'Local'],
  ['user', 'User'],
  ['managed', 'Managed'],
];

/** A question from a link may hold a file as an object. */
export function settingsText({ settings }: { settings?: ScopedSettings }, scope: Scope): string {
  const source = settings?.[scope] ?? '';
  return typeof source === 'string' ? source : JSON.stringify(source, null, 2);
}

interface Props {
  question: { settings?: ScopedSettings };
  rows: number;
  highlightsIn?: (field: FieldPath) => ComponentProps<typeof Editor>['highlights'];
  /** The scope to open on, if it has a file. */
  deciding?: string;
  /** Takes the place of the project's two files, unless they are filled in too. */
  folder?: Tab;
  /** Leaves the project's two files out, where they come from somewhere else. */
  outsideOnly?: boolean;
}

/** An editor for each scope of a question's `settings`. */
export function SettingsTabs({ question, rows, highlightsIn, deciding, folder, outsideOnly }: Props) {
  const tabs = LABELS.filter(
    ([scope]) =>
      !(folder ?? outsideOnly) ||
      scope === 'user' ||
      scope === 'managed' ||
      question.settings?.[scope] !== undefined,
  ).map(([scope, label]) => ({
    id: scope,
    label,
    field: ['settings', scope],
    content: (
      <Editor
        label={SETTINGS_PATHS[scope]}
        field={['settings', scope]}
        value={settingsText(question, scope)}
        language="json"
        schema="settings"
        rows={rows}
        placeholder="Paste or drop the file here. It stays in your browser."
        highlights={highlightsIn?.(['settings', scope])}
      />
    ),
  }));
  // While a new example is on its way, the answer is still that of the last one.
  const initial = tabs.find(({ id }) => id === deciding && settingsText(question, id))?.id ?? folder?.id;
  return <Tabs label="Settings files" tabs={folder ? [folder, ...tabs] : tabs} initial={initial} />;
}
