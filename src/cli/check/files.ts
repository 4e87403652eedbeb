import fs from 'node:fs';
import path from 'node:path';
import { LIMITS } from '#core';
import { isSkillOrAgentPath } from '#core/view';
import { Misuse } from '../misuse.ts';
import { escapeControls } from './report.ts';

/** Enough to tell that a file is over the limit, even as UTF-16, which shrinks to half once decoded. */
const MOST_BYTES = 2 * LIMITS.settingsBytes + 4;
const SKIPPED_FOLDERS = new Set(['node_modules', '.git', 'worktrees']);

function kindOf(file: string): fs.Stats | undefined {
  try {
    return fs.statSync(file);
  } catch {
    return undefined;
  }
}

export function isFolder(file: string): boolean {
  return kindOf(file)?.isDirectory() ?? false;
}

export function exists(file: string): boolean {
  return kindOf(file) !== undefined;
}

/** The start of a regular file. A pipe or a device is refused, since reading one may never end. */
export function readBytes(file: string): Buffer {
  const stats = kindOf(file);
  if (!stats?.isFile()) throw new Misuse(`${escapeControls(file)} is not a file.`);
  const bytes = Buffer.alloc(Math.min(stats.size, MOST_BYTES));
  try {
    const handle = fs.openSync(file, 'r');
    fs.readSync(handle, bytes);
    fs.closeSync(handle);
  } catch (error) {
    throw new Misuse(`${escapeControls(file)} cannot be read (${(error as NodeJS.ErrnoException).code}).`);
  }
  return bytes;
}

function entriesOf(folder: string): fs.Dirent[] {
  try {
    return fs.readdirSync(folder, { withFileTypes: true });
  } catch {
    // Claude Code cannot load anything from such a folder either.
    return [];
  }
}

/** A project's skill, command and subagent files, by their paths from its root. */
export function readDefinitions(root: string): Record<string, string> {
  const files: Record<string, string> = {};
  const linked = new Set<string>();
  function visit(folder: string): void {
    for (const entry of entriesOf(path.join(root, folder))) {
      const name = path.posix.join(folder, entry.name);
      const full = path.join(root, name);
      if (isSkillOrAgentPath(name) && kindOf(full)?.isFile()) files[name] = readBytes(full).toString();
      else if (SKIPPED_FOLDERS.has(entry.name)) continue;
      else if (entry.isDirectory()) visit(name);
      else if (entry.isSymbolicLink() && name.split('/').includes('.claude') && isFolder(full)) {
        // Shared skills are often linked in. Each target is followed once, so a loop ends.
        const target = fs.realpathSync(full);
        if (linked.has(target)) continue;
        linked.add(target);
        visit(name);
      }
    }
  }
  visit('');
  return files;
}
