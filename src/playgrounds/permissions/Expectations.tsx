import { code, type ExpectationResult, type FieldPath } from '#core/view';
import {
  AnswerButton,
  Button,
  CallInput,
  Chip,
  Cluster,
  Disclosure,
  DownloadButton,
  FilePicker,
  Hint,
  Select,
  Sentence,
  Table,
  useActions,
  type PickedFile,
} from '../frame/index.ts';
import { DECISIONS } from '../frame/ui/DecisionChip.tsx';
import { HOOK_ANSWERS } from './decisions.ts';
import { statedFor } from './hook-results.ts';
import { withOwnModes, type TesterView } from './question.ts';

const WANTED = Object.entries(DECISIONS).map(([value, { label }]) => ({ value, label }));

/** Calls and the verdicts that the reader wants for them, checked again on every edit. */
export function Expectations({ question, answer, details }: TesterView) {
  const { set, replace, notify, reveal } = useActions();
  const { expectations = [], call, hookDecision } = question;
  const { path, text } = details.expectationsFile;
  const modes = [
    { value: '', label: 'As above' },
    { value: 'settings', label: 'From settings' },
    ...details.modes.map(({ mode }) => mode),
  ];

  async function load([file]: PickedFile[]) {
    if (!file) return;
    // Reading the file takes zod, which the page does not otherwise load.
    const { withExpectationsFile } = await import('./import-expectations.ts');
    const imported = withExpectationsFile(question, file.text);
    if (typeof imported === 'string') notify(`${file.path} was not imported. ${imported}`);
    else replace(`Import ${code(file.path, 60)}`, [], imported, { bringsInput: true });
  }

  const rows = expectations.map((expectation, index) => {
    const name = `Expectation ${index + 1}`;
    const field = ['expectations', index];
    return [
      <>
        {expectation.name && <p class="pg-label">{expectation.name}</p>}
        <CallInput name={name} field={[...field, 'call']} />
      </>,
      <Select
        label={`${name}: Mode`}
        hideLabel
        field={[...field, 'mode']}
        options={modes}
        onChange={(mode) => set([...field, 'mode'], mode || undefined)}
      />,
      <Select
        label={`${name}: PreToolUse hook`}
        hideLabel
        field={[...field, 'hookDecision']}
        options={HOOK_ANSWERS}
        onChange={(decision) => set([...field, 'hookDecision'], decision || undefined)}
      />,
      <Select label={`${name}: Wanted`} hideLabel field={[...field, 'expect']} options={WANTED} />,
      <Outcome result={details.expectations[index]} field={field} />,
      <Cluster>
        <Button
          variant="quiet"
          label={`Explain expectation ${index + 1}`}
          onClick={() => explain(expectation)}
        >
          Explain
        </Button>
        <Button
          variant="quiet"
          icon="remove"
          label={`Remove expectation ${index + 1}`}
          onClick={() =>
            replace(`Remove expectation ${index + 1}`, ['expectations'], expectations.toSpliced(index, 1))
          }
        />
      </Cluster>,
    ];
  });

  function explain({ call, mode = question.mode, ...row }: (typeof expectations)[number]) {
    const { hookDecision, hookResults, permissionRequestResults } = row;
    // The other rows keep the mode that they had.
    const shown = {
      call,
      mode: mode === 'settings' ? undefined : mode,
      hookDecision,
      hookResults,
      permissionRequestResults,
    };
    const rows = shown.mode === question.mode ? expectations : withOwnModes(question);
    replace('Explain an expectation', [], { ...question, ...shown, expectations: rows });
    reveal(['call']);
  }

  return (
    <Disclosure title="Expectations" note={<Tally results={details.expectations} />} open={rows.length > 0}>
      {rows.length > 0 && (
        <div class="tester-expectations">
          <Table
            label="Expectations"
            columns={['Call', 'Mode', 'Hook', 'Wanted', 'Result', '']}
            rows={rows}
            limit={20}
          />
        </div>
      )}
      <Cluster>
        <AnswerButton
          icon="add"
          onClick={() =>
            set(
              ['expectations'],
              [
                ...expectations,
                {
                  call,
                  expect: answer.decision,
                  mode: question.mode ?? 'settings',
                  hookDecision,
                  ...statedFor(question, answer.hooks),
                },
              ],
            )
          }
        >
          Add the call above
        </AnswerButton>
        <DownloadButton text={text} filename="expectations.json" disabled={rows.length === 0}>
          Export
        </DownloadButton>
        <FilePicker onFiles={load}>Import</FilePicker>
      </Cluster>
      <Hint
        text={`Keep the verdicts that you rely on here. Save the export as \`${path}\`, and \`touchstone check\` fails your CI when a verdict changes.`}
      />
    </Disclosure>
  );
}

function Tally({ results }: { results: ExpectationResult[] }) {
  const failing = results.filter(({ passed }) => !passed).length;
  if (results.length === 0) return <>none yet</>;
  return (
    <Chip tone={failing > 0 ? 'bad' : 'good'} icon>
      <span aria-live="polite">
        {results.length - failing} of {results.length} met
      </span>
    </Chip>
  );
}

function Outcome({ result, field }: { result?: ExpectationResult; field: FieldPath }) {
  const { set } = useActions();
  if (!result) return null;
  const { doubt } = result;
  const hook = result.decision === result.expect && doubt?.hook;
  return (
    <>
      <Chip tone={result.passed ? 'good' : 'bad'} icon>
        {result.passed ? 'Met' : doubt ? 'Unproven' : `Gets ${result.decision}`}
      </Chip>
      {!doubt && result.dependsOn.length > 0 && <Hint text={`${result.headline}.`} />}
      {(result.hookResults ?? result.permissionRequestResults) && (
        <Hint text="With the hooks’ answers as stated." />
      )}
      {!result.passed && (
        <p class="pg-hint">
          <Sentence text={doubt?.text ?? result.reason} claim={doubt?.claim ?? result.claim} />
        </p>
      )}
      {hook && (
        <Button
          onClick={() => set([...field, hook.field], [...(result[hook.field] ?? []), { hook: hook.action }])}
        >
          It has no objection
        </Button>
      )}
    </>
  );
}
