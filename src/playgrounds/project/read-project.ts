import { gather, OVER_LIMIT, pinnedVersionOf } from '#core/gather';
import { LIMITS } from '#core/view';
import type { Listing } from '../frame/files/read-folder.ts';
import type { ProjectQuestion } from './types.ts';

/** A browser shows neither links nor run bits, so the question leaves them out, and its answer says so. */
export async function questionOf({ name, files, isComplete }: Listing): Promise<ProjectQuestion> {
  if (name === '.claude')
    throw new Error('Choose the folder that holds `.claude`, so that scripts and imports can be found.');
  async function read(path: string): Promise<Uint8Array | string> {
    try {
      const file = (await files.get(path)?.()) as File;
      return file.size > LIMITS.settingsBytes ? OVER_LIMIT : new Uint8Array(await file.arrayBuffer());
    } catch (error) {
      return `cannot be read (${(error as Error).name})`;
    }
  }
  const unreadable = isComplete
    ? undefined
    : { '.': 'has more files than a browser lists in good time, and the deepest were left out' };
  const project = await gather({ paths: [...files.keys()], unreadable, read });
  return { ...project, folder: name, version: pinnedVersionOf(project) };
}
