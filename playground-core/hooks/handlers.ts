import { isObject, parseJson, type FieldPath, type JsonObject } from '../base/index.ts';
import { isHookEvent, type HookEvent } from '../catalog/index.ts';
import type { SettingsFile } from '../settings/index.ts';
import type { Selector } from './checks/selector-codes.ts';

/** One handler in a settings file. */
export interface Handler {
  event: HookEvent;
  selector: Selector;
  /** Its command with any arguments, URL or prompt. */
  action: string;
  type: string;
  async: boolean;
  onFailure?: 'block';
  /** The handler as it is written. */
  fields: JsonObject;
  paths: Record<keyof Selector | 'handler', FieldPath>;
}

const textOf = (value: unknown) => (typeof value === 'string' ? value : '');
const objectsIn = (list: unknown) =>
  Array.isArray(list) ? list.flatMap((item: unknown, index) => (isObject(item) ? { item, index } : [])) : [];

function groupsOf(settings: unknown): Handler[][] {
  const events = isObject(settings) && isObject(settings.hooks) ? settings.hooks : {};
  return Object.keys(events)
    .filter(isHookEvent)
    .flatMap((event) =>
      objectsIn(events[event]).map(({ item: { matcher, hooks }, index: group }) =>
        objectsIn(hooks).map(({ item, index }) => {
          const handler = ['hooks', event, group, 'hooks', index];
          return {
            event,
            selector: { matcher: textOf(matcher), if: textOf(item.if) },
            action: [item.command ?? item.url ?? item.prompt ?? item.tool, item.args ?? []]
              .flat()
              .map(textOf)
              .join(' '),
            type: textOf(item.type),
            async: item.async === true || item.asyncRewake === true,
            ...(item.onFailure === 'block' && { onFailure: 'block' as const }),
            fields: item,
            paths: { handler, matcher: ['hooks', event, group, 'matcher'], if: [...handler, 'if'] },
          };
        }),
      ),
    );
}

/** Places come from the text, as the loaded values leave out broken entries. */
function loadedGroups({ values, text }: SettingsFile): Handler[][] {
  const identity = ({ event, selector, action }: Handler) => JSON.stringify([event, selector, action]);
  const loaded = new Set(groupsOf(values).flat().map(identity));
  if (loaded.size === 0) return [];
  return groupsOf(parseJson(text)).map((group) => group.filter((handler) => loaded.has(identity(handler))));
}

const known = new WeakMap<SettingsFile, Handler[][]>();

/** The handlers that take effect, by matcher. */
export function groupsIn(file: SettingsFile): Handler[][] {
  const groups = known.get(file) ?? loadedGroups(file);
  known.set(file, groups);
  return groups;
}
