import { applyFix, offer, type CheckedFix, type Fix } from '../base/index.ts';
import type { Listing } from './listing.ts';
import { MODELS } from './models.ts';
import type { SkillsQuestion } from './question.ts';

const FRACTION_STEPS = 200;

/** Changes of settings after which none of the reader's descriptions is dropped, each checked with `listingFor`. */
export function budgetFixes(
  question: SkillsQuestion,
  listing: Listing,
  listingFor: (question: SkillsQuestion) => Listing,
): CheckedFix[] {
  const drops = ({ entries }: Listing) => entries.some(({ path, state }) => path && state === 'dropped');
  if (!drops(listing)) return [];
  const noBundled = {
    label: 'Turn off bundled skills',
    edits: [{ field: ['disableBundledSkills'], value: true }],
  };
  return [...largerBudget(question, listing.budget.wanted), noBundled].flatMap(
    (candidate) => offer(candidate, (fix) => !drops(listingFor(applyFix(question, fix)))) ?? [],
  );
}

function largerBudget({ characterBudget, contextWindow, model }: SkillsQuestion, wanted: number): Fix[] {
  if (characterBudget) {
    const value = Math.ceil(wanted / 1000) * 1000;
    return [
      {
        label: `Set \`SLASH_COMMAND_TOOL_CHAR_BUDGET\` to ${value}`,
        edits: [{ field: ['characterBudget'], value }],
      },
    ];
  }
  const needed = (wanted + 1) / (contextWindow * MODELS[model].charactersPerToken);
  const value = Math.ceil(needed * FRACTION_STEPS) / FRACTION_STEPS;
  if (value > 1) return [];
  return [
    {
      label: `Set \`skillListingBudgetFraction\` to ${value}`,
      edits: [{ field: ['skillListingBudgetFraction'], value }],
    },
  ];
}
