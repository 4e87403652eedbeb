import {
  appendValue,
  parseJson,
  removeValue,
  setValue,
  valueAt,
  withFewRepairs,
  type Diagnostic,
  type FieldPath,
  type JsonObject,
} from '../base/index.ts';
import { EVENTS, type HookEvent } from '../catalog/index.ts';
import type { SettingsFile } from '../settings/index.ts';
import { selectorDiagnostics, selectorProblems } from './checks/selector.ts';
import type { Selector } from './checks/selector-codes.ts';
import { groupsIn, type Handler } from './handlers.ts';

/** Each fix holds a copy of the file, so only the first few problems get one. */
const MOST_FIXES = 20;

const written = (text: string, path: FieldPath, value: string) =>
  value ? setValue(text, path, value) : removeValue(text, path);

const objectAt = (text: string, path: FieldPath) => valueAt(parseJson(text), path) as JsonObject;

/** A matcher serves its whole group, so an `if` that takes over from it goes on each handler. */
function withMatchers(
  text: string,
  group: Handler[],
  [first, ...others]: Partial<Selector>[],
): string | undefined {
  const paths = group[0]?.paths;
  if (!paths || !first) return undefined;
  const losesFilter = (hook: Partial<Selector>) =>
    hook.if !== undefined && group.some(({ selector }) => selector.if && selector.if !== hook.if);
  if ([first, ...others].some(losesFilter)) return undefined;
  const original = objectAt(text, paths.matcher.slice(0, -1));
  const copies = others.map(({ matcher, if: filter }) => ({
    ...original,
    matcher,
    hooks: (original.hooks as JsonObject[]).map((handler) => (filter ? { ...handler, if: filter } : handler)),
  }));
  const filtered = group.reduce(
    (next, handler) => (first.if ? setValue(next, handler.paths.if, first.if) : next),
    written(text, paths.matcher, first.matcher ?? ''),
  );
  return copies.length > 0 ? appendValue(filtered, paths.matcher.slice(0, -2), ...copies) : filtered;
}

/** Each further rule gets a copy of the handler. */
function withFilters(
  text: string,
  { paths }: Handler,
  group: Handler[],
  repair: Partial<Selector>[],
): string | undefined {
  const [{ matcher, if: filter = '' } = {}, ...others] = repair;
  if (matcher !== undefined && group.length > 1) return undefined;
  const copies = others.map((other) => ({ ...objectAt(text, paths.handler), if: other.if }));
  const filtered = written(
    matcher === undefined ? text : written(text, paths.matcher, matcher),
    paths.if,
    filter,
  );
  return copies.length > 0 ? appendValue(filtered, paths.handler.slice(0, -1), ...copies) : filtered;
}

/** The problems in the matchers and `if` filters of one file, each with its place and its fix. */
export function hookDiagnostics(
  file: SettingsFile,
  knownFor = (event: HookEvent) => [...(EVENTS[event].target?.values ?? [])],
): Diagnostic[] {
  const { field, text } = file;
  const checked = new Map<string, ReturnType<typeof selectorProblems>>();
  const found = groupsIn(file).flatMap((group) =>
    group.flatMap((handler, index) => {
      const { event, selector, paths } = handler;
      const [hook, identity] = [
        { event, selector, known: knownFor(event), field },
        JSON.stringify([event, selector]),
      ];
      const problems = checked.get(identity) ?? selectorProblems(hook);
      checked.set(identity, problems);
      return (index === 0 ? (['matcher', 'if'] as const) : (['if'] as const)).flatMap((key) => {
        const problem = problems[key];
        return problem ? { ...problem, span: file.spanAt(paths[key]), key, hook, handler, group } : [];
      });
    }),
  );
  return withFewRepairs(found, text, MOST_FIXES).flatMap(({ key, hook, handler, group, ...problem }) =>
    selectorDiagnostics(hook, key, problem, (hooks) => {
      if (group.length > MOST_FIXES) return undefined;
      const value =
        key === 'if' ? withFilters(text, handler, group, hooks) : withMatchers(text, group, hooks);
      return value === undefined ? undefined : [{ field, value }];
    }),
  );
}
