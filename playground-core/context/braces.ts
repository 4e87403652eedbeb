const MOST_PATTERNS = 1000;

/** Splits at the commas that are outside braces. */
export function splitList(text: string): string[] {
  const items = [''];
  let depth = 0;
  for (const character of text) {
    if (character === '{') depth++;
    if (character === '}') depth--;
    if (character === ',' && depth === 0) items.push('');
    else items[items.length - 1] += character;
  }
  return items.map((item) => item.trim()).filter(Boolean);
}

/** A group ends at the first `}`. Where groups nest it starts at the nearest `{`, and otherwise at the first. */
function expandFirstGroup(pattern: string, nests: boolean): string[] | undefined {
  const first = pattern.indexOf('{');
  const close = pattern.indexOf('}', first);
  const open = nests ? pattern.lastIndexOf('{', close) : first;
  if (first === -1 || close <= open + 1) return undefined;
  const choices = pattern.slice(open + 1, close).split(',');
  return choices.map((choice) => pattern.slice(0, open) + choice.trim() + pattern.slice(close + 1));
}

/** Expands `{a,b}` in a list of patterns that share one budget. A pattern that would exceed it stays as it is. */
export function expandBraces(
  written: string[],
  { nests, mostCharacters }: { nests: boolean; mostCharacters: number },
): { patterns: string[]; overBudget: string[] } {
  const overBudget: string[] = [];
  let patternsLeft = MOST_PATTERNS;
  let charactersLeft = mostCharacters;
  const patterns = written.flatMap((pattern) => {
    if (!pattern.includes('{')) return [pattern];
    const done: string[] = [];
    const pending = [pattern];
    for (let next = pending.pop(); next !== undefined; next = pending.pop()) {
      const expanded = expandFirstGroup(next, nests);
      if (!expanded) done.push(next);
      // Half-expanded patterns count too.
      for (const step of expanded?.reverse() ?? []) {
        charactersLeft -= step.length;
        pending.push(step);
      }
      if (charactersLeft < 0 || done.length + pending.length > patternsLeft) {
        overBudget.push(pattern);
        return [pattern];
      }
    }
    patternsLeft -= done.length;
    return done;
  });
  return { patterns, overBudget };
}
