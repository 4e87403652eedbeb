import { useState } from 'preact/hooks';
import { code, placesOf, shortPath } from '#core/view';
import {
  Chip,
  Cluster,
  Hint,
  InlineText,
  Note,
  Section,
  Sentence,
  Table,
  useActions,
} from '../frame/index.ts';
import { contextAt, type Absent } from './context-at.ts';
import type { ContextQuestion, ContextView } from './types.ts';

function FileWithReason({
  path,
  reason,
  asked,
  isNew,
}: Absent & { asked: ContextQuestion; isNew?: boolean }) {
  const { reveal } = useActions();
  return (
    <div class="context-file">
      <button type="button" class="pg-place" onClick={() => reveal(['files', path])}>
        {shortPath(path, placesOf(asked))}
      </button>{' '}
      {isNew && <Chip tone="info">joins</Chip>}
      <p class="pg-hint">
        <Sentence {...reason} />
      </p>
    </div>
  );
}

export function Result({ asked, answer }: ContextView) {
  const { steps } = answer;
  // Adding or removing a step goes back to showing the last one.
  const [choice, setChoice] = useState({ step: 0, of: 0 });
  const at = choice.of === steps.length ? choice.step : steps.length - 1;
  const { present, absent } = contextAt(answer, at);
  const total = present.reduce((sum, file) => sum + file.estimatedTokens, 0);
  const ordinary = answer.notLoaded.filter(({ expected }) => !expected);
  const shade = (index: number) => ({ class: 'context-swatch', 'data-shade': index % 4 });
  return (
    <>
      {answer.unreadSettings && (
        <Note tone="warn">
          <Sentence
            text={`Your root settings are not read from here: ${code(shortPath(answer.unreadSettings, placesOf(asked)))} does not apply.`}
            claim="project-settings-read-from-launch-folder"
          />
        </Note>
      )}
      {steps.length > 1 && (
        <Section title="Step through">
          <Cluster>
            {steps.map(({ label }, step) => (
              <Chip pressed={step === at} onClick={() => setChoice({ step, of: steps.length })}>
                <span>
                  <InlineText text={step === 0 ? label : `${step}. ${label}`} />
                </span>
              </Chip>
            ))}
          </Cluster>
        </Section>
      )}
      <Section title={at === 0 ? 'In context at launch' : `In context after step ${at}`}>
        {present.length === 0 ? (
          <Hint text="No instruction file." />
        ) : (
          <div class="context-loaded pg-stack pg-section">
            <div
              class="context-bar"
              role="img"
              aria-label="Each file's share of the instructions, as in the table"
            >
              {present.map(({ estimatedTokens }, index) => (
                <span {...shade(index)} style={{ flexGrow: estimatedTokens }}>
                  {estimatedTokens / total >= 0.05 && index + 1}
                </span>
              ))}
            </div>
            <Hint
              text={`About ${total.toLocaleString('en-GB')} tokens, estimated at four characters each.`}
            />
            <Table
              label="Loaded files, in order"
              columns={['#', 'File, and why it loads', 'Tokens (est.)', 'Share']}
              rows={present.map((file, index) => [
                <span {...shade(index)}>{index + 1}</span>,
                <FileWithReason {...file} asked={asked} />,
                file.estimatedTokens.toLocaleString('en-GB'),
                `${Math.round((100 * file.estimatedTokens) / total)}%`,
              ])}
            />
          </div>
        )}
      </Section>
      {absent.length + ordinary.length > 0 && (
        <Section title="Not in context">
          <div class="context-absent">
            <Table
              label="Files that are not in context"
              columns={['File, and why not']}
              rows={[...absent, ...ordinary].map((file) => [<FileWithReason {...file} asked={asked} />])}
              limit={20}
            />
          </div>
        </Section>
      )}
    </>
  );
}
