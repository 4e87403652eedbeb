import type { ComponentChildren } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { useFrame } from '../context.ts';
import { Button, type ButtonProps } from '../ui/Buttons.tsx';
import { readFiles, type Picked, type PickedFile } from './read-files.ts';
import {
  listDirectory,
  listInput,
  readFolder,
  type FolderFilter,
  type Listing,
  type Reach,
} from './read-folder.ts';

declare global {
  interface Window {
    showDirectoryPicker?: () => Promise<FileSystemDirectoryHandle>;
  }
}

interface Receiver {
  /** Called only when at least one file was read. The frame reports those that were not. */
  onFiles: (files: PickedFile[], folder: string, subfolders: string[]) => void;
  children: ComponentChildren;
}

function useDelivery(onFiles: Receiver['onFiles']) {
  const { notify } = useFrame();
  // Reading takes time, and the files must join what has been typed meanwhile.
  const latest = useRef(onFiles);
  latest.current = onFiles;
  return async (reading: Promise<Picked>) => {
    const {
      files,
      problems,
      folder = '',
      subfolders = [],
    } = await reading.catch((error: Error): Picked => {
      const isCancelled = error.name === 'AbortError';
      return {
        files: [],
        problems: isCancelled ? [] : [`The browser could not read that. ${error.message}`],
      };
    });
    if (files.length > 0) latest.current(files, folder, subfolders);
    if (problems.length > 0) notify(problems.slice(0, 5).join(' '));
  };
}

/** Empties the input, so that picking the same file again counts as a change. */
export function takeFiles(input: HTMLInputElement): File[] {
  const files = [...(input.files ?? [])];
  input.value = '';
  return files;
}

type PickerProps = Receiver & Pick<ButtonProps, 'variant' | 'label'>;

export function FilePicker({ onFiles, multiple, ...button }: PickerProps & { multiple?: boolean }) {
  const input = useRef<HTMLInputElement>(null);
  const deliver = useDelivery(onFiles);
  return (
    <>
      <Button icon="file" onClick={() => input.current?.click()} {...button} />
      <input
        ref={input}
        type="file"
        hidden
        multiple={multiple}
        onChange={({ currentTarget }) => deliver(readFiles(takeFiles(currentTarget)))}
      />
    </>
  );
}

interface FolderButtonProps extends Omit<PickerProps, 'onFiles'> {
  onListing: (listing: Promise<Listing>) => void;
  reach?: Reach;
}

/** Lists a folder, and reads none of it. */
export function FolderButton({ onListing, reach, ...button }: FolderButtonProps) {
  const input = useRef<HTMLInputElement>(null);

  function pick() {
    // Browsers refuse the directory picker to an iframe from another site.
    if (window.showDirectoryPicker && window === top)
      onListing(window.showDirectoryPicker().then((folder) => listDirectory(folder, reach)));
    else input.current?.click();
  }

  return (
    <>
      <Button icon="folder" onClick={pick} {...button} />
      <input
        ref={input}
        type="file"
        hidden
        {...{ webkitdirectory: true }}
        onChange={({ currentTarget }) =>
          onListing(Promise.resolve(listInput(takeFiles(currentTarget), reach)))
        }
      />
    </>
  );
}

/** Reads, in the browser, only the files that the filter wants. `node_modules` and `.git` are left out. */
export function FolderPicker({ onFiles, wants, follow, ...button }: PickerProps & FolderFilter) {
  const deliver = useDelivery(onFiles);
  const [isReading, setReading] = useState(false);

  async function read(listing: Promise<Listing>) {
    setReading(true);
    await deliver(listing.then((found) => readFolder(found, { wants, follow })));
    setReading(false);
  }

  return (
    <FolderButton onListing={read} {...button}>
      {isReading ? 'Reading…' : button.children}
    </FolderButton>
  );
}

/** Takes files that are dropped anywhere on its children. */
export function DropZone({ onFiles, children }: Receiver) {
  const deliver = useDelivery(onFiles);
  const [isOver, setOver] = useState(false);

  function claim(event: DragEvent): boolean {
    const hasFiles = Boolean(event.dataTransfer?.types.includes('Files'));
    if (hasFiles) {
      event.preventDefault();
      event.stopPropagation();
    }
    return hasFiles;
  }

  return (
    <div
      class="pg-stack pg-drop"
      data-over={isOver}
      onDragOverCapture={(event) => setOver(claim(event))}
      onDragLeave={() => setOver(false)}
      onDropCapture={(event) => {
        setOver(false);
        if (claim(event)) void deliver(readFiles([...(event.dataTransfer?.files ?? [])]));
      }}
    >
      {children}
    </div>
  );
}
