import { capitalised, code, diagnose, type Diagnostic, type Edit, type FieldPath } from '../../base/index.ts';
import { isToolEvent, type HookEvent } from '../../catalog/index.ts';
import { parseRule } from '../../settings/index.ts';
import { acceptedNames, readMatcher } from '../reading.ts';
import { filterProblem } from './filter.ts';
import { alternativesOf, LONGEST_REPAIRED, matcherProblem } from './matcher.ts';
import type { Selector, SelectorProblem } from './selector-codes.ts';

/** A hook's matcher and `if`, with what the matcher is checked against. `field` is where it is in the question. */
export interface Hook {
  event: HookEvent;
  selector: Selector;
  known: string[];
  field: FieldPath;
}

/** At most one problem for each of the two fields. */
export function selectorProblems({
  event,
  selector,
  known,
  field,
}: Hook): Partial<Record<keyof Selector, SelectorProblem>> {
  const reading = readMatcher(event, selector.matcher, field);
  return {
    matcher: matcherProblem({ event, matcher: selector.matcher, reading, known, field }),
    if: filterProblem({ event, ...selector }),
  };
}

/** Whether each alternative of a matcher can accept something, so that a repair has not made up a name. */
function namesSomething({ event, known, field }: Hook, matcher: string): boolean {
  if (!isToolEvent(event)) return true;
  return alternativesOf(matcher.replace(/^\^?\((.*)\)\$?$/, '$1')).every(
    (one) =>
      /mcp__|^[A-Z]\w+$/.test(one) ||
      acceptedNames(readMatcher(event, one, field), event, known, field).some(Boolean),
  );
}

/** Whether a change leaves a hook with no error where it applies, that can run, and that has lost no filter. */
function isSound(
  hook: Hook,
  key: keyof Selector,
  problem: SelectorProblem,
  change: Partial<Selector>,
): boolean {
  const { event, selector, field } = hook;
  const repaired = { ...selector, ...change };
  const overwritesFilter = key === 'matcher' && selector.if !== '' && repaired.if !== selector.if;
  if (overwritesFilter || selector[key].length > LONGEST_REPAIRED) return false;
  const remains = Object.entries(selectorProblems({ ...hook, selector: repaired })).some(
    ([name, left]) => name in change && left && (left.severity === 'error' || left.code === problem.code),
  );
  if (remains) return false;
  const reading = readMatcher(event, repaired.matcher, field);
  if (change.if) return acceptedNames(reading, event, [parseRule(change.if).tool], field).some(Boolean);
  return namesSomething(hook, repaired.matcher);
}

function labelOf([repair = {}, ...others]: Partial<Selector>[]): string {
  if (others.length > 0) {
    const hooks = [repair, ...others].map((hook) => code(hook.if ?? hook.matcher ?? '', 40));
    return `Split it into one hook for each of ${hooks.join(', ')}`;
  }
  const changes = Object.entries(repair).map(([key, text]) =>
    text ? `set \`${key}\` to ${code(text, 60)}` : `remove \`${key}\``,
  );
  return capitalised(changes.join(' and '));
}

/** A problem in one of a hook's two fields. `editsFor` says how the question comes to hold the hooks that were meant. */
export function selectorDiagnostics(
  hook: Hook,
  key: keyof Selector,
  problem: SelectorProblem,
  editsFor: (hooks: Partial<Selector>[]) => Edit[] | undefined,
): Diagnostic[] {
  return diagnose([problem], {
    field: hook.field,
    input: [hook.selector],
    works: (hooks) => hooks.length > 0 && hooks.every((change) => isSound(hook, key, problem, change)),
    fixOf(hooks) {
      const edits = editsFor(hooks);
      return edits && { label: labelOf(hooks), edits };
    },
  });
}
