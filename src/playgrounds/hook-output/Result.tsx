import type { Answer, Question } from '#core';
import {
  Chip,
  CodeBlock,
  CopyButton,
  Hint,
  InlineText,
  Section,
  Table,
  type Tone,
  type ViewProps,
} from '../frame/index.ts';

type OutputAnswer = Answer<'hook-output'>;

export const OUTCOMES: Record<OutputAnswer['outcome'], { tone: Tone; label: string }> = {
  proceeds: { tone: 'info', label: 'Proceeds' },
  allows: { tone: 'good', label: 'Allows' },
  asks: { tone: 'warn', label: 'Asks' },
  blocks: { tone: 'bad', label: 'Blocks' },
  halts: { tone: 'bad', label: 'Halts' },
};

const STATUS_TONES = { used: 'good', ignored: 'neutral', unknown: 'warn', invalid: 'bad' } as const;

/** Enough to read. Laying out megabytes would stall the page. */
const LONGEST_SHOWN = 10_000;
const shortened = (text: string) => (text.length > LONGEST_SHOWN ? `${text.slice(0, LONGEST_SHOWN)}…` : text);
const count = (characters: number) => characters.toLocaleString('en-GB');

function Audience({
  who,
  answer: { messages, reportsError },
}: {
  who: 'model' | 'user';
  answer: OutputAnswer;
}) {
  const nothing =
    who === 'user' && reportsError ? 'Only a notice that the hook failed' : 'None of the hook’s text';
  const seen = messages.filter(({ to }) => to.includes(who));
  return (
    <Section title={`The ${who} sees`}>
      {seen.length === 0 && <p class="output-nothing">{nothing}</p>}
      {seen.map(({ source, text, cutFrom }) => (
        <div class="output-message">
          <CodeBlock label={`${source}, as the ${who} sees it`}>{shortened(text)}</CodeBlock>
          <Hint
            text={`From \`${source}\`${cutFrom ? `: the first ${count(text.length)} of ${count(cutFrom)} characters` : ''}`}
          />
        </div>
      ))}
    </Section>
  );
}

function Corrected({ exitCode, stdout, stderr, outcome }: NonNullable<OutputAnswer['corrected']>) {
  return (
    <Section
      title="Corrected output"
      actions={
        stdout && (
          <CopyButton text={stdout} variant="quiet">
            Copy stdout
          </CopyButton>
        )
      }
    >
      <p>
        Exit {exitCode} with {stdout ? 'this on stdout' : 'this on stderr'}, and the outcome is{' '}
        <Chip tone={OUTCOMES[outcome].tone}>{OUTCOMES[outcome].label}</Chip>
      </p>
      <CodeBlock label="Corrected output">{shortened(stdout || stderr) || '(nothing)'}</CodeBlock>
      {stdout && stderr && (
        <>
          <Hint text="And on stderr:" />
          <CodeBlock label="Corrected stderr">{shortened(stderr)}</CodeBlock>
        </>
      )}
    </Section>
  );
}

export function Result({ answer }: ViewProps<Question<'hook-output'>, OutputAnswer>) {
  const { fields, corrected } = answer;
  const rows = fields.map(({ path, status, note }) => [
    <code title={path.join('.')}>{path.at(-1)}</code>,
    <>
      <Chip tone={STATUS_TONES[status]}>{status}</Chip> <InlineText text={note} />
    </>,
  ]);
  return (
    <>
      <div class="output-audiences">
        <Audience who="model" answer={answer} />
        <Audience who="user" answer={answer} />
      </div>
      {rows.length > 0 && (
        <Table label="What becomes of each field" columns={['Field', 'What becomes of it']} rows={rows} />
      )}
      {corrected && <Corrected {...corrected} />}
    </>
  );
}
