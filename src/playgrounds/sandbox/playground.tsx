import type { Question } from '#core';
import { capitalised, listed, SCOPES, SETTINGS_PATHS, type FieldPath, type SandboxAnswer } from '#core/view';
import {
  Chip,
  Diagnostics,
  Row,
  Sentence,
  SettingsTabs,
  settingsText,
  Table,
  TextField,
  useActions,
  type Playground,
  type ViewProps,
} from '../frame/index.ts';
import { examples } from './examples.ts';
import './sandbox.css';

type View = ViewProps<Question<'sandbox'>, SandboxAnswer>;

const OUTCOMES = {
  allow: { tone: 'good', label: 'Yes' },
  ask: { tone: 'warn', label: 'Asks' },
  deny: { tone: 'bad', label: 'No' },
} as const;

function Inputs({ question, answer, compact }: View) {
  const highlightsIn = (field: FieldPath) =>
    answer.access.flatMap(({ entry, decision }) =>
      entry?.span && entry.field.join() === field.join()
        ? { span: entry.span, tone: OUTCOMES[decision].tone }
        : [],
    );
  return (
    <>
      <Row>
        <TextField label="File" field={['path']} placeholder="~/.ssh/id_ed25519" optional />
        <TextField label="Host" field={['host']} placeholder="example.com" optional />
      </Row>
      <SettingsTabs
        question={question}
        rows={compact ? 11 : 15}
        highlightsIn={highlightsIn}
        deciding={answer.access.find(({ entry }) => entry)?.entry?.scope}
      />
    </>
  );
}

function Result({ answer }: View) {
  const { reveal } = useActions();
  const rows = answer.access.map(({ action, decision, reason, claim, entry }) => [
    capitalised(action),
    <Chip tone={OUTCOMES[decision].tone} icon>
      {OUTCOMES[decision].label}
    </Chip>,
    <>
      <Sentence text={reason} claim={claim} />{' '}
      {entry?.span && (
        <button type="button" class="pg-place" onClick={() => reveal(entry.field, entry.span)}>
          {entry.scope} settings, line {entry.span.line}
        </button>
      )}
    </>,
  ]);
  return (
    <>
      <Diagnostics items={answer.diagnostics.filter(({ severity }) => severity === 'error')} limit={1} />
      {answer.enabled && (
        <Table label="What a sandboxed command can do" columns={['To', 'Can it?', 'Because']} rows={rows} />
      )}
    </>
  );
}

export default {
  title: 'Sandbox checker',
  examples,
  verdict({ enabled, access }) {
    if (!enabled) return { tone: 'warn', label: 'The sandbox is off' };
    if (access.some(({ entry, reopens }) => reopens?.scope === 'managed' && entry?.scope !== 'managed'))
      return { tone: 'warn', label: 'A managed denial is reopened' };
    const open = access.filter(({ decision }) => decision === 'allow').map(({ action }) => action);
    if (open.length > 0) return { tone: 'info', label: `Can ${listed(open)}` };
    return {
      tone: 'info',
      label: access.some(({ decision }) => decision === 'ask') ? 'Asks first' : 'Closed',
    };
  },
  describe: (question) => [
    { label: 'File', text: question.path ?? '' },
    { label: 'Host', text: question.host ?? '' },
    ...SCOPES.map((scope) => ({
      label: SETTINGS_PATHS[scope],
      text: settingsText(question, scope).trim(),
      language: 'json',
    })),
  ],
  Inputs,
  Result,
  traceClosed: true,
} satisfies Playground<Question<'sandbox'>, SandboxAnswer>;
