// A line as the shell itself reads it, for commands that Claude Code runs and does not judge, such as a hook's.
import { parse, type Command, type SyntaxNode, type Word, type WordPart } from 'unbash';
import { LIMITS, type Range } from '../base/index.ts';
import { refuseDeepNesting, refuseOversizedCommand } from './limits.ts';

/** Part of a word. Without `value`, only the run can tell what it stands for. */
export interface Piece extends Range {
  text: string;
  value?: string;
  variable?: string;
  /** What `${NAME:-…}` falls back on. */
  fallback?: string;
  isQuoted: boolean;
}

export interface OutlinedCommand {
  words: Piece[][];
  /** Whether what it prints is what the line prints. */
  prints: boolean;
}

export interface Outline {
  commands: OutlinedCommand[];
  /** Each use of a variable. */
  reads: Piece[];
  assigned: Set<string>;
  /** The words that `test`, `[` and `[[` look at, as written. */
  tested: string[];
  /** The first piece of syntax that bash has and a plain `sh` lacks. */
  bashOnly?: string;
}

function piecesOfPart(part: WordPart, isQuoted: boolean): Piece[] {
  if (part.type === 'DoubleQuoted') return part.parts.flatMap((inner) => piecesOfPart(inner, true));
  const piece = { start: part.pos, end: part.end, text: part.text, isQuoted };
  if (part.type === 'SimpleExpansion') return [{ ...piece, variable: part.text.slice(1) }];
  if (part.type === 'ParameterExpansion') {
    const fallback = part.operation?.type === 'Default' ? part.operation.operand.text : undefined;
    return [{ ...piece, variable: part.parameter, fallback }];
  }
  return [part.type === 'Literal' || part.type === 'SingleQuoted' ? { ...piece, value: part.value } : piece];
}

const piecesOf = ({ parts, pos, end, text, value }: Word): Piece[] =>
  parts?.flatMap((part) => piecesOfPart(part, false)) ?? [{ start: pos, end, text, value, isQuoted: false }];

/** A word's text, if nothing in it is expanded. */
export const literalOf = (word: Piece[] = []) =>
  word.every(({ value }) => value !== undefined) ? word.map(({ value }) => value).join('') : undefined;

const CHILDREN = [
  ...['commands', 'command', 'name', 'prefix', 'suffix', 'parts', 'script', 'operation', 'target', 'value'],
  ...['clause', 'then', 'elif', 'else', 'body', 'wordlist', 'word', 'items', 'elements'],
  ...['expression', 'operand', 'operands', 'left', 'right'],
];

/** A level of the shell's nesting is a few levels of the tree. */
const DEEPEST = 8 * LIMITS.nestingDepth;

function addCommand(outline: Outline, { name, args, redirects }: Command, prints: boolean): void {
  const written = [name ?? [], args.filter((word) => word.type === 'Word')].flat();
  const [program, ...rest] = written.map(({ value }) => value);
  if (program === '[' || program === 'test') outline.tested.push(...written.map(({ text }) => text));
  if (program === 'read') for (const variable of rest) outline.assigned.add(variable);
  const isDiverted = redirects.some(
    ({ operator, descriptor }) =>
      operator.includes('>') && (descriptor?.type !== 'FileDescriptor' || descriptor.value === 1),
  );
  outline.commands.push({ words: written.map(piecesOf), prints: prints && !isDiverted });
}

function visit(outline: Outline, node: SyntaxNode, prints: boolean, depth: number): void {
  if (depth > DEEPEST) refuseDeepNesting();
  if (node.type === 'Command') addCommand(outline, node, prints);
  else if (node.type === 'Assignment') outline.assigned.add(node.name);
  else if (node.type === 'For') outline.assigned.add(node.name.value);
  else if (node.type === 'TestUnary') outline.tested.push(node.operand.text);
  else if (node.type === 'TestCommand') outline.bashOnly ??= '[[';
  else if (node.type === 'HereString') outline.bashOnly ??= '<<<';
  else if (node.type === 'SimpleExpansion' || node.type === 'ParameterExpansion')
    outline.reads.push(...piecesOfPart(node, false));
  const passesOn = (child: unknown) =>
    node.type === 'Pipeline'
      ? child === node.commands.at(-1)
      : node.type !== 'Word' && node.type !== 'Redirected';
  for (const child of CHILDREN.flatMap((key) => Reflect.get(node, key) as unknown))
    if (typeof child === 'object' && child !== null)
      visit(outline, child as SyntaxNode, prints && passesOn(child), depth + 1);
}

export function outlineOf(line: string): Outline {
  refuseOversizedCommand(line);
  const outline: Outline = { commands: [], reads: [], assigned: new Set(), tested: [] };
  visit(outline, parse(line), true, 0);
  return outline;
}
