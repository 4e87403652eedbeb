import { useRef, useState } from 'preact/hooks';
import { counted, readingOf, type HistoryEffect } from '#core/view';
import { InlineText } from '#src/components/InlineText.tsx';
import { FolderButton, takeFiles } from '../files/Pickers.tsx';
import { listEverythingDropped, type Listing } from '../files/read-folder.ts';
import { Button } from '../ui/Buttons.tsx';
import { Select } from '../ui/Choices.tsx';
import { Shift } from '../ui/DecisionChip.tsx';
import { Note } from '../ui/Display.tsx';
import { Hint } from '../ui/Field.tsx';
import { Cluster } from '../ui/Layout.tsx';
import { Table } from '../ui/Table.tsx';
import type { Transcript } from './reader.ts';
import type { LiveHistory } from './use-history.ts';

const REACH = { skips: (name: string) => name === 'node_modules' || name === '.git', mostEntries: 500_000 };

/** In a folder, only `.jsonl` files count. A file that is dropped by itself counts whatever it is called. */
async function transcriptsIn(listing: Promise<Listing>): Promise<Transcript[]> {
  const { name, files, isComplete } = await listing;
  if (!isComplete)
    throw new Error(`It has over ${counted(REACH.mostEntries, 'file')}. Pick one project’s folder.`);
  const wanted = [...files].filter(([path]) => path.endsWith('.jsonl') || !(name || path.includes('/')));
  return Promise.all(wanted.map(async ([path, open]) => ({ path: `${name}/${path}`, file: await open() })));
}

export function HistoryLoader({ history, invitation }: { history: LiveHistory; invitation: string }) {
  const { loaded, share, problem, project, load } = history;
  const input = useRef<HTMLInputElement>(null);
  const [isOver, setOver] = useState(false);
  return (
    <>
      <div
        class="pg-opener pg-history"
        data-over={isOver}
        onDragOver={(event) => (event.preventDefault(), setOver(true))}
        onDragLeave={() => setOver(false)}
        onDrop={(event) => {
          event.preventDefault();
          setOver(false);
          void load(transcriptsIn(listEverythingDropped(event.dataTransfer, REACH)));
        }}
      >
        {!loaded && (
          <p>
            <InlineText text={invitation} />
          </p>
        )}
        {share === undefined ? (
          <Cluster>
            <FolderButton
              variant={loaded ? undefined : 'primary'}
              reach={REACH}
              onListing={(listing) => load(transcriptsIn(listing))}
            >
              Pick ~/.claude/projects
            </FolderButton>
            <Button icon="file" onClick={() => input.current?.click()}>
              Pick transcripts
            </Button>
            {loaded ? (
              <Button variant="quiet" icon="remove" onClick={history.forget}>
                Forget them
              </Button>
            ) : (
              <Button
                variant="quiet"
                onClick={() => load(import('./sample.ts').then((made) => made.sampleTranscripts()))}
              >
                Try a made-up history
              </Button>
            )}
          </Cluster>
        ) : (
          <Cluster>
            <progress value={share} aria-label="Reading the transcripts" />
            <Button onClick={history.cancel}>Cancel</Button>
          </Cluster>
        )}
        <Hint
          text={
            loaded
              ? `${readingOf(loaded)} Only the calls are kept, until you leave this page.`
              : 'Or drop them here. They are never uploaded, saved or shared. To see hidden folders, press ⌘⇧. on macOS or Ctrl+H on Linux.'
          }
        />
        <input
          ref={input}
          type="file"
          hidden
          multiple
          onChange={({ currentTarget }) =>
            load(Promise.resolve(takeFiles(currentTarget).map((file) => ({ path: file.name, file }))))
          }
        />
      </div>
      {problem && (
        <div role="alert">
          <Note tone="bad">
            <InlineText text={problem} />
          </Note>
        </div>
      )}
      {loaded && loaded.projects.length > 1 && (
        <Select
          label="Sessions"
          value={project ?? ''}
          onChange={(folder) => history.choose(folder || undefined)}
          options={[
            { value: '', label: `From all ${loaded.projects.length} folders` },
            ...loaded.projects
              .filter(([folder]) => folder)
              .map(([value, calls]) => ({ value, label: `${value} (${counted(calls, 'call')})` })),
          ]}
        />
      )}
    </>
  );
}

export function Effect({ summary, shifts }: HistoryEffect) {
  return (
    <>
      <p class="pg-lead" role="status">
        {summary}
      </p>
      {shifts.length > 0 && (
        <Table
          label="Your calls that change"
          columns={['Calls', 'Verdict', 'Such as']}
          rows={shifts.map((shift) => [shift.calls, <Shift {...shift} />, <code>{shift.example}</code>])}
        />
      )}
    </>
  );
}
