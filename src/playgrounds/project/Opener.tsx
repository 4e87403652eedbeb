import { useRef, useState } from 'preact/hooks';
import { code, isNeverEntered } from '#core/view';
import { FolderButton } from '../frame/files/Pickers.tsx';
import { listDropped, type Listing } from '../frame/files/read-folder.ts';
import { Hint, useActions } from '../frame/index.ts';
import type { ProjectQuestion } from './types.ts';

const REACH = { skips: isNeverEntered, mostEntries: 500_000 };

interface Props {
  /** The whole question, once the folder has joined it. */
  withFolder: (project: ProjectQuestion) => object;
  label: string;
  /** One line, beside other inputs. */
  isSmall?: boolean;
}

export function Opener({ withFolder, label, isSmall }: Props) {
  const { replace, notify } = useActions();
  const [state, setState] = useState<'idle' | 'over' | 'reading'>('idle');
  // Reading takes time, and the folder must join what has been typed meanwhile.
  const latest = useRef(withFolder);
  latest.current = withFolder;

  async function open(listing: Promise<Listing>) {
    setState('reading');
    try {
      const [found, { questionOf }] = await Promise.all([listing, import('./read-project.ts')]);
      const project = await questionOf(found);
      replace(`Open ${code(found.name, 60)}`, [], latest.current(project), { bringsInput: true });
    } catch (error) {
      if ((error as Error).name !== 'AbortError') notify(`That was not opened. ${(error as Error).message}`);
    }
    setState('idle');
  }

  return (
    <div
      class="pg-opener project-opener"
      data-over={state === 'over'}
      data-small={isSmall}
      onDragOver={(event) => (event.preventDefault(), setState('over'))}
      onDragLeave={() => setState('idle')}
      onDrop={(event) => (event.preventDefault(), void open(listDropped(event.dataTransfer, REACH)))}
    >
      <FolderButton variant={isSmall ? undefined : 'primary'} reach={REACH} onListing={open}>
        {state === 'reading' ? 'Reading…' : label}
      </FolderButton>
      {!isSmall && (
        <Hint text="Or drop it here. It is read in your browser, and nothing is uploaded or run." />
      )}
    </div>
  );
}
