// What the skills in a question's tree add to a call.
import { code, Refusal, resolvePath } from '../../base/index.ts';
import { locateSession, type Asked } from '../../permissions/index.ts';
import { loadSettingsFile, type SettingsFile } from '../../settings/index.ts';
import { grantsOf } from '../../skills/index.ts';

/** The session with the invoked skill's `allowed-tools` among its rules, and that skill's hooks. */
export function withInvokedSkill<Question extends Omit<Asked, 'call'>>(
  asked: Question,
): { session: Question; skillHooks: SettingsFile[] } {
  const { invokedSkill: name, version } = asked;
  if (name === undefined) return { session: asked, skillHooks: [] };
  const skill = skillNamed(asked, name);
  if (!skill)
    throw new Refusal(`No skill named ${code(name)} loads from the files that were given.`, ['invokedSkill']);
  return {
    session: { ...asked, skillTools: [...asked.skillTools, ...skill.tools] },
    skillHooks: skill.hooks
      ? [loadSettingsFile({ hooks: skill.hooks }, 'project', version, ['invokedSkill'])]
      : [],
  };
}

export function skillNamed(asked: Omit<Asked, 'call'>, name: string): ReturnType<typeof grantsOf> {
  const { tree, launch } = locateSession(asked);
  const added = asked.additionalDirectories.map((folder) => resolvePath(launch.start, folder, launch.home));
  return grantsOf(name.trim().replace(/^\//, ''), asked.files, asked.version, {
    tree,
    launch,
    added,
    base: '/',
  });
}
