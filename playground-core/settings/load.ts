import { type FieldPath, Refusal, type Tree } from '../base/index.ts';
import { behaviourOf, type Behaviour } from '../versions/index.ts';
import type { SettingsFile } from './file.ts';
import { settingsPaths, type Launch } from './launch.ts';
import { readSettingsFile } from './read.ts';
import { SCOPES, type Scope, type ScopedSettings, type SettingsSource } from './scopes.ts';

/** The files read lately, newest first, so that a keystroke elsewhere parses nothing again. */
let recent: { key: string; behaviour: Behaviour; file: SettingsFile }[] = [];
const MOST_KEPT = 16;

export function textOf(source: SettingsSource): string {
  return typeof source === 'string' ? source : JSON.stringify(source, null, 2);
}

function recall(text: string, scope: Scope, version: string, field: FieldPath): SettingsFile {
  const [key, behaviour] = [scope + field.at(-1), behaviourOf(version)];
  const entry = recent.find(
    ({ file, ...known }) =>
      known.key === key && (file.isFlawless || known.behaviour === behaviour) && file.text === text,
  ) ?? {
    key,
    behaviour,
    file: readSettingsFile(text, scope, version, field),
  };
  if (recent[0] !== entry) recent = [entry, ...recent.filter((known) => known !== entry)].slice(0, MOST_KEPT);
  return entry.file;
}

/** Reads one settings file as Claude Code does. The same text gives the same object again. */
export function loadSettingsFile(
  source: SettingsSource,
  scope: Scope,
  version: string,
  field: FieldPath = ['settings', scope],
): SettingsFile {
  try {
    return recall(textOf(source), scope, version, field);
  } catch (error) {
    throw error instanceof Refusal ? new Refusal(error.message, field) : error;
  }
}

/** The files that a session reads, highest precedence first. A scope that `settings` leaves out comes from the tree. */
export function loadSettings(
  settings: ScopedSettings,
  version: string,
  from?: { tree: Tree; launch: Launch },
): SettingsFile[] {
  return SCOPES.flatMap((scope) => {
    const given = settings[scope];
    if (given !== undefined) return loadSettingsFile(given, scope, version);
    return (from ? settingsPaths(scope, from.tree, from.launch) : []).flatMap((path) => {
      const file = from?.tree.get(path);
      return file ? loadSettingsFile(file.text, scope, version, file.field) : [];
    });
  });
}
