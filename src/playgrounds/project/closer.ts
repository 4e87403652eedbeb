// The playground that shows a finding at work, and the question to open it with.
import { isSettingsFile, looksLikeInstructions, SETTINGS_PATHS, type Sighting } from '#core/view';
import type { AnyQuestion } from '../frame/playground.ts';
import type { ProjectQuestion } from './types.ts';

const ROOT = '/srv/app';

export const PLAYGROUNDS = {
  permission: { name: 'permissions', title: 'permission tester' },
  'hook-settings': { name: 'matchers', title: 'matcher checker' },
  'hook-output': { name: 'hook-output', title: 'hook output validator' },
  context: { name: 'context', title: 'context explorer' },
  skills: { name: 'skills', title: 'skills playground' },
};

const placed = <Value>(entries: [string, Value][], root = ROOT) =>
  Object.fromEntries(entries.map(([path, value]) => [/^[/~]/.test(path) ? path : `${root}/${path}`, value]));

export function closerQuestion(
  { closer, file }: Sighting,
  project: ProjectQuestion,
): AnyQuestion | undefined {
  const { files = {}, settings, symlinks = {}, version } = project;
  const question = <Fields extends { kind: string }>(fields: Fields) => ({ ...fields, version });
  const call = { tool: 'Bash', input: { command: 'git status' } };
  switch (closer?.kind) {
    case 'permission': {
      const { folder, ...fields } = closer;
      const textOf = (scope: 'project' | 'local') =>
        files[[folder, SETTINGS_PATHS[scope]].filter(Boolean).join('/')];
      const own = file.endsWith('managed-settings.json')
        ? { managed: files[file] }
        : { ...settings, project: textOf('project'), local: textOf('local') };
      return question({ ...fields, call: fields.call ?? call, settings: own });
    }
    case 'hook-settings':
      return question({ ...closer, call, settings: file ? { project: files[file] } : settings });
    case 'hook-output':
      return question(closer);
    case 'skills':
      return question({ kind: 'skills', files: { [closer.path]: files[file] } });
    case 'context': {
      const isShown = (path: string) =>
        path === file ||
        isSettingsFile(`/${path}`) ||
        looksLikeInstructions(`/${path}`) ||
        (path.endsWith('.md') && !/(^|\/)(skills|agents|commands)\//.test(path));
      const unread = (project.otherPaths ?? [])
        .filter((path) => !path.endsWith('/'))
        .map((path): [string, string] => [path, '…']);
      const shown = [
        ...Object.entries(files).filter(([path]) => isShown(path)),
        ...unread.filter(([path]) => isShown(path) || /\.\w+$/.test(path)),
      ];
      // The explorer opens on its first file.
      return question({
        kind: 'context',
        files: placed(shown.sort(([a], [b]) => Number(b === file) - Number(a === file))),
        symlinks: placed(Object.entries(symlinks)),
      });
    }
    default:
      return undefined;
  }
}
