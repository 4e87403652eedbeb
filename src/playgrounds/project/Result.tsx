import { useState } from 'preact/hooks';
import { counted, type Finding } from '#core/view';
import {
  Cluster,
  Disclosure,
  DownloadButton,
  Hint,
  InlineText,
  Section,
  Segmented,
  ShowMore,
  useFirst,
} from '../frame/index.ts';
import { fileNameOf, FindingList } from './FindingCard.tsx';
import type { ProjectView } from './types.ts';

const MOST_LEADING = 3;

/** The few findings that matter most. Notes lead only where there is nothing else. */
function leadingOf(findings: Finding[]): Finding[] {
  const failing = findings.filter(({ severity }) => severity !== 'info');
  return (failing.length > 0 ? failing : findings).slice(0, MOST_LEADING);
}

export function Leading({ answer, asked }: ProjectView) {
  const findings = leadingOf(answer.findings);
  if (findings.length === 0) return null;
  return (
    <Section title={answer.passed ? 'Worth knowing' : 'What matters most'}>
      <FindingList {...{ findings, asked }} />
    </Section>
  );
}

export function Patches({ details: { safe, all } }: ProjectView) {
  if (all.fixes === 0) return null;
  const fixes = (count: number) => (count === 1 ? '1 fix' : `${count} fixes`);
  const hasMore = all.text !== safe.text;
  return (
    <Section title="Fixes">
      <Cluster>
        {safe.fixes > 0 && (
          <DownloadButton text={safe.text} filename="touchstone.patch">
            Patch with {fixes(safe.fixes)} that cannot loosen anything
          </DownloadButton>
        )}
        {hasMore && (
          <DownloadButton text={all.text} filename="touchstone-all.patch">
            Patch with {safe.fixes > 0 && 'all '}
            {fixes(all.fixes)}
          </DownloadButton>
        )}
      </Cluster>
      <Hint
        text={`Apply one with \`git apply\`, then open the folder again.${hasMore ? ` Read ${safe.fixes > 0 ? 'the second' : 'it'} first: a mended file’s allow rules and hooks start to work too.` : ''}`}
      />
    </Section>
  );
}

const GROUPINGS = [
  { value: 'file', label: 'By file' },
  { value: 'cause', label: 'By cause' },
];

/** By file, each repeat stands under its own file. */
function grouped(findings: Finding[], by: string): [string, Finding[]][] {
  if (by === 'cause') return [...Map.groupBy(findings, ({ title }) => title)];
  const unfolded = findings.flatMap((finding) =>
    [finding, ...finding.also].map((one): Finding => ({
      ...finding,
      fix: undefined,
      closer: undefined,
      ...one,
      also: [],
    })),
  );
  return [...Map.groupBy(unfolded, fileNameOf)];
}

export function Rest({ answer, asked }: ProjectView) {
  const [by, setBy] = useState('cause');
  const leading = leadingOf(answer.findings);
  const rest = answer.findings.filter((finding) => !leading.includes(finding));
  const [groups, more] = useFirst(grouped(rest, by), 20);
  return (
    <>
      {rest.length > 0 && (
        <Section
          title={counted(rest.length, 'more finding')}
          actions={
            <Segmented label="Group the findings" hideLabel options={GROUPINGS} value={by} onChange={setBy} />
          }
        >
          <div class="project-groups">
            {groups.map(([name, findings]) => (
              <div key={name} role="group" aria-label={name.replaceAll('`', '')}>
                <p class="pg-label">{by === 'cause' ? <InlineText text={name} /> : name}</p>
                <FindingList {...{ findings, asked }} />
              </div>
            ))}
          </div>
          <ShowMore {...more} />
        </Section>
      )}
      {answer.silenced.length > 0 && (
        <Disclosure title="Silenced" note={String(answer.silenced.length)}>
          <FindingList
            asked={asked}
            findings={answer.silenced.map((one) => ({
              ...one,
              message: `${one.message} Silenced: ${one.reason}`,
            }))}
          />
        </Disclosure>
      )}
    </>
  );
}
