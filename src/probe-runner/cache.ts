// The binaries that are kept between runs.
import fs from 'node:fs';
import path from 'node:path';

const DEFAULT_GIGABYTES = 4;
export const CACHE_HELP = `Binaries are cached, up to ${DEFAULT_GIGABYTES} GB or as many as TOUCHSTONE_CACHE_GB says.`;

export function cacheLimit(): number {
  const gigabytes = Number(process.env.TOUCHSTONE_CACHE_GB ?? DEFAULT_GIGABYTES);
  if (!(gigabytes >= 2)) throw new Error('TOUCHSTONE_CACHE_GB takes a number of gigabytes, at least 2.');
  return gigabytes * 1e9;
}

function sizeOf(folder: string): number {
  return fs
    .readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .reduce((sum, entry) => sum + fs.statSync(path.join(entry.parentPath, entry.name)).size, 0);
}

/** Removes the folders that were used longest ago, apart from those `inUse`, until the rest fit in `bytes`. */
export function trimCache(cache: string, bytes: number, inUse: (name: string) => boolean): void {
  const folders = fs
    .readdirSync(cache)
    .filter((name) => !inUse(name))
    .map((name) => path.join(cache, name))
    .sort((a, b) => fs.statSync(b).mtimeMs - fs.statSync(a).mtimeMs);
  let size = 0;
  for (const folder of folders) {
    size += sizeOf(folder);
    if (size > bytes) fs.rmSync(folder, { recursive: true });
  }
}
