import { LIMITS, refuseOver, tooDeep } from '../base/index.ts';

const FIELD = ['call', 'input', 'command'];

export function refuseDeepNesting(): never {
  throw tooDeep('The command', FIELD);
}

/** Each level of substitution is parsed anew, so their depth is counted before any parsing. */
export function refuseOversizedCommand(line: string): void {
  refuseOver(line.length, LIMITS.commandCharacters, 'The command', 'characters', FIELD);
  let depth = 0;
  for (const mark of line.match(/[$<>]\(|\)/g) ?? []) {
    depth = mark === ')' ? Math.max(depth - 1, 0) : depth + 1;
    if (depth > LIMITS.nestingDepth) refuseDeepNesting();
  }
}
