import type { Assignment, Command, HereDoc, Redirection } from 'unbash';
import type { Range } from '../base/index.ts';
import { UNKNOWN } from '../catalog/index.ts';
import { readsAsMessage } from './inlined-text.ts';
import { endBeforeRedirects } from './joined.ts';
import type { BashCommand, FeatureKind, Node, Redirect, WordShape } from './view.ts';
import { readWord, shapeOf, type ReadWord, type WordContext } from './words.ts';

/** What reading a simple command needs from the reader of the whole line. */
export interface CommandContext extends WordContext {
  source: string;
  /** Whether the command being read follows `&&` or `||`. */
  conditional: boolean;
  rangeOf: (node: Node) => Range;
  note: (kind: FeatureKind, node: Node) => void;
  /** Takes note of the redirects of a command that starts with one, or has no program. */
  lead: (first: Node, redirects: Redirect[], hasProgram: boolean) => void;
  assign: (node: Node, name: string, value: string) => void;
  declare: (name: string, value: string | undefined) => void;
}

export type ReadCommand = Omit<BashCommand, 'nested' | 'topLevel' | 'piped'>;

const DECLARES = /^(export|declare|typeset|local|readonly)$/;

function fixedWordsOf(shapes: WordShape[], words: string[]): string[] {
  if (shapes.every((shape) => shape === 'literal')) return words;
  const cut = shapes.findIndex((shape) => shape === 'substitution' || shape === 'process');
  return words
    .slice(0, cut < 0 ? undefined : cut)
    .filter((_, index) => index === 0 || (shapes[index] !== 'variable' && shapes[index] !== 'expansion'));
}

function restOfLine({ source }: CommandContext, { end }: Node): string {
  return source.slice(end, end + 200).split('\n', 1)[0] ?? '';
}

function readAssignment(node: Assignment, context: CommandContext): string {
  if (node.index && /[$`]/.test(node.index.text)) {
    context.noteOpaque(node, 'a computed array index', 'unchecked-syntax');
    context.search(node.index, 'missed');
  }
  if (node.value.type === 'Word') return readWord(node.value, context, 'assigned').value;
  context.noteOpaque(node, 'an array', 'unchecked-syntax');
  context.search(node.value);
  return UNKNOWN;
}

function readHereDocument(node: HereDoc, context: CommandContext): void {
  const { delimiter } = node;
  const noteOpaque = (what: string) => context.noteOpaque(node, what, 'here-document', node.body.pos);
  if (!delimiter?.quoted) noteOpaque('a here-document with an unquoted marker');
  else if (/[^\s)]/.test(restOfLine(context, delimiter)))
    noteOpaque('text after the marker of a here-document');
  context.search(node);
}

/** The file that a redirect reads or writes, if it names one. */
function readRedirect(node: Redirection, context: CommandContext): Redirect[] {
  if (node.type === 'HereDoc') {
    readHereDocument(node, context);
    return [];
  }
  if (/^\{\w+\}/.test(context.source.slice(node.pos, node.end)))
    context.noteOpaque(node, 'a descriptor in a variable', 'unchecked-syntax');
  const target = node.target ? readWord(node.target, context, 'target').value : '';
  const duplicates = node.operator.endsWith('&');
  if (duplicates && target === '-') context.noteOpaque(node, 'a closed descriptor', 'unchecked-syntax');
  if (node.type === 'HereString' || (duplicates && /^\d+$/.test(target))) return [];
  const text = context.source.slice(node.pos, node.end);
  return [{ text, target, direction: node.operator === '<' ? 'read' : 'write', ...context.rangeOf(node) }];
}

function readRedirects(node: Command, context: CommandContext): Redirect[] {
  const [first] = node.redirects;
  if (!first) return [];
  context.note('redirect', first);
  const redirects = node.redirects.flatMap((redirect) => readRedirect(redirect, context));
  if (!node.name || node.name.pos > first.pos) {
    context.lead(first, redirects, node.name !== undefined);
    return [];
  }
  if (context.conditional && first.type !== 'HereDoc' && node.redirects.at(-1)?.type === 'HereDoc') {
    const what = 'a here-document that follows both a `&&` or `||` and another redirect';
    context.noteOpaque(first, what, 'here-document-after-and');
  }
  const lastWord = node.args.at(-1) ?? node.name;
  if (node.name.text === '[') context.noteOpaque(node, 'a redirect on a test', 'unchecked-syntax');
  if (lastWord.pos > first.pos || /^[ \t]*#/.test(restOfLine(context, node))) {
    context.noteOpaque(first, 'a redirect that does not end its command', 'unchecked-syntax');
  }
  return redirects;
}

/** The value of `rc=$?` and the like: one bare variable that is set, which an assignment may copy. */
function copiedValue({ value, index }: Assignment, { variables }: CommandContext): string | undefined {
  const isCopy = !index && value.type === 'Word' && shapeOf(value) === 'variable';
  return isCopy && variables.get(value.text.slice(1)) === UNKNOWN && !(variables.cwd && value.text === '$PWD')
    ? UNKNOWN
    : undefined;
}

/** Nothing for a command that only assigns. Claude Code reads a `time` keyword as a word of the command. */
export function readCommand(node: Command, context: CommandContext, time?: Node): ReadCommand | undefined {
  const assigned = node.prefix.filter((item) => item.type === 'Assignment');
  if (!node.name && assigned[1])
    context.noteOpaque(node, 'several assignments in one statement', 'joined-assignments');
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
  const first = tokens[0];
  const last = named.at(-1);
  if (time && !last) context.noteOpaque(node, 'a timed assignment', 'unchecked-syntax');
  if (assigned[0] && node.name?.text === '[')
    context.noteOpaque(node, 'an assignment before a test', 'unchecked-syntax');
  if (!first || !last) return undefined;

  const settings = assigned.map((item) => item.text);
  const words = read.map((word) => word.value);
  const unresolved = named.map((word, at) =>
    word.type === 'Word' && read[at]?.hasVariable ? word.value : (words[at] ?? ''),
  );
  const shapes = named.map((word) => (word.type === 'Word' ? shapeOf(word) : 'mixed'));
  const keywords = time ? context.source.slice(time.pos, time.end).split(/\s+/) : [];
  if (words[0] === 'read') for (const name of words.slice(1)) context.variables.set(name, UNKNOWN);
  if (DECLARES.test(words[0] ?? ''))
    for (const [index, word] of named.entries())
      if (word.type === 'Assignment') context.declare(word.name, words[index]?.slice(word.name.length + 1));
  const redirectAt = tokens.findIndex(({ pos }) => pos > (node.redirects[0]?.pos ?? Infinity));
  const visibleEnd = endBeforeRedirects(node);
  const end = Math.max(last.end, visibleEnd);
  const range = context.rangeOf({ pos: first.pos, end });
  return {
    start: range.start,
    end: range.end,
    text: context.source.slice(first.pos, end),
    textAtRedirect: redirectAt < 0 ? undefined : context.source.slice(node.pos, visibleEnd),
    words: time ? [...keywords, ...settings, ...words] : words,
    shapes,
    assignments: time ? [] : settings,
    offsets: [...keywords.slice(1).map(() => 0), ...tokens.map((token) => token.pos - first.pos)],
    redirects,
    redirectAt: redirectAt < 0 ? undefined : redirectAt,
    fixedWords: time ? undefined : fixedWordsOf(shapes, unresolved),
    hasLooseText: read.some(
      ({ texts = [] }, at) =>
        texts.length > 0 && !readsAsMessage(named[at]?.text ?? '', texts, words.slice(0, at)),
    ),
    hasGlob: read.some((word) => word.hasGlob),
    hasVariable: read.some((word) => word.hasVariable),
  };
}
