import { code, figure, wordSet, type Caveat, type Explanation, type Step } from '../base/index.ts';
import type { Facts } from './answer.ts';
import { MODELS } from './models.ts';
import type { SkillsQuestion } from './question.ts';
import { named, ownIn, summarise } from './summary.ts';

const MEASURED_WINDOWS = [200_000, 1_000_000];
/** The errors that already say why a subagent is skipped or refused. */
const SAYS_STATE = wordSet('no-frontmatter no-name bad-name no-description malformed-hooks zero-tools');
const MOST_STEPS_PER_KIND = 12;

export function explain(
  facts: Facts,
  question: SkillsQuestion,
): Pick<Explanation, 'summary' | 'trace' | 'caveats'> {
  const isAboutAgentsOnly = facts.skills.length === 0 && facts.agents.length > 0;
  return {
    summary: summarise(facts),
    trace: [...definitionSteps(facts), ...(isAboutAgentsOnly ? [] : listingSteps(facts, question))],
    caveats: caveatsOf(facts, question),
  };
}

function definitionSteps({ skills, agents, diagnostics }: Facts): Step[] {
  const restricted = skills.filter(({ user, model }) => !user || !model);
  const withheld = agents.flatMap(({ path, withheld }) =>
    withheld.map(({ name, text, claim }) => ({
      path,
      reason: { text: `No ${code(name, 40)}. ${text}`, claim },
    })),
  );
  const errors = diagnostics.flatMap(({ severity, field, message, claim }) =>
    severity === 'error' && claim ? [{ path: String(field[1]), reason: { text: message, claim } }] : [],
  );
  const said = new Set(
    diagnostics
      .filter(({ severity, code }) => severity === 'error' && SAYS_STATE.has(code))
      .map(({ field }) => field[1]),
  );
  const unsaid = agents.filter(({ path }) => !said.has(path));
  return [errors, restricted, unsaid, withheld].flatMap((reports) =>
    reports
      .slice(0, MOST_STEPS_PER_KIND)
      .map(({ path, reason }) => ({ ...reason, text: `${code(path)}: ${reason.text}` })),
  );
}

function listingSteps({ entries, budget }: Facts, question: SkillsQuestion): Step[] {
  const builtIn = entries.filter(({ path }) => path === undefined);
  const [cut, dropped] = [ownIn(entries, 'cut'), ownIn(entries, 'dropped')];
  const steps = [budgetStep(budget.limit, question)];
  if (builtIn.length > 0) {
    const size = figure(builtIn.reduce((sum, entry) => sum + entry.size + 1, 0));
    steps.push({ text: `Built-in skills take ${size} characters of it.`, claim: 'built-in-skill-sizes' });
  }
  if (cut.length > 0) {
    const cap = figure(question.skillListingMaxDescChars);
    steps.push({ text: `The cap of ${cap} characters cuts ${named(cut)}.`, claim: 'skill-listing-cap' });
  }
  const need = `With every description the listing takes ${figure(budget.wanted)} characters`;
  const outcome =
    budget.wanted <= budget.limit ? 'so it fits' : 'so descriptions are kept one by one while they fit';
  steps.push({ text: `${need}, ${outcome}.`, claim: 'skill-listing-drops-whole-descriptions' });
  if (dropped.length > 0) {
    const order =
      Object.keys(question.usage).length > 0
        ? 'The most used go first'
        : 'No skill has been used, so they go in listing order';
    steps.push({
      text: `${order}, and no room is left for ${named(dropped)}.`,
      claim: 'skill-listing-usage-order',
    });
  }
  return steps;
}

function budgetStep(limit: number, question: SkillsQuestion): Step {
  const budget = `The listing's budget is ${figure(limit)} characters`;
  if (question.characterBudget) {
    return {
      text: `${budget}, set by \`SLASH_COMMAND_TOOL_CHAR_BUDGET\`.`,
      claim: 'skill-listing-budget-settings',
    };
  }
  const { contextWindow, skillListingBudgetFraction } = question;
  const { charactersPerToken } = MODELS[question.model];
  const product = `${figure(contextWindow)} tokens × ${charactersPerToken} characters × ${skillListingBudgetFraction}`;
  return { text: `${budget}: ${product}.`, claim: 'skill-listing-budget' };
}

function caveatsOf({ agents, entries, budget, diagnostics }: Facts, question: SkillsQuestion): Caveat[] {
  const caveats: Caveat[] = [];
  if (!question.characterBudget && !MEASURED_WINDOWS.includes(question.contextWindow)) {
    caveats.push({
      text: 'Only windows of 200,000 and 1,000,000 tokens were measured.',
      claim: 'skill-listing-budget',
    });
  }
  if (budget.wanted > budget.limit && entries.some(({ path }) => path !== undefined)) {
    const text =
      'Built-in skills were measured in a headless session. Yours may list others, which moves the point at which descriptions drop.';
    caveats.push({ text, claim: 'built-in-skill-sizes' });
  }
  if (agents.length > 0) {
    const text =
      'Tools are those of a headless Linux session with no deny rules. Your account, model or platform may add some.';
    caveats.push({ text, claim: 'subagent-inherits-tools' });
  }
  if (diagnostics.some((diagnostic) => diagnostic.code === 'duplicate-name')) {
    const text = 'Of two subagents with one name in one scope, either may load. The first is shown.';
    caveats.push({ text, claim: 'subagent-duplicate-name' });
  }
  return caveats;
}
