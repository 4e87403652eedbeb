import type { CheckedFix, Explanation, Step } from '../base/index.ts';
import type { DefinitionScope } from './locate.ts';
import type { SkillsQuestion } from './question.ts';

interface DefinitionReport {
  path: string;
  name: string;
  scope: DefinitionScope;
  /** Why it has its state. */
  reason: Step;
}

export interface SkillReport extends DefinitionReport {
  /** `waiting`: it loads only once Claude touches a file that it applies to. */
  state: 'active' | 'shadowed' | 'waiting';
  /** Whether typing `/name` runs it, and whether Claude can call it. */
  user: boolean;
  model: boolean;
}

export interface AgentReport extends DefinitionReport {
  /** `refused`: it is offered to Claude, but every launch fails. */
  state: 'active' | 'shadowed' | 'waiting' | 'skipped' | 'refused';
  tools: string[];
  /** Entries of `tools`, and inherited tools, that it does not get. */
  withheld: (Step & { name: string })[];
  background: boolean;
}

export interface ListingEntry {
  name: string;
  /** Absent for a built-in skill. */
  path?: string;
  /** `dropped` lost its description to the budget; `name-only` to `skillOverrides`. */
  state: 'whole' | 'cut' | 'dropped' | 'name-only';
  /** The part of the description that Claude sees and the part that it does not. Empty for a built-in skill. */
  shown: string;
  lost: string;
  /** What the line takes from the budget, and what it would take with its description. */
  size: number;
  wanted: number;
}

export interface SkillsAnswer extends Explanation {
  /** The lines that the model receives, with `[N characters]` for a built-in skill's description. */
  listing: string[];
  /** The reader's skills that can be typed as `/name`, sorted. */
  commands: string[];
  /** The reader's subagents that Claude is offered, sorted. `tools` is null for one that cannot launch. */
  subagents: { name: string; path: string | null; tools: string[] | null }[];
  /** In characters, line breaks included. */
  budget: { limit: number; used: number; wanted: number };
  /** Those in force, from the question or its settings files. */
  settings: Pick<
    SkillsQuestion,
    | 'skillOverrides'
    | 'skillListingMaxDescChars'
    | 'skillListingBudgetFraction'
    | 'disableBundledSkills'
    | 'characterBudget'
  >;
  entries: ListingEntry[];
  /** Changes of settings that bring back every dropped description. */
  fixes: CheckedFix[];
  skills: SkillReport[];
  agents: AgentReport[];
}

/** An answer before it is put into words. */
export type Facts = Omit<SkillsAnswer, 'version' | 'summary' | 'trace' | 'caveats'>;
