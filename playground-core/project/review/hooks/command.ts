// A command hook's line, and the scripts that it starts.
import { baseName, wordSet } from '../../../base/index.ts';
import { literalOf, outlineOf, type Outline, type Piece } from '../../../bash/outline.ts';
import type { Handler } from '../../../hooks/handlers.ts';
import { stringsOf } from '../../../skills/source.ts';
import { join, parentOf, type Checkout, type Presence } from '../checkout.ts';
import type { Review } from '../context.ts';
import type { HookSource } from './sources.ts';

export interface Script {
  word: Piece[];
  /** The program that is given it. Without one it runs itself, and needs its run bit. */
  runner?: string;
  /** What its path is counted from. */
  anchor: 'project' | 'plugin' | 'current' | 'moved' | 'elsewhere';
  /** The path after the anchor. */
  rest: string;
  /** From the top of the project, where that can be told. */
  path?: string;
  presence: Presence;
  text?: string;
}

export interface HookCommand {
  source: HookSource;
  handler: Handler;
  line: string;
  /** With `args` there is no shell. */
  isExec: boolean;
  outline: Outline;
  scripts: Script[];
}

export const PLACEHOLDER = /(\$\{CLAUDE_(?:PROJECT_DIR|PLUGIN_ROOT|PLUGIN_DATA)\})/;

const WRAPPERS = wordSet('exec env command nice nohup timeout');
const INTERPRETER =
  /^((ba|z|da)?sh|node|python[\d.]*|ruby|perl|php|deno|bun|tsx|ts-node|pwsh|uv|npx|bunx|poetry)$/;
/** Words that can stand between an interpreter and its script. Any other flag might take a value. */
const PASSED_OVER =
  /^(run|python3?|tsx|ts-node|-[uqyeBA]|-File|-NoProfile|--(script|quiet|yes|no-[\w-]+|allow-[\w=-]+|experimental-[\w-]+))$/;
const SCRIPT_NAME = /^[^\s=]*\.(\w*sh|py|[cm]?[jt]s|rb|pl|php|ps1)$/;

/** Without a shell, each argument is one word, in which only the placeholders are filled in. */
function outlineOfWords(words: string[]): Outline {
  const pieceOf = (text: string): Piece => ({
    ...{ start: 0, end: 0, text, isQuoted: true },
    ...(PLACEHOLDER.test(text) ? { variable: text.slice(2, -1) } : { value: text }),
  });
  const pieces = words.map((word) => word.split(PLACEHOLDER).filter(Boolean).map(pieceOf));
  const reads = pieces.flat().filter(({ variable }) => variable);
  return { commands: [{ words: pieces, prints: true }], reads, assigned: new Set(), tested: [] };
}

/** What `bash -c '…'` runs counts as part of the line, at no place in it. */
function withInnerShell(outer: Outline): Outline {
  const [shell = '', flag = '', script] = outer.commands[0]?.words.map(literalOf) ?? [];
  if (!/^(ba|z)?sh$/.test(baseName(shell)) || !/^-\w*c$/.test(flag) || script === undefined) return outer;
  const inner = outlineOf(script);
  const placeless = (word: Piece[]) => word.map((piece) => ({ ...piece, start: Infinity }));
  return {
    ...outer,
    commands: [
      ...inner.commands.map((one) => ({ ...one, words: one.words.map(placeless) })),
      ...outer.commands.slice(1),
    ],
    reads: [...inner.reads, ...outer.reads],
    assigned: new Set([...inner.assigned, ...outer.assigned]),
    tested: [...inner.tested, ...outer.tested],
  };
}

function anchored([first, ...others]: Piece[], assigned: Set<string>): Pick<Script, 'anchor' | 'rest'> {
  const whole = literalOf(first && [first, ...others]);
  if (whole !== undefined)
    return { anchor: /^[/~]|^\w:|[$%\\]/.test(whole) ? 'elsewhere' : 'current', rest: whole };
  const [variable = '', rest] = [first?.variable, literalOf(others)];
  const isPlain = /^\$\{?\w+(\}|:?[-?].*)?$/s.test(first?.text ?? '') && !assigned.has(variable);
  if (rest === undefined || !isPlain || !/^(\/|$)/.test(rest)) return { anchor: 'elsewhere', rest: '' };
  const anchor =
    variable === 'CLAUDE_PROJECT_DIR'
      ? 'project'
      : variable === 'CLAUDE_PLUGIN_ROOT'
        ? 'plugin'
        : 'elsewhere';
  return { anchor, rest };
}

function scriptWordIn(words: Piece[][]): Pick<Script, 'word' | 'runner'> | undefined {
  const texts = words.map(literalOf);
  const isPrefix = (text = '', index: number) =>
    WRAPPERS.has(text) || (index > 0 && /^(\d+s?|\w+=.*)$/.test(text));
  const start = texts.findIndex((text, index) => !isPrefix(text, index));
  const [word, program] = [words[start], texts[start]];
  if (!word) return undefined;
  const runner = baseName(program ?? word.at(-1)?.value ?? '');
  if (!INTERPRETER.test(runner))
    return program === undefined || program.includes('/') || SCRIPT_NAME.test(program) ? { word } : undefined;
  // `-e` is an option to a shell, and inline code to the others.
  const isPassed = (text = '') => PASSED_OVER.test(text) && (text !== '-e' || runner.endsWith('sh'));
  const script = words.slice(start + 1).find((one) => !isPassed(literalOf(one)));
  const text = literalOf(script);
  const isPath =
    text === undefined || (!/^[-@]/.test(text) && (SCRIPT_NAME.test(text) || text.startsWith('./')));
  return script && isPath ? { word: script, runner } : undefined;
}

function scriptsIn({ commands, assigned }: Outline, source: HookSource, checkout: Checkout): Script[] {
  let [current, hasMoved] = [source.project, false];
  function pathOf({ anchor, rest }: Pick<Script, 'anchor' | 'rest'>): string | undefined {
    const from = {
      project: source.project,
      plugin: source.pluginRoot,
      current,
      moved: current,
      elsewhere: undefined,
    }[anchor];
    return from === undefined ? undefined : join(from, rest);
  }
  return commands.flatMap(({ words }): Script[] => {
    if (/^(cd|pushd)$/.test(literalOf(words[0]) ?? ''))
      [current, hasMoved] = [pathOf(anchored(words[1] ?? [], assigned)), true];
    const found = scriptWordIn(words);
    if (!found) return [];
    const place = anchored(found.word, assigned);
    const path = pathOf(place);
    const presence = path === undefined ? 'unknown' : checkout.presence(path);
    const anchor = place.anchor === 'current' && hasMoved ? 'moved' : place.anchor;
    const text = path !== undefined && presence === 'file' ? checkout.peek(path) : undefined;
    return [{ ...found, ...place, anchor, path, presence, text }];
  });
}

/** Nothing for a handler of another type, or one that PowerShell runs. */
export function commandOf(handler: Handler, source: HookSource, checkout: Checkout): HookCommand | undefined {
  const { command: line, args, shell } = handler.fields;
  const isExec = Array.isArray(args);
  if (handler.type !== 'command' || typeof line !== 'string' || (shell === 'powershell' && !isExec))
    return undefined;
  const outline = withInnerShell(isExec ? outlineOfWords([line, ...stringsOf(args)]) : outlineOf(line));
  return { source, handler, line, isExec, outline, scripts: scriptsIn(outline, source, checkout) };
}

const MOST_COMPANIONS = 50;

/** The files beside or below a script that it names or imports, and those that they do, each with its text. */
export function companionsOf({ path, text }: Script, checkout: Checkout): Map<string, string> {
  const found = new Map(path === undefined || text === undefined ? [] : [[path, text]]);
  const folder = parentOf(path ?? '');
  const beside = found.size > 0 && folder !== '' ? checkout.under(folder) : [];
  for (const source of found.values()) {
    const words = new Set(source.match(/[\w.-]+/g));
    const imported = new Set(
      source
        .match(/(?<=\b(from|import|require)\b)[^\n;]{1,200}/g)
        ?.join()
        .match(/[\w-]+/g),
    );
    const isNamed = (name: string) =>
      words.has(name) || imported.has(name.replace(/\.(py|rb|[cm]?[jt]s)$/, ''));
    for (const other of beside)
      if (found.size < MOST_COMPANIONS && !found.has(other) && isNamed(baseName(other)))
        found.set(other, checkout.peek(other) ?? '');
  }
  return found;
}

/** Scripts that are kept where hooks usually are. Settings that are not committed may be what runs them. */
export const keptScriptsOf = ({ layout, checkout }: Review) =>
  layout.folders.flatMap((folder) => checkout.under(join(folder, '.claude/hooks')).slice(0, MOST_COMPANIONS));

/** Whether a hook's failure lets a tool call through that it might have stopped. */
export const guardsCalls = ({ event, async }: Handler) =>
  !async && (event === 'PreToolUse' || event === 'PermissionRequest');
