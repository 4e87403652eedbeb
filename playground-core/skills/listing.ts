import stringWidth from 'string-width';
import type { ListingEntry, SkillsAnswer } from './answer.ts';
import type { Line } from './listing-lines.ts';
import { MODELS } from './models.ts';
import type { SkillsQuestion } from './question.ts';

const USAGE_HALF_LIFE_DAYS = 7;
const LEAST_USAGE_WEIGHT = 0.1;

export type Listing = Pick<SkillsAnswer, 'listing' | 'budget' | 'entries'>;

interface Measured extends Line {
  capped: string;
  /** The width of the line without its description, and with it. */
  bare: number;
  wanted: number;
}

/** Applies the cap to each description, then the budget to the whole listing. */
export function fitListing(lines: Line[], question: SkillsQuestion): Listing {
  const { contextWindow, skillListingBudgetFraction: fraction } = question;
  const { charactersPerToken } = MODELS[question.model];
  const limit =
    question.characterBudget ?? Math.max(1, Math.floor(contextWindow * charactersPerToken * fraction));
  const measured = lines.map((line) => measure(line, question.skillListingMaxDescChars));
  const dropped = dropOverBudget(measured, limit, question.usage);
  const entries = measured.map((line) => entryOf(line, dropped.has(line)));
  return {
    entries,
    listing: measured.map((line) => printed(line, dropped.has(line))),
    budget: {
      limit,
      used: total(entries.map(({ size }) => size)),
      wanted: total(entries.map(({ wanted }) => wanted)),
    },
  };
}

/** The cap counts UTF-16 units, but the budget counts terminal columns. */
function measure(line: Line, cap: number): Measured {
  const capped = line.text.length > cap ? `${line.text.slice(0, cap - 1)}…` : line.text;
  const bare = stringWidth(`- ${line.label}`);
  return { ...line, capped, bare, wanted: line.nameOnly ? bare : bare + stringWidth(`: ${capped}`) };
}

/** The size of lines joined by line breaks. */
function total(sizes: number[]): number {
  return sizes.reduce((sum, size) => sum + size, Math.max(0, sizes.length - 1));
}

/** Names and exempt lines are paid for first. Then each description that still fits is kept, most used first. */
function dropOverBudget(lines: Measured[], limit: number, usage: SkillsQuestion['usage']): Set<Measured> {
  let left = limit - total(lines.map((line) => (line.exempt ? line.wanted : line.bare)));
  const competing = lines
    .filter(({ exempt, nameOnly }) => !exempt && !nameOnly)
    .sort((a, b) => usageScore(usage, b.name) - usageScore(usage, a.name));
  const dropped = new Set<Measured>();
  for (const line of competing) {
    const cost = line.wanted - line.bare;
    if (cost <= left) left -= cost;
    else dropped.add(line);
  }
  return dropped;
}

function usageScore(usage: SkillsQuestion['usage'], name: string): number {
  const use = Object.hasOwn(usage, name) ? usage[name] : undefined;
  return use ? use.count * Math.max(0.5 ** (use.daysAgo / USAGE_HALF_LIFE_DAYS), LEAST_USAGE_WEIGHT) : 0;
}

function entryOf(
  { name, path, text, capped, nameOnly, bare, wanted }: Measured,
  isDropped: boolean,
): ListingEntry {
  const own = path === undefined ? '' : text;
  const entry = { name, path, wanted };
  if (nameOnly || isDropped) {
    return { ...entry, state: nameOnly ? 'name-only' : 'dropped', shown: '', lost: own, size: bare };
  }
  const kept = capped === text ? text.length : capped.length - 1;
  const state = capped === text ? 'whole' : 'cut';
  return { ...entry, state, shown: own.slice(0, kept), lost: own.slice(kept), size: wanted };
}

function printed({ label, path, capped, nameOnly }: Measured, isDropped: boolean): string {
  if (nameOnly || isDropped) return `- ${label}`;
  return `- ${label}: ${path === undefined ? `[${capped.length} characters]` : capped}`;
}
