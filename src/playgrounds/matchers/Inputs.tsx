import { EVENTS, HOOK_EVENTS, isToolEvent, type HookEvent } from '#core/view';
import {
  CallInput,
  Disclosure,
  Editor,
  ListField,
  Segmented,
  Select,
  Tabs,
  TextField,
  useActions,
} from '../frame/index.ts';
import { useFrame } from '../frame/context.ts';
import { SAMPLE_SETTINGS } from './examples.ts';
import type { MatcherQuestion, MatcherView } from './types.ts';

const MODES = [
  { value: 'matcher', label: 'One matcher' },
  { value: 'hook-settings', label: 'A settings file' },
] as const;

const SCOPES = { project: 'Project', local: 'Local', user: 'User', managed: 'Managed' };

/** Moves to another event. A value belongs to its event, so it is dropped. */
export function useEventChange(): (event: HookEvent) => void {
  const { set, replace, question } = useFrame();
  const { call, value, event: before } = question as MatcherQuestion;
  return (event) => {
    const first = isToolEvent(event) ? { tool: 'Bash', input: { command: 'npm test' } } : undefined;
    const next = { ...question, event, value: undefined, call: call ?? first };
    if (value && !EVENTS[before].target?.values.includes(value))
      replace(`Change the event to ${event}`, [], next);
    else set([], next);
  };
}

function SettingsFiles({ answer }: MatcherView) {
  const hooks = 'hooks' in answer ? answer.hooks : [];
  const tabs = Object.entries(SCOPES).map(([scope, label]) => {
    const highlights = hooks.flatMap(({ span, fires, scope: own }) =>
      span && fires && own === scope ? { span, tone: 'good' as const } : [],
    );
    const field = ['settings', scope];
    const content = (
      <Editor
        {...{ field, highlights }}
        label={`${label} settings`}
        language="json"
        schema="settings"
        rows={17}
        placeholder="Paste or drop a settings file"
      />
    );
    return { id: scope, label, field, content };
  });
  return <Tabs label="Settings files" tabs={tabs} />;
}

function Subject({ question: { event, ownValues = [] }, compact }: MatcherView) {
  const { target } = EVENTS[event];
  if (!target) return null;
  const label = target.label.replace(/^./, (letter) => letter.toUpperCase());
  const isTool = isToolEvent(event);
  return (
    <>
      {isTool && <CallInput field={['call']} />}
      {!isTool && target.open && (
        <TextField
          label={label}
          field={['value']}
          suggestions={target.values}
          placeholder={target.values[0]}
          optional
        />
      )}
      {!target.open && <Select label={label} field={['value']} options={target.values} />}
      {target.open && !compact && (
        <Disclosure title={isTool ? 'Your MCP tools' : 'Your own names'} note={ownValues.length || undefined}>
          <ListField
            label="Names to test as well"
            field={['ownValues']}
            hint={isTool ? 'One per line, as `mcp__server__tool`.' : 'One per line.'}
          />
        </Disclosure>
      )}
    </>
  );
}

export function Inputs(view: MatcherView) {
  const { question, compact } = view;
  const { set } = useActions();
  const changeEvent = useEventChange();
  const hasFilter = Boolean(question.if) || (isToolEvent(question.event) && !compact);

  function changeMode(kind: MatcherQuestion['kind']) {
    set(['kind'], kind);
    if (!question.settings && kind === 'hook-settings') set(['settings'], { project: SAMPLE_SETTINGS });
  }

  return (
    <>
      {!compact && (
        <Segmented
          label="What to check"
          hideLabel
          options={MODES}
          value={question.kind}
          onChange={changeMode}
        />
      )}
      {question.kind === 'hook-settings' ? (
        <SettingsFiles {...view} />
      ) : (
        <>
          <TextField label="Matcher" field={['matcher']} placeholder="Empty matches everything" large />
          {hasFilter && (
            <TextField
              label="if filter"
              field={['if']}
              placeholder="Optional, such as Bash(git *)"
              optional
            />
          )}
        </>
      )}
      <Select
        label="Event"
        options={HOOK_EVENTS}
        value={question.event}
        onChange={changeEvent}
        hint={`Fires when ${EVENTS[question.event].when}.`}
      />
      <Subject {...view} />
    </>
  );
}
