import { code, type Step } from '../base/index.ts';
import type { SkillReport } from './answer.ts';
import type { WinningSkills } from './precedence.ts';
import type { SkillsQuestion } from './question.ts';
import type { Skill } from './skill.ts';

type Overrides = SkillsQuestion['skillOverrides'];

/** The `skillOverrides` state of a skill. Plugin skills have none. */
export function overrideOf(
  skill: { name: string; plugin?: string },
  overrides: Overrides,
): Overrides[string] {
  return (!skill.plugin && Object.hasOwn(overrides, skill.name) && overrides[skill.name]) || 'on';
}

/** Whether a skill that won its name has a line in the listing. */
export function isListed(skill: Skill, overrides: Overrides): boolean {
  const isDescribed = !skill.plugin || skill.hasDescription || skill.whenToUse !== '';
  return isDescribed && modelCanInvoke(skill, overrides);
}

function modelCanInvoke(skill: Skill, overrides: Overrides): boolean {
  return skill.modelInvocable && ['on', 'name-only'].includes(overrideOf(skill, overrides));
}

export function reportSkill(skill: Skill, winners: WinningSkills, overrides: Overrides): SkillReport {
  const { path, name, scope } = skill;
  const inactive = { path, name, scope, user: false, model: false };
  if (skill.isElsewhere) {
    const text =
      'Loads only in a session that starts in its folder or below, or is given that folder with `--add-dir`.';
    return { ...inactive, state: 'waiting', reason: { text, claim: 'skill-parent-and-added-folders' } };
  }
  if (scope === 'nested') {
    const text = 'Loads once Claude works on a file in its folder, unless git ignores that folder.';
    return { ...inactive, state: 'waiting', reason: { text, claim: 'skill-nested-on-demand' } };
  }
  if (skill.gated) {
    const text = 'Loads once Claude works on a file that matches `paths`.';
    return { ...inactive, state: 'waiting', reason: { text, claim: 'skill-paths-gate' } };
  }
  const winner = winners.typed.get(name) ?? skill;
  if (winner !== skill && winners.called.get(name) !== skill) {
    return { ...inactive, state: 'shadowed', reason: lostTo(skill, winner) };
  }
  if (winner !== skill) {
    const text = `Typing it runs ${code(winner.path)}. Claude may not invoke that one, and gets this.`;
    const reason: Step = { text, claim: 'skill-hidden-winner-falls-through' };
    return { ...inactive, state: 'active', model: modelCanInvoke(skill, overrides), reason };
  }
  const user = skill.userInvocable && overrideOf(skill, overrides) !== 'off';
  const model = modelCanInvoke(skill, overrides);
  return { path, name, scope, state: 'active', user, model, reason: whoInvokes(skill, overrides) };
}

function lostTo(skill: Skill, winner: Skill): Step {
  const text = `It loses to ${code(winner.path)}, which has the same name.`;
  if (skill.folder === winner.folder) return { text, claim: 'skill-precedence' };
  return { text, claim: 'skill-beats-command' };
}

function whoInvokes(skill: Skill, overrides: Overrides): Step {
  const override = overrideOf(skill, overrides);
  if (override !== 'on')
    return { text: `\`skillOverrides\` sets it to \`${override}\`.`, claim: 'skill-overrides' };
  if (!skill.modelInvocable) {
    return {
      text: '`disable-model-invocation` keeps it from Claude, unless your message mentions it as `/name`.',
      claim: 'skill-disable-model-invocation',
    };
  }
  if (!skill.userInvocable)
    return { text: '`user-invocable` keeps it from you.', claim: 'skill-user-invocable-false' };
  if (!isListed(skill, overrides)) {
    return {
      text: 'It has no description, so Claude is not told about it.',
      claim: 'plugin-skill-needs-description',
    };
  }
  if (skill.plugin)
    return { text: 'Its plugin gives it a name of its own.', claim: 'skill-plugin-namespace' };
  return { text: 'Nothing restricts it.', claim: 'skill-both-can-invoke' };
}
