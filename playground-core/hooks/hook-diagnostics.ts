import type { Diagnostic } from '../base/diagnostic.ts';
import type { FieldPath } from '../base/fix.ts';
import { appendValue, removeValue, setValue } from '../base/json/edit.ts';
import { parseJson } from '../base/json/syntax.ts';
import { valueAt, type JsonObject } from '../base/json/value.ts';
import { EVENTS, type HookEvent } from '../catalog/hook-events.ts';
import type { SettingsFile } from '../settings/file.ts';
import { groupsIn, type Handler } from './handlers.ts';
import type { Selector, SelectorMistake } from './matcher-mistakes.ts';
import { repairLabel, selectorMistakes } from './selector.ts';

/** Each fix holds a copy of the file, so only the first few mistakes get one. */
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

/** The mistakes in the matchers and `if` filters of one file, each with its place and its fix. */
export function hookDiagnostics(
  file: SettingsFile,
  knownFor = (event: HookEvent) => [...(EVENTS[event].target?.values ?? [])],
): Diagnostic[] {
  const checked = new Map<string, SelectorMistake[]>();
  function mistakesOf({ event, selector }: Handler): SelectorMistake[] {
    const key = JSON.stringify([event, selector]);
    const mistakes = checked.get(key) ?? selectorMistakes(event, selector, knownFor(event), file.field);
    checked.set(key, mistakes);
    return mistakes;
  }
  const found = groupsIn(file).flatMap((group) =>
    group.flatMap((handler, index) =>
      mistakesOf(handler)
        .filter((mistake) => mistake.in === 'if' || index === 0)
        .map((mistake) => ({ ...mistake, handler, group })),
    ),
  );
  return found.map(({ in: key, repair, handler, group, ...mistake }, index) => {
    const diagnostic = { ...mistake, field: file.field, span: file.spanAt(handler.paths[key]) };
    if (!repair || index >= MOST_FIXES || group.length > MOST_FIXES) return diagnostic;
    const value =
      key === 'if' ? withFilters(file.text, handler, group, repair) : withMatchers(file.text, group, repair);
    if (value === undefined) return diagnostic;
    return { ...diagnostic, fix: { label: repairLabel(repair), edits: [{ field: file.field, value }] } };
  });
}
