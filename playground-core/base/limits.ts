import type { FieldPath } from './json/value.ts';
import { figure } from './text.ts';

const MIB = 1024 * 1024;

/** Touchstone's own limits, the same in the browser and on the command line. */
export const LIMITS = {
  settingsBytes: 2 * MIB,
  rulesPerFile: 20_000,
  /** Strings, numbers, lists and objects in one JSON file. */
  valuesPerFile: 100_000,
  commandCharacters: 100_000,
  /** Files, and links, in a question's tree. */
  treeFiles: 5000,
  treeCharacters: 16 * MIB,
  /** The configuration files of one project under review. */
  reviewedFiles: 20_000,
  reviewedCharacters: 64 * MIB,
  /** The rules in force that differ between two configurations. */
  comparedRules: 2000,
  /** The calls of a history, and the text of the distinct ones together. */
  historyCalls: 500_000,
  historyCharacters: 100 * MIB,
  transcriptLineCharacters: 32 * MIB,
  pathCharacters: 1024,
  hookOutputBytes: 2 * MIB,
  linkBytes: 2 * MIB,
  /** Levels of JSON, YAML, shell or regular-expression nesting. */
  nestingDepth: 64,
  regexMilliseconds: 250,
} as const;

/** Thrown inside the core for a question that it will not answer. Callers get it back as a `Failure`. */
export class Refusal extends Error {
  readonly field: FieldPath;

  constructor(message: string, field: FieldPath = []) {
    super(message);
    this.field = field;
  }
}

/** The result of work on input that the core made up itself, or nothing if that input is over a limit. */
export function unlessRefused<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

export function tooDeep(what: string, field?: FieldPath): Refusal {
  return new Refusal(
    `${what} is nested deeper than Touchstone's limit of ${LIMITS.nestingDepth} levels.`,
    field,
  );
}

export function refuseOver(
  count: number,
  limit: number,
  what: string,
  unit: string,
  field?: FieldPath,
): void {
  if (count > limit)
    throw new Refusal(`${what} is over Touchstone's limit of ${figure(limit)} ${unit}.`, field);
}

export function utf8Length(text: string): number {
  let bytes = text.length;
  for (let index = 0; index < text.length; index++) {
    const unit = text.charCodeAt(index);
    const isSurrogate = unit >= 0xd800 && unit <= 0xdfff;
    if (unit >= 0x80) bytes += unit < 0x800 || isSurrogate ? 1 : 2;
  }
  return bytes;
}

export function refuseOverBytes(text: string, limit: number, what: string, field: FieldPath): void {
  if (text.length * 3 > limit && (text.length > limit || utf8Length(text) > limit)) {
    throw new Refusal(`${what} is over Touchstone's limit of ${limit / MIB} MiB.`, field);
  }
}

/** The levels of a question that lie above a file or a call's input. */
const QUESTION_LEVELS = 4;

export function nestsDeeperThan(value: unknown, levels: number): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return levels === 0 || Object.values(value).some((inner) => nestsDeeperThan(inner, levels - 1));
}

/** Everything that reads or prints a question recurses. One that holds itself is refused here too. */
export function refuseOverNesting(question: unknown): void {
  const levels = LIMITS.nestingDepth + QUESTION_LEVELS;
  if (!nestsDeeperThan(question, levels)) return;
  const field = Object.entries(question as object).find(([, value]) => nestsDeeperThan(value, levels - 1));
  throw tooDeep('The question', field?.slice(0, 1));
}
