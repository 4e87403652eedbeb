import type { Settings } from '../catalog/index.ts';
import type { SettingsFile } from '../settings/index.ts';
import { DEFAULT_CAP, type AskedQuestion, type SkillsQuestion } from './question.ts';

const DEFAULT_FRACTION = 0.01;
export const BUDGET_VARIABLE = 'SLASH_COMMAND_TOOL_CHAR_BUDGET';

/** A field of the question wins over every file. */
export function withSettings(asked: AskedQuestion, files: SettingsFile[]): SkillsQuestion {
  const first = <Value>(read: (values: Settings) => Value) =>
    files.map(({ values }) => read(values)).find((value) => value !== undefined);
  const budget = Number(first(({ env }) => env?.[BUDGET_VARIABLE]));
  const overrides = [
    ...files.map(({ values }) => values.skillOverrides ?? {}).toReversed(),
    asked.skillOverrides,
  ];
  return {
    ...asked,
    skillListingBudgetFraction:
      asked.skillListingBudgetFraction ??
      first((values) => values.skillListingBudgetFraction) ??
      DEFAULT_FRACTION,
    skillListingMaxDescChars:
      asked.skillListingMaxDescChars ?? first((values) => values.skillListingMaxDescChars) ?? DEFAULT_CAP,
    disableBundledSkills:
      asked.disableBundledSkills ?? first((values) => values.disableBundledSkills) ?? false,
    characterBudget: asked.characterBudget ?? (budget > 0 ? budget : undefined),
    skillOverrides: Object.fromEntries(overrides.flatMap((byName) => Object.entries(byName))),
  };
}
