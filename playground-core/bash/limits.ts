import { LIMITS, Refusal } from '../base/limits.ts';

const FIELD = ['call', 'input', 'command'];

export function refuseDeepNesting(): never {
  throw new Refusal(
    `The command is nested deeper than Touchstone's limit of ${LIMITS.nestingDepth} levels.`,
    FIELD,
  );
}

/** Each level of substitution is parsed anew, so their depth is counted before any parsing. */
export function refuseOversizedCommand(line: string): void {
  if (line.length > LIMITS.commandCharacters) {
    throw new Refusal(
      `The command is over Touchstone's limit of ${LIMITS.commandCharacters} characters.`,
      FIELD,
    );
  }
  let depth = 0;
  for (const mark of line.match(/[$<>]\(|\)/g) ?? []) {
    depth = mark === ')' ? Math.max(depth - 1, 0) : depth + 1;
    if (depth > LIMITS.nestingDepth) refuseDeepNesting();
  }
}
