import { counted } from '#core/view';
import { Disclosure, Hint, Section, SettingsTabs, ShowMore, useFirst } from '../frame/index.ts';
import { SEVERITY_TONES } from '../frame/ui/Diagnostics.tsx';
import { Opener } from './Opener.tsx';
import { Patches } from './Result.tsx';
import type { ProjectQuestion, ProjectView } from './types.ts';

function Files({ asked, answer }: ProjectView) {
  const found = Map.groupBy(answer.diagnostics, ({ field }) => String(field[1]));
  const paths = [
    ...new Set([
      ...answer.diagnostics.flatMap(({ field: [key, path] }) => (key === 'files' ? String(path) : [])),
      ...answer.files,
    ]),
  ];
  const [shown, more] = useFirst(paths, 6);
  if (paths.length === 0) return null;
  return (
    <Section title={asked.folder ? `Checked in ${asked.folder}` : 'Checked'}>
      <Hint
        text={`${counted(answer.files.length, 'file')}, ${counted(answer.rules, 'rule')} and ${counted(answer.expectations, 'expectation')}.`}
      />
      <ul class="project-files">
        {shown.map((path) => {
          const [worst, ...others] = found.get(path) ?? [];
          return (
            <li key={path}>
              <span class="project-place">{path}</span>
              {worst && (
                <span class="pg-count" data-tone={SEVERITY_TONES[worst.severity]}>
                  {others.length + 1}
                  <span class="pg-unseen"> found</span>
                </span>
              )}
            </li>
          );
        })}
      </ul>
      <ShowMore {...more} />
    </Section>
  );
}

/** `view` is absent while the answer is still that of a comparison. */
export function ReviewInputs({
  question,
  view,
  compact,
}: {
  question: ProjectQuestion;
  view?: ProjectView;
  compact: boolean;
}) {
  const { settings, version, aside } = question;
  return (
    <>
      <Opener
        label="Open a project folder"
        withFolder={(project) => ({ ...project, settings, aside, version: project.version ?? version })}
      />
      {view && <Files {...view} />}
      {view && <Patches {...view} />}
      {!compact && (
        <Disclosure
          title="Settings from outside the project"
          open={Boolean(question.settings?.user ?? question.settings?.managed)}
        >
          <SettingsTabs question={question} rows={8} outsideOnly />
        </Disclosure>
      )}
    </>
  );
}
