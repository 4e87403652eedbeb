import { RegExpValidator, RegExpSyntaxError } from '@eslint-community/regexpp';
import { code, LIMITS, refuseOver, testPattern, tooDeep, type FieldPath, type Step } from '../base/index.ts';
import { EVENTS, isToolEvent, TOOLS, type HookEvent } from '../catalog/index.ts';

/** How Claude Code takes a matcher. */
export type Reading =
  | { as: 'ignored' | 'all' }
  | { as: 'list'; names: string[] }
  | { as: 'regex'; pattern: string; because: string }
  | { as: 'invalid'; because: string; problem: string; offset: number };

/** Their values are file names and error codes, and their lists have no commas, spaces or hyphens. */
const NARROW_LIST_EVENTS: HookEvent[] = ['FileChanged', 'StopFailure'];

export function readMatcher(event: HookEvent, matcher: string, field: FieldPath): Reading {
  if (!EVENTS[event].target) return { as: 'ignored' };
  if (matcher === '' || matcher === '*') return { as: 'all' };
  const [because] = (NARROW_LIST_EVENTS.includes(event) ? /[^\w|]/u : /[^\w|, -]/u).exec(matcher) ?? [];
  if (because === undefined) {
    const names = matcher.split(/[|,]/).map((name) => name.trim());
    return { as: 'list', names: names.filter(Boolean) };
  }
  const error = syntaxErrorIn(matcher, field);
  if (!error) return { as: 'regex', pattern: matcher, because };
  const problem = error.message.slice(error.message.lastIndexOf(': ') + 2).toLowerCase();
  return { as: 'invalid', because, problem, offset: Math.min(error.index, matcher.length - 1) };
}

function syntaxErrorIn(pattern: string, field: FieldPath): RegExpSyntaxError | undefined {
  refuseOver(pattern.length, LIMITS.commandCharacters, 'The matcher', 'characters', field);
  let depth = 0;
  const validator = new RegExpValidator({
    onDisjunctionEnter() {
      if (++depth > LIMITS.nestingDepth) throw tooDeep('The matcher', field);
    },
    onDisjunctionLeave: () => void depth--,
  });
  try {
    validator.validatePattern(pattern, 0, pattern.length, {});
    return undefined;
  } catch (error) {
    if (error instanceof RegExpSyntaxError) return error;
    throw error;
  }
}

/** For each value, the name under which the matcher accepts it: its own, a tool's former one, or none. */
export function acceptedNames(
  reading: Reading,
  event: HookEvent,
  values: string[],
  field: FieldPath,
): (string | undefined)[] {
  if (reading.as === 'ignored' || reading.as === 'all') return values;
  const spellings = values.map((value) => [
    value,
    ...((isToolEvent(event) && TOOLS.get(value)?.formerly) || []),
  ]);
  const accepted = new Set(reading.as === 'list' ? reading.names : []);
  if (reading.as === 'regex') {
    const candidates = spellings.flat();
    const results = testPattern(reading.pattern, candidates, field);
    for (const name of candidates.filter((_, index) => results[index])) accepted.add(name);
  }
  return spellings.map((names) => names.find((name) => accepted.has(name)));
}

export function readingStep(reading: Reading, event: HookEvent): Step {
  const isNarrow = NARROW_LIST_EVENTS.includes(event);
  switch (reading.as) {
    case 'ignored':
      return {
        text: `\`${event}\` has nothing to match on, so its matcher is ignored.`,
        claim: ['Stop', 'UserPromptSubmit'].includes(event)
          ? 'matcher-ignored-without-target'
          : 'matcher-ignored-on-other-events',
      };
    case 'all':
      return {
        text: 'A matcher that is missing, empty or a lone `*` matches everything.',
        claim: 'matcher-match-all',
      };
    case 'list':
      return {
        text: `The matcher holds only ${isNarrow ? 'letters, digits, `_` and `|`' : 'letters, digits, spaces, `_`, `-`, `|` and `,`'}, so it is a list of exact names.`,
        claim: 'matcher-exact-list',
      };
    case 'regex':
      return {
        text: `The ${code(reading.because)} in the matcher makes all of it a regular expression, which may match anywhere in the name.`,
        claim: isNarrow ? 'matcher-narrow-list-events' : 'matcher-regex-unanchored',
      };
    case 'invalid':
      return {
        text: `The ${code(reading.because)} in the matcher makes it a regular expression, and an invalid one matches nothing.`,
        claim: 'matcher-invalid-regex-never-fires',
      };
  }
}
