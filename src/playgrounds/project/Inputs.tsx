import { useRef, useState } from 'preact/hooks';
import { code, counted, isNeverEntered } from '#core/view';
import { FolderButton } from '../frame/files/Pickers.tsx';
import { listDropped, type Listing } from '../frame/files/read-folder.ts';
import { Disclosure, Hint, Section, SettingsTabs, ShowMore, useActions, useFirst } from '../frame/index.ts';
import { SEVERITY_TONES } from '../frame/ui/Diagnostics.tsx';
import { Patches } from './Result.tsx';
import type { ProjectView } from './types.ts';

const REACH = { skips: isNeverEntered, mostEntries: 500_000 };

function Opener({ question }: ProjectView) {
  const { replace, notify } = useActions();
  const [state, setState] = useState<'idle' | 'over' | 'reading'>('idle');
  // Reading takes time, and the folder must join what has been typed meanwhile.
  const latest = useRef(question);
  latest.current = question;

  async function open(listing: Promise<Listing>) {
    setState('reading');
    try {
      const [found, { questionOf }] = await Promise.all([listing, import('./read-project.ts')]);
      const { settings, version } = latest.current;
      const project = await questionOf(found);
      replace(
        `Open ${code(found.name, 60)}`,
        [],
        { ...project, settings, version: project.version ?? version },
        { bringsInput: true },
      );
    } catch (error) {
      if ((error as Error).name !== 'AbortError') notify(`That was not opened. ${(error as Error).message}`);
    }
    setState('idle');
  }

  return (
    <div
      class="project-opener"
      data-over={state === 'over'}
      onDragOver={(event) => (event.preventDefault(), setState('over'))}
      onDragLeave={() => setState('idle')}
      onDrop={(event) => (event.preventDefault(), void open(listDropped(event.dataTransfer, REACH)))}
    >
      <FolderButton variant="primary" reach={REACH} onListing={open}>
        {state === 'reading' ? 'Reading…' : 'Open a project folder'}
      </FolderButton>
      <Hint text="Or drop it here. It is read in your browser, and nothing is uploaded or run." />
    </div>
  );
}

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

export function Inputs(view: ProjectView) {
  const { question, compact } = view;
  return (
    <>
      <Opener {...view} />
      <Files {...view} />
      <Patches {...view} />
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
