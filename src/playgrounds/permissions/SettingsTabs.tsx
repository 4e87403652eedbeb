import { SETTINGS_PATHS, type PermissionAnswer, type Scope } from '#core/view';
import { Editor, Hint, Tabs } from '../frame/index.ts';
import { DECISIONS, fileErrors } from './decisions.ts';
import { settingsText, type TesterView } from './question.ts';

const TABS: [Scope, string][] = [
  ['project', 'Project'],
  ['local', 'Local'],
  ['user', 'User'],
  ['managed', 'Managed'],
];

/** Each rule of one file that decided the call or a part of it. */
function decidingRules(answer: PermissionAnswer, scope: Scope) {
  const byStart = new Map(
    [...answer.parts, answer].flatMap(({ rule }) =>
      rule?.scope === scope && rule.span
        ? [[rule.span.start, { span: rule.span, tone: DECISIONS[rule.list].tone }] as const]
        : [],
    ),
  );
  return [...byStart.values()];
}

export function SettingsTabs({ question, answer, details, compact }: TesterView) {
  const tabs = TABS.map(([scope, label]) => ({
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
        rows={compact ? 11 : 15}
        placeholder="Paste or drop the file here. It stays in your browser."
        highlights={decidingRules(answer, scope)}
      />
    ),
  }));
  // While a new example is on its way, the answer is still that of the last one.
  const deciding = tabs.find(({ id }) => id === answer.rule?.scope && settingsText(question, id));
  return (
    <>
      <Tabs label="Settings files" tabs={tabs} initial={deciding?.id} />
      {!compact && fileErrors(answer).length === 0 && <Hint text={details.auditSummary} />}
    </>
  );
}
