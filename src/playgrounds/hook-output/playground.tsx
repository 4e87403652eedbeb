import type { Answer, Question } from '#core';
import { code, EVENTS, HOOK_EVENTS } from '#core/view';
import {
  Checkbox,
  CodeBlock,
  CopyButton,
  Disclosure,
  Editor,
  Hint,
  NumberField,
  type Playground,
  Row,
  Select,
  SurfaceChoice,
  surfaceFacts,
  TextField,
} from '../frame/index.ts';
import { examples } from './examples.ts';
import './hook-output.css';
import { OUTCOMES, Result } from './Result.tsx';
import { sampleInput } from './sample-input.ts';

function SampleInput({ event }: Pick<Question<'hook-output'>, 'event'>) {
  const text = JSON.stringify(sampleInput(event), null, 2);
  return (
    <Disclosure title="Sample input" note="what the hook reads on stdin">
      <CodeBlock label={`Sample input of ${event}`}>{text}</CodeBlock>
      <Hint text="To try your script, save this and run `./hook.sh < input.json; echo $?`." />
      <div>
        <CopyButton text={text}>Copy the input</CopyButton>
      </div>
    </Disclosure>
  );
}

export default {
  title: 'Hook output validator',
  examples,
  verdict: ({ outcome }) => OUTCOMES[outcome],
  describe: ({ event, exitCode = 0, stdout = '', stderr = '', ...more }) =>
    [
      { label: 'Event', text: event },
      { label: 'Exit code', text: String(exitCode) },
      {
        label: 'Handler',
        text: [
          more.async && 'async',
          more.onFailure === 'block' && 'onFailure: block',
          more.timedOut && 'timed out',
        ]
          .filter(Boolean)
          .join(', '),
      },
      ...surfaceFacts(more),
      { label: 'stdout', text: stdout, language: stdout.startsWith('{') ? 'json' : 'text' },
      { label: 'stderr', text: stderr, language: 'text' },
    ].filter(({ text }) => text),
  results: ({ messages }) =>
    messages.map(
      ({ to, text }) => `The ${to.join(' and the ')} ${to.length > 1 ? 'see' : 'sees'} ${code(text)}.`,
    ),
  Inputs: ({ question: { event, async, onFailure, timedOut }, compact }) => (
    <>
      <Select
        label="Event"
        field={['event']}
        options={HOOK_EVENTS}
        hint={`Fires when ${EVENTS[event].when}.`}
      />
      <Row>
        <NumberField label="Exit code" field={['exitCode']} min={0} max={255} placeholder="0" />
        <SurfaceChoice />
      </Row>
      <Editor
        label="stdout"
        field={['stdout']}
        language="json"
        schema={event}
        rows={compact ? 7 : 9}
        placeholder="JSON or plain text"
      />
      <TextField label="stderr" field={['stderr']} multiline />
      <Disclosure
        title="The handler"
        note="async, onFailure, timeout"
        open={Boolean(async ?? onFailure ?? timedOut)}
      >
        <Select label="onFailure" field={['onFailure']} options={['continue', 'block']} />
        <Checkbox label="It is async" field={['async']} />
        <Checkbox label="It timed out" field={['timedOut']} />
      </Disclosure>
      {!compact && <SampleInput event={event} />}
    </>
  ),
  Result,
} satisfies Playground<Question<'hook-output'>, Answer<'hook-output'>>;
