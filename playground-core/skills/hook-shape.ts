import { isMap, valueOf, type Source } from './source.ts';

/** The events whose hooks can refuse a tool call. */
const GUARD_EVENTS = ['PreToolUse', 'PermissionRequest'];

/** What each type of handler must have. */
const REQUIRED_FIELD = new Map([
  ['command', 'command'],
  ['prompt', 'prompt'],
  ['agent', 'prompt'],
  ['http', 'url'],
  ['mcp_tool', 'tool'],
]);

export interface HookFault {
  /** The frontmatter key that holds the fault. */
  key: string;
  /** Whether a hook that could refuse a tool call is lost. */
  losesGuard: boolean;
}

/** Finds hooks that are not in the shape event → groups → `hooks` → handlers. */
export function hookFault(source: Source): HookFault | undefined {
  const stray = GUARD_EVENTS.find((event) => Array.isArray(valueOf(source, event)));
  if (stray) return { key: stray, losesGuard: true };
  const hooks = valueOf(source, 'hooks') ?? {};
  if (!isMap(hooks)) return { key: 'hooks', losesGuard: true };
  const broken = Object.keys(hooks).filter((event) => !isListOf(hooks[event], isGroup));
  if (broken.length === 0) return undefined;
  return { key: 'hooks', losesGuard: broken.some((event) => GUARD_EVENTS.includes(event)) };
}

function isListOf(value: unknown, isItem: (item: unknown) => boolean): boolean {
  return Array.isArray(value) && value.every(isItem);
}

function isGroup(group: unknown): boolean {
  return isMap(group) && isListOf(group.hooks, isHandler);
}

function isHandler(handler: unknown): boolean {
  if (!isMap(handler) || typeof handler.type !== 'string') return false;
  const required = REQUIRED_FIELD.get(handler.type);
  return required !== undefined && typeof handler[required] === 'string';
}
