import { behaviourOf } from '../versions/index.ts';
import { builtInNames, builtInSkills, type BuiltInSkill } from './built-ins.ts';
import { isListed, overrideOf } from './invocation.ts';
import type { WinningSkills } from './precedence.ts';
import type { SkillsQuestion } from './question.ts';
import type { Skill } from './skill.ts';

/** One skill's line before the cap and the budget are applied. */
export interface Line {
  name: string;
  path?: string;
  /** The name as it is printed. */
  label: string;
  /** For a built-in skill, filler of the same size. */
  text: string;
  nameOnly: boolean;
  exempt: boolean;
}

/** The listing's lines in order: the reader's skills, then the built-in ones that none of them replaces. */
export function linesOf({ typed, called }: WinningSkills, question: SkillsQuestion): Line[] {
  const { version, skillOverrides, disableBundledSkills } = question;
  const taken = new Set([...typed.keys(), ...builtInNames(version, disableBundledSkills)]);
  const winners = new Set([...typed.values(), ...called.values()]);
  const labels = new Map([...winners].map((skill) => [skill, claimLabel(skill, taken)]));
  const own = [...called.values()].flatMap((skill) => {
    if (!isListed(skill, skillOverrides)) return [];
    const nameOnly = overrideOf(skill, skillOverrides) === 'name-only';
    const label = (!nameOnly && labels.get(skill)) || skill.name;
    return [{ name: skill.name, path: skill.path, label, text: listedText(skill), nameOnly, exempt: false }];
  });
  const supplied = builtInSkills(version, disableBundledSkills).flatMap((skill) => {
    const { name, exempt } = skill;
    const override = overrideOf(skill, skillOverrides);
    if (called.has(name) || override === 'off' || override === 'user-invocable-only') return [];
    return [{ name, label: name, text: filler(skill), nameOnly: override === 'name-only', exempt }];
  });
  return [...own, ...supplied];
}

/** The description and `when_to_use` as the listing prints them, before the cap. */
export function listedText({ description, whenToUse, version }: Skill): string {
  const text = whenToUse ? `${description} - ${whenToUse}` : description;
  if (!behaviourOf(version).listingEscapesDescriptions) return text;
  return text
    .replace(/[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]+/gu, ' ')
    .replaceAll('<', '&lt;')
    .replaceAll('>', '&gt;');
}

/** The `name` field is printed beside the name when it is one word that nothing else answers to. */
function claimLabel({ name, alias, version }: Skill, taken: Set<string>): string {
  if (!behaviourOf(version).listingShowsNameField || !alias || /\s/.test(alias) || taken.has(alias))
    return name;
  taken.add(alias);
  return `${name} (${alias})`;
}

function filler({ characters, lineBreaks = [] }: BuiltInSkill): string {
  return Array.from({ length: characters }, (_, index) => (lineBreaks.includes(index) ? '\n' : 'x')).join('');
}
