import { counted, type Finding, type Sighting } from '#core/view';
import { useFrame } from '../frame/context.ts';
import { Button, InlineText, Sentence, ShowMore, ToneIcon, useFirst } from '../frame/index.ts';
import { openIn } from '../frame/open-in.ts';
import { SEVERITY_TONES } from '../frame/ui/Diagnostics.tsx';
import { closerQuestion, PLAYGROUNDS } from './closer.ts';
import type { ProjectQuestion } from './types.ts';

const LONGEST_EXCERPT = 140;

export const fileNameOf = ({ file, field: [key, scope] }: Sighting) =>
  file || (key === 'settings' ? `Your ${scope} settings` : 'The project');

const placeOf = (sighting: Sighting) => fileNameOf(sighting) + (sighting.line > 1 ? `:${sighting.line}` : '');

function excerptOf({ file, line, column, code }: Finding, { files }: ProjectQuestion): string | undefined {
  const text = files?.[file]?.split(/\r\n?|\n/, line)[line - 1];
  if (!text || !/\w/.test(text) || code === 'committed-credential' || (line === 1 && column === 1))
    return undefined;
  const rest =
    text.length > LONGEST_EXCERPT && column > LONGEST_EXCERPT / 2
      ? `…${text.slice(column - 1)}`
      : text.trim();
  return rest.length > LONGEST_EXCERPT ? `${rest.slice(0, LONGEST_EXCERPT)}…` : rest;
}

interface Props {
  asked: ProjectQuestion;
  finding: Finding;
}

function OpenButton({ sighting, asked }: { sighting: Sighting; asked: ProjectQuestion }) {
  const { linkTarget, notify } = useFrame();
  if (!sighting.closer) return null;
  const { name, title } = PLAYGROUNDS[sighting.closer.kind];
  function open() {
    const question = closerQuestion(sighting, asked);
    if (question) openIn(name, question, Boolean(linkTarget)).catch((error: Error) => notify(error.message));
  }
  return (
    <Button variant="quiet" icon="open" onClick={open}>
      Open in the {title}
    </Button>
  );
}

function Repeats({ finding, asked }: Props) {
  const [shown, more] = useFirst(finding.also, 10);
  return (
    <details class="project-repeats">
      <summary>And in {counted(finding.also.length, 'more place')}</summary>
      <ul>
        {shown.map((sighting, index) => (
          <li key={index}>
            <span class="project-place">{placeOf(sighting)}</span>
            {sighting.message !== finding.message && (
              <p>
                <InlineText text={sighting.message} />
              </p>
            )}
            <OpenButton {...{ sighting, asked }} />
          </li>
        ))}
      </ul>
      <ShowMore {...more} />
    </details>
  );
}

export function FindingCard({ finding, asked }: Props) {
  const { severity, message, claim, code, fix, isSafe, also } = finding;
  const excerpt = excerptOf(finding, asked);
  return (
    <li class="project-finding" data-tone={SEVERITY_TONES[severity]} data-code={code}>
      <ToneIcon tone={SEVERITY_TONES[severity]} label={severity === 'info' ? 'note' : severity} />
      <div>
        <p class="project-where">
          <span class="project-place">{placeOf(finding)}</span> <span class="pg-hint">{code}</span>
        </p>
        <p>
          <Sentence text={message} claim={claim} />
        </p>
        {excerpt && <div class="project-excerpt">{excerpt}</div>}
        {fix && (
          <p class="pg-hint">
            <InlineText text={`Fix: ${fix}.${isSafe === false ? ' It could loosen something.' : ''}`} />
          </p>
        )}
        <OpenButton sighting={finding} asked={asked} />
        {also.length > 0 && <Repeats {...{ finding, asked }} />}
      </div>
    </li>
  );
}

export function FindingList({ findings, asked }: { findings: Finding[]; asked: ProjectQuestion }) {
  const [shown, more] = useFirst(findings, 20);
  return (
    <>
      <ul class="project-findings">
        {shown.map((finding) => (
          <FindingCard
            key={[finding.code, finding.file, finding.line, finding.message].join()}
            {...{ finding, asked }}
          />
        ))}
      </ul>
      <ShowMore {...more} />
    </>
  );
}
