import { ADDED_VARIABLE, BUDGET_VARIABLE, KNOWN_KEYS, KNOWN_PATHS, textOf } from '#core/readers';
import {
  code,
  counted,
  listed,
  SCOPES,
  type FieldPath,
  type Scope,
  type ScopedSettings,
  type Span,
} from '#core/view';
import { isPrivatePath } from '#src/privacy/private-values.ts';
import { contentOf, type Token } from './json-pieces.ts';
import { outlineJson } from './json.ts';
import type { Outline } from './outline.ts';
import { scriptIn, scriptNameOf } from './script-name.ts';

const KEY_NAMES = new Set(KNOWN_PATHS.flat());
/** What a handler runs or sends. */
const ACTIONS: unknown[] = ['command', 'args', 'url', 'prompt', 'input'];
const SELECTING_KEYS: unknown[] = ['matcher', 'if', 'type', 'server', 'tool'];

const keyOf = ({ path }: Token) => path.findLast((key) => typeof key === 'string');
const isRule = (token: Token) =>
  token.kind === 'string' &&
  !token.isKey &&
  /^(allow|ask|den[yi])/.test(String(keyOf(token))) &&
  !token.path.includes('sandbox');

export interface Known {
  /** The rules that the answer names. */
  spans?: (Span | undefined)[];
  /** The event whose handlers the answer lists. */
  event?: string;
  /** Events of which it lists only the handlers that fire. */
  firing?: string[];
}

const unescaped = (token: Token) => contentOf(token).replace(/\\(.)/g, '$1');

/** Gives each command its script's name. Equal handlers run once, so two that differ in their arguments stay apart. */
function commandNamer(): (command: string) => string | undefined {
  const names = new Map<string, string | undefined>();
  const counts = new Map<string | undefined, number>();
  return (command) => {
    if (!names.has(command)) {
      const name = scriptNameOf(command);
      const count = (counts.get(name) ?? 0) + 1;
      counts.set(name, count);
      names.set(command, name && (count === 1 ? name : `${name} #${count}`));
    }
    return names.get(command);
  };
}

function labelFor(missing: Token[], file: string): string[] {
  const rules = missing.filter(isRule).length;
  const others = missing.filter(
    (token) => !isRule(token) && !(token.isKey && rules > 0 && token.path[0] === 'permissions'),
  );
  const names = others.map(({ kind, path: [key = ''] }) =>
    kind === 'comment'
      ? 'comments'
      : KNOWN_KEYS.has(String(key))
        ? `values in ${code(String(key))}`
        : 'other text',
  );
  const kinds = [...new Set(names)];
  const parts = [
    ...(kinds.length > 4 ? [...kinds.slice(0, 3), 'other values'] : kinds),
    ...(rules > 0 ? [counted(rules, 'rule')] : []),
  ];
  return parts.length > 0 ? [`${listed(parts)} from ${file}`] : [];
}

/** One settings file. `name` is what to call it when saying what was left out. */
export function outlineSettingsFile(
  text: string,
  name: string,
  { spans = [], event, firing = [] }: Known = {},
  nameCommand = commandNamer(),
): Outline<string> {
  const starts = new Set(spans.map((span) => span?.start));
  const isListed = ([key, name]: FieldPath) => key === 'hooks' && name === event;
  const { build, missing } = outlineJson(text, {
    matters: (token) =>
      starts.has(token.start) ||
      (isListed(token.path) &&
        !token.isKey &&
        token.kind === 'string' &&
        SELECTING_KEYS.includes(token.path.at(-1))),
    isRequired: (path) =>
      (isListed(path) || (path[0] === 'hooks' && firing.includes(String(path[1])))) &&
      (ACTIONS.includes(path.at(-1)) || (path.at(-2) === 'args' && path.at(-1) === 0)),
    isHarmless: (token) =>
      token.isKey
        ? KEY_NAMES.has(contentOf(token))
        : /^"(command|http|prompt|agent|mcp_tool)"$/.test(token.text),
    isPrivate: ({ path }) =>
      ![BUDGET_VARIABLE, ADDED_VARIABLE].includes(String(path.at(-1))) &&
      (isPrivatePath(path) || path.some((key) => ACTIONS.includes(key))),
    standIn(token, numbered) {
      if (isRule(token)) return `Bash(${numbered})`;
      const key = keyOf(token);
      if (key === 'url') return URL.canParse(unescaped(token)) ? `https://${numbered}.example/` : undefined;
      if (token.path[0] !== 'hooks') return undefined;
      if (key === 'args') return scriptIn(unescaped(token));
      return key === 'command' ? nameCommand(unescaped(token)) : undefined;
    },
  });
  return { build, leftOut: (keep) => labelFor(missing(keep), name) };
}

/** A question's `settings`. A file of which nothing is needed is left out whole. */
export function outlineSettings(
  settings: ScopedSettings = {},
  knownIn: (scope: Scope) => Known,
): Outline<ScopedSettings> {
  const nameCommand = commandNamer();
  const files = SCOPES.flatMap((scope) => {
    const source = settings[scope];
    return source
      ? { scope, ...outlineSettingsFile(textOf(source), `${scope} settings`, knownIn(scope), nameCommand) }
      : [];
  });
  return {
    build: (keep) =>
      Object.fromEntries(files.map(({ scope, build }) => [scope, build(keep)]).filter(([, text]) => text)),
    leftOut: (keep) => files.flatMap(({ leftOut }) => leftOut(keep)),
  };
}
