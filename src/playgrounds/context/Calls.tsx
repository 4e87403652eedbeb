import { COMPACT, placesOf } from '#core/view';
import { Button, CallInput, Cluster, Section, useActions } from '../frame/index.ts';
import type { ContextQuestion } from './types.ts';

const TOOLS = ['Read', 'Write', 'Edit', 'Bash'];

export function Calls({ question }: { question: ContextQuestion }) {
  const { set, replace } = useActions();
  const { calls = [] } = question;
  const file = `${placesOf(question).cwd}/src/index.ts`;
  const starts = [
    { tool: 'Read', input: { file_path: file } },
    { tool: 'Write', input: { file_path: file, content: '' } },
    { tool: 'Bash', input: { command: `cat ${file}` } },
    { tool: COMPACT },
  ];
  return (
    <Section title="Then, in the session">
      {calls.length > 0 && (
        <ol class="context-calls">
          {calls.map(({ tool }, index) => (
            <li>
              {tool === COMPACT ? (
                <code>{COMPACT}</code>
              ) : (
                <CallInput field={['calls', index]} tools={TOOLS} name={`Step ${index + 1}`} />
              )}
              <Button
                icon="remove"
                variant="quiet"
                label={`Remove step ${index + 1}`}
                onClick={() => replace(`Remove step ${index + 1}`, ['calls'], calls.toSpliced(index, 1))}
              />
            </li>
          ))}
        </ol>
      )}
      <Cluster>
        {starts.map((call) => (
          <Button icon="add" label={`Add ${call.tool}`} onClick={() => set(['calls'], [...calls, call])}>
            {call.tool}
          </Button>
        ))}
      </Cluster>
    </Section>
  );
}
