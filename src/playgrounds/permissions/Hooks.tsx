import type { FiringHook } from '#core/view';
import {
  Checkbox,
  Cluster,
  Disclosure,
  Hint,
  NumberField,
  Select,
  TextField,
  useActions,
} from '../frame/index.ts';
import { HOOK_ANSWERS } from './decisions.ts';
import { presetsFor, RESULT_FIELDS, resultsFor, type HookResult } from './hook-results.ts';
import type { TesterQuestion, TesterView } from './question.ts';

const UNKNOWN = 'Not known';
const OWN = 'Its own output';

const outputOf = ({ exitCode = 0, stdout = '', timedOut = false }: HookResult) =>
  JSON.stringify([exitCode, stdout, timedOut]);

interface ResultProps {
  hook: FiringHook;
  label: string;
  call: TesterQuestion['call'];
  result?: HookResult;
  onChange: (result?: HookResult) => void;
}

function Result({ hook, label, call, result, onChange }: ResultProps) {
  const presets = presetsFor(hook, call);
  const chosen = result
    ? (Object.entries(presets).find(([, preset]) => outputOf(preset) === outputOf(result))?.[0] ?? OWN)
    : UNKNOWN;
  const change = (fields: HookResult) => onChange({ ...result, ...fields });
  return (
    <div class="pg-stack tester-hook" role="group" aria-label={label}>
      <Select
        label={label}
        options={[UNKNOWN, ...Object.keys(presets)]}
        value={chosen}
        onChange={(name) =>
          onChange(
            name === UNKNOWN
              ? undefined
              : { async: result?.async, onFailure: result?.onFailure, ...(presets[name] ?? result) },
          )
        }
      />
      {!result && hook.async && <Hint text="It is `async`, so its result cannot change the verdict." />}
      {result && (
        <Disclosure
          title="Output"
          note={`exit ${result.exitCode ?? 0}`}
          open={Boolean(result.stdout?.includes('updatedInput'))}
        >
          <TextField
            label={`${label}: stdout`}
            multiline
            value={result.stdout ?? ''}
            onChange={(stdout) => change({ stdout })}
          />
          <NumberField
            label={`${label}: exit code`}
            min={0}
            max={255}
            placeholder="0"
            value={result.exitCode}
            onChange={(exitCode) => change({ exitCode })}
          />
          <Cluster>
            <Checkbox
              label="async"
              value={result.async ?? hook.async}
              onChange={(async) => change({ async })}
            />
            <Checkbox
              label="onFailure: block"
              value={(result.onFailure ?? hook.onFailure) === 'block'}
              onChange={(blocks) => change({ onFailure: blocks ? 'block' : 'continue' })}
            />
          </Cluster>
        </Disclosure>
      )}
    </div>
  );
}

function EventResults({ question, hooks }: { question: TesterQuestion; hooks: FiringHook[] }) {
  const { set } = useActions();
  const results = resultsFor(question, hooks);

  function store({ event }: FiringHook, at: number, result?: HookResult) {
    // A result stays with its hook, also while another call is tried for which that hook does not fire.
    const idle = (question[RESULT_FIELDS[event]] ?? []).filter(
      (given) => given?.hook && !hooks.some(({ action }) => action === given.hook),
    );
    const own = hooks.flatMap(({ action }, index) => {
      const one = index === at ? result : results[index];
      return one ? { ...one, hook: action || undefined } : [];
    });
    set([RESULT_FIELDS[event]], own.length + idle.length > 0 ? [...own, ...idle] : undefined);
  }

  return (
    <>
      {hooks.map((hook, index) => {
        const isRepeat = hooks.findIndex(({ name }) => name === hook.name) < index;
        const label = `${hook.name || 'Another hook'}${isRepeat ? ` ${index + 1}` : ''} (${hook.event})`;
        return (
          <Result
            key={label}
            {...{ hook, label }}
            call={question.call}
            result={results[index]}
            onChange={(result) => store(hook, index, result)}
          />
        );
      })}
    </>
  );
}

/** The hooks that fire for the call, and what the reader says that each answers. */
export function Hooks({ question, answer: { hooks }, compact }: TesterView) {
  const { set } = useActions();
  const isInUse = hooks.length > 0 || question.hookDecision !== undefined;
  if (compact && !isInUse) return null;
  return (
    <Disclosure
      title="Hooks"
      note={hooks.length === 0 ? 'none fires' : `${hooks.length} ${hooks.length === 1 ? 'fires' : 'fire'}`}
      open={isInUse}
    >
      {Object.keys(RESULT_FIELDS).map((name) => (
        <EventResults key={name} question={question} hooks={hooks.filter(({ event }) => event === name)} />
      ))}
      {(hooks.length === 0 || question.hookDecision) && (
        <Select
          label="PreToolUse hook"
          hint="Suppose that one answers. Hooks in the settings appear here when they fire for the call."
          field={['hookDecision']}
          options={HOOK_ANSWERS}
          onChange={(decision) => set(['hookDecision'], decision || undefined)}
        />
      )}
    </Disclosure>
  );
}
