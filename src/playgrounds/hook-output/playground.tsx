import type { Answer, Question } from '#core';
import { code, EVENTS, HOOK_EVENTS } from '#core/view';
import {
  CodeBlock,
  CopyButton,
  Disclosure,
  Editor,
  Hint,
  NumberField,
  Select,
  TextField,
  type Playground,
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
  describe: ({ event, exitCode = 0, stdout = '', stderr = '' }) =>
    [
      { label: 'Event', text: event },
      { label: 'Exit code', text: String(exitCode) },
      { label: 'stdout', text: stdout, language: stdout.startsWith('{') ? 'json' : 'text' },
      { label: 'stderr', text: stderr, language: 'text' },
    ].filter(({ text }) => text),
  results: ({ messages }) =>
    messages.map(
      ({ to, text }) => `The ${to.join(' and the ')} ${to.length > 1 ? 'see' : 'sees'} ${code(text)}.`,
    ),
  Inputs: ({ question: { event }, compact }) => (
    <>
      <Select
        label="Event"
        field={['event']}
        options={HOOK_EVENTS}
        hint={`Fires when ${EVENTS[event].when}.`}
      />
      <NumberField label="Exit code" field={['exitCode']} min={0} max={255} placeholder="0" />
      <Editor
        label="stdout"
        field={['stdout']}
        language="json"
        schema={event}
        rows={compact ? 7 : 9}
        placeholder="JSON or plain text"
      />
      <TextField label="stderr" field={['stderr']} multiline />
      {!compact && <SampleInput event={event} />}
    </>
  ),
  Result,
} satisfies Playground<Question<'hook-output'>, Answer<'hook-output'>>;
