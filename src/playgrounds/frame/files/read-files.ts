import { decodeFile } from '#core/readers';
import { code, LIMITS } from '#core/view';

export interface PickedFile {
  /** The file's name, or its path below the picked folder with forward slashes. */
  path: string;
  text: string;
}

export interface Picked {
  /** The name of the folder that was picked, if one was. */
  folder?: string;
  subfolders?: string[];
  files: PickedFile[];
  /** One sentence for each file that was left unread. */
  problems: string[];
}

/** Adds a file's text to `picked`, or the reason that it was not read. */
export async function readInto(
  picked: Picked,
  path: string,
  open: () => File | Promise<File>,
): Promise<void> {
  try {
    const file = await open();
    if (file.size > LIMITS.settingsBytes) {
      picked.problems.push(
        `${code(path)} is over Touchstone's limit of ${LIMITS.settingsBytes / 2 ** 20} MiB.`,
      );
    } else picked.files.push({ path, text: decodeFile(path, new Uint8Array(await file.arrayBuffer())) });
  } catch (error) {
    picked.problems.push(`The browser could not read ${code(path)}. ${(error as Error).message}`);
  }
}

export async function readFiles(files: File[]): Promise<Picked> {
  const picked: Picked = { files: [], problems: [] };
  for (const file of files) await readInto(picked, file.name, () => file);
  return picked;
}
