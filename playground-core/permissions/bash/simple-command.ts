import type { Assignment, Command, HereDoc, Redirection, Word } from 'unbash';
import { OBSTACLE_CLAIMS, UNKNOWN, type Range, type ShellCommand, type ShellRedirect } from './script.ts';
import { endBeforeRedirects } from './whole-line.ts';
import { readWord, type Node, type ReadWord, type WordContext } from './words.ts';

/** What reading a simple command needs from the reader of the whole line. */
export interface CommandContext extends WordContext {
  source: string;
  /** Whether the command being read follows `&&` or `||`. */
  conditional: boolean;
  rangeOf: (node: Node) => Range;
  /** Takes note of the redirects of a command that starts with one, or has no program. */
  lead: (first: Node, redirects: ShellRedirect[], hasProgram: boolean) => void;
  assign: (node: Node, name: string, value: string) => void;
  declare: (name: string, value: string | undefined) => void;
}

export type ReadCommand = Omit<ShellCommand, 'nested' | 'topLevel' | 'piped'>;

const DECLARES = /^(export|declare|typeset|local|readonly)$/;

const soleTypeOf = (word: Word | Assignment) =>
  word.type === 'Word' && word.parts?.length === 1 ? (word.parts[0]?.type ?? '') : '';

function fixedWordsOf(named: (Word | Assignment)[], words: string[]): string[] {
  const types = named.map(soleTypeOf);
  const cut = types.findIndex((type) => type === 'CommandExpansion' || type === 'ProcessSubstitution');
  return words
    .slice(0, cut < 0 ? undefined : cut)
    .filter(
      (_, index) => index === 0 || !/^(Simple|Parameter|Arithmetic)Expansion$/.test(types[index] ?? ''),
    );
}

function restOfLine({ source }: CommandContext, { end }: Node): string {
  return source.slice(end, end + 200).split('\n', 1)[0] ?? '';
}

function readAssignment(node: Assignment, context: CommandContext): string {
  if (node.index && /[$`]/.test(node.index.text)) {
    context.obstruct(node, 'a computed array index', OBSTACLE_CLAIMS.syntax);
    context.search(node.index, 'missed');
  }
  if (node.value.type === 'Word') return readWord(node.value, context, 'assigned').value;
  context.obstruct(node, 'an array', OBSTACLE_CLAIMS.syntax);
  context.search(node.value);
  return UNKNOWN;
}

function readHereDocument(node: HereDoc, context: CommandContext): void {
  const { delimiter } = node;
  const obstruct = (what: string) =>
    context.obstruct(node, what, OBSTACLE_CLAIMS.hereDocuments, node.body.pos);
  if (!delimiter?.quoted) obstruct('a here-document with an unquoted marker');
  else if (/[^\s)]/.test(restOfLine(context, delimiter)))
    obstruct('text after the marker of a here-document');
  context.search(node);
}

/** The file that a redirect reads or writes, if it names one. */
function readRedirect(node: Redirection, context: CommandContext): ShellRedirect[] {
  if (node.type === 'HereDoc') {
    readHereDocument(node, context);
    return [];
  }
  const target = node.target ? readWord(node.target, context, 'target').value : '';
  const duplicates = node.operator.endsWith('&');
  if (duplicates && target === '-') context.obstruct(node, 'a closed descriptor', OBSTACLE_CLAIMS.syntax);
  if (node.type === 'HereString' || (duplicates && /^\d+$/.test(target))) return [];
  const text = context.source.slice(node.pos, node.end);
  return [{ ...context.rangeOf(node), text, target, direction: node.operator === '<' ? 'read' : 'write' }];
}

function readRedirects(node: Command, context: CommandContext): ShellRedirect[] {
  const [first] = node.redirects;
  if (!first) return [];
  const redirects = node.redirects.flatMap((redirect) => readRedirect(redirect, context));
  if (!node.name || node.name.pos > first.pos) {
    context.lead(first, redirects, node.name !== undefined);
    return [];
  }
  if (context.conditional && first.type !== 'HereDoc' && node.redirects.at(-1)?.type === 'HereDoc') {
    const what = 'a here-document that follows both a `&&` or `||` and another redirect';
    context.obstruct(first, what, 'bash-here-document-after-and-prompts');
  }
  const lastWord = node.args.at(-1) ?? node.name;
  if (node.name.text === '[') context.obstruct(node, 'a redirect on a test', OBSTACLE_CLAIMS.syntax);
  if (lastWord.pos > first.pos || /^[ \t]*#/.test(restOfLine(context, node))) {
    context.obstruct(first, 'a redirect that does not end its command', OBSTACLE_CLAIMS.syntax);
  }
  return redirects;
}

/** The value of `rc=$?` and the like: one bare variable that is set, which an assignment may copy. */
function copiedValue({ value, index }: Assignment, { variables }: CommandContext): string | undefined {
  const isCopy = !index && value.type === 'Word' && soleTypeOf(value) === 'SimpleExpansion';
  return isCopy && variables.get(value.text.slice(1)) === UNKNOWN && !(variables.cwd && value.text === '$PWD')
    ? UNKNOWN
    : undefined;
}

/** Nothing for a command that only assigns. Claude Code reads a `time` keyword as a word of the command. */
export function readCommand(node: Command, context: CommandContext, time?: Node): ReadCommand | undefined {
  const assigned = node.prefix.filter((item) => item.type === 'Assignment');
  if (!node.name && assigned[1])
    context.obstruct(node, 'several assignments in one statement', 'bash-joined-assignments-prompt');
  for (const item of assigned) {
    const value = copiedValue(item, context) ?? readAssignment(item, context);
    if (!node.name) context.assign(item, item.name, value);
  }
  const named = node.name ? [node.name, ...node.args] : [];
  const read = named.map((word): Partial<ReadWord> & { value: string } =>
    word.type === 'Word'
      ? readWord(word, context)
      : { value: `${word.name}=${readAssignment(word, context)}` },
  );
  const redirects = readRedirects(node, context);
  const tokens = [...(time ? [time] : []), ...assigned, ...named];
  const [first, last] = [tokens[0], named.at(-1)];
  if (time && !last) context.obstruct(node, 'a timed assignment', OBSTACLE_CLAIMS.syntax);
  if (assigned[0] && node.name?.text === '[')
    context.obstruct(node, 'an assignment before a test', OBSTACLE_CLAIMS.syntax);
  if (!first || !last) return undefined;

  const settings = assigned.map((item) => item.text);
  const words = read.map((word) => word.value);
  const keywords = time ? context.source.slice(time.pos, time.end).split(/\s+/) : [];
  if (words[0] === 'read') for (const name of words.slice(1)) context.variables.set(name, UNKNOWN);
  for (const [index, word] of DECLARES.test(words[0] ?? '') ? named.entries() : []) {
    if (word.type === 'Assignment') context.declare(word.name, words[index]?.slice(word.name.length + 1));
  }
  const redirectAt = tokens.findIndex(({ pos }) => pos > (node.redirects[0]?.pos ?? Infinity));
  const visibleEnd = endBeforeRedirects(node);
  const end = Math.max(last.end, visibleEnd);
  return {
    ...context.rangeOf({ pos: first.pos, end }),
    text: context.source.slice(first.pos, end),
    textAtRedirect: redirectAt < 0 ? undefined : context.source.slice(node.pos, visibleEnd),
    words: time ? [...keywords, ...settings, ...words] : words,
    assignments: time ? [] : settings,
    offsets: [...keywords.slice(1).map(() => 0), ...tokens.map((token) => token.pos - first.pos)],
    redirects,
    redirectAt: redirectAt < 0 ? undefined : redirectAt,
    fixedWords: time ? undefined : fixedWordsOf(named, words),
    hasGlob: read.some((word) => word.hasGlob),
    hasVariable: read.some((word) => word.hasVariable),
  };
}
