// What the skills in a question's tree add to a call.
import { code, isObject, Refusal, resolvePath } from '../../base/index.ts';
import { isHookEvent } from '../../catalog/index.ts';
import { locateSession, type Asked } from '../../permissions/index.ts';
import { loadSettingsFile, type SettingsFile } from '../../settings/index.ts';
import { readDefinitions } from '../../skills/definitions.ts';
import { grantsOf } from '../../skills/index.ts';
import { namesOf, valueOf } from '../../skills/source.ts';

/** The session with the invoked skill's `allowed-tools` among its rules, and that skill's hooks. */
export function withInvokedSkill<Question extends Omit<Asked, 'call'>>(
  asked: Question,
): { session: Question; skillHooks: SettingsFile[] } {
  const { invokedSkill: name, version } = asked;
  if (name === undefined) return { session: asked, skillHooks: [] };
  const skill = grantsOf(...lookupOf(asked, name));
  if (!skill)
    throw new Refusal(`No skill named ${code(name)} loads from the files that were given.`, ['invokedSkill']);
  return {
    session: { ...asked, skillTools: [...asked.skillTools, ...skill.tools] },
    skillHooks: skill.hooks
      ? [loadSettingsFile({ hooks: skill.hooks }, 'project', version, ['invokedSkill'])]
      : [],
  };
}

/** What a skill is looked up by. */
function lookupOf(asked: Omit<Asked, 'call'>, name: string): Parameters<typeof grantsOf> {
  const { tree, launch } = locateSession(asked);
  const added = asked.additionalDirectories.map((folder) => resolvePath(launch.start, folder, launch.home));
  return [name.trim().replace(/^\//, ''), asked.files, asked.version, { tree, launch, added, base: '/' }];
}

/** Whether invoking a skill changes the session's tools or hooks, if a skill of that name loads. */
export function needsApproval(asked: Omit<Asked, 'call'>, written: string): boolean | undefined {
  const [name, ...where] = lookupOf(asked, written);
  const skill = readDefinitions(...where).winningSkills.typed.get(name);
  if (!skill) return undefined;
  const hooks = valueOf(skill, 'hooks');
  const tools = [valueOf(skill, 'allowed-tools'), valueOf(skill, 'disallowed-tools')].flatMap((list) =>
    namesOf(list),
  );
  return tools.length > 0 || (isObject(hooks) && Object.keys(hooks).some(isHookEvent));
}
