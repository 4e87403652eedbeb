// The session that starts in one folder of the project.
import { resolvePath, type FieldPath } from '../../../base/index.ts';
import { SETTINGS_PATHS, type ScopedSettings } from '../../../settings/index.ts';
import { auditQuestionSchema } from '../../audit/audit.ts';
import { setupOf, type Setup } from '../../audit/rule-edits.ts';
import { absolute, isOutside, join, tidy } from '../checkout.ts';
import type { Review } from '../context.ts';

export function settingsIn({ checkout, question }: Review, folder: string): ScopedSettings {
  const textOf = (scope: 'project' | 'local') => checkout.text(join(folder, SETTINGS_PATHS[scope]));
  return { ...question.settings, project: textOf('project'), local: textOf('local') };
}

export function setupWith({ version }: Review, session: object): Setup {
  return { ...setupOf(auditQuestionSchema.parse({ ...session, kind: 'audit', version })), isWhole: true };
}

/** Turns a field of such a session's question into one of the review's. */
export const fieldsFrom =
  ({ checkout }: Review, folder: string) =>
  (field: FieldPath): FieldPath => {
    const [key, scope] = field;
    const isOwn = key === 'settings' && (scope === 'project' || scope === 'local');
    return isOwn ? checkout.field(join(folder, SETTINGS_PATHS[scope])) : field;
  };

/** The project's links, as they are when `folder` is at `root`. */
export function linksAt({ question }: Review, folder: string, root: string): Record<string, string> {
  const up = '../'.repeat(folder ? folder.split('/').length : 0);
  const links = Object.entries(question.symlinks ?? {}).filter(([link]) => !isOutside(tidy(link)));
  return Object.fromEntries(
    links.map(([link, target]) => {
      const rest = link.startsWith(`${folder}/`) ? link.slice(folder.length + 1) : up + link;
      return [resolvePath(root, rest), target.startsWith('~') ? absolute(target) : target];
    }),
  );
}
