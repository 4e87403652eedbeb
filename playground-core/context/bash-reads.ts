import { parse, type Command, type Statement, type Word } from 'unbash';

/** One file that a command prints. */
export interface PrintedFile {
  path: string;
  /** For `grep`: the command fails unless this is in the file. */
  search?: { pattern: string; ignoreCase: boolean };
  /** For `sed`: the first line printed. */
  firstLine?: number;
}

/** One simple command of a list. */
interface Part {
  words: string[];
  literal: boolean;
}

const SILENT = new Set(['echo', 'printf', 'true']);
const SEARCHERS = new Set(['grep', 'egrep', 'fgrep', 'rg']);
const SEARCH_FLAG = /^(-[niwFEHS]+|-[ABC]\d+|--(ignore-case|line-number|color=never))$/;
const COUNT_FLAG = /^(-n?|--lines=)0*[1-9]\d*$/;

function isLiteral({ parts = [] }: Pick<Word, 'parts'>): boolean {
  return parts.every((part) =>
    part.type === 'DoubleQuoted' ? isLiteral(part) : part.type === 'Literal' || part.type === 'SingleQuoted',
  );
}

function partOf({ name, args }: Command): Part {
  const words = args.map((word) => (word.type === 'Word' ? word.value : word.text));
  const literal = args.every((word) => word.type !== 'Word' || isLiteral(word));
  return { words: [name?.value ?? '', ...words], literal };
}

/** `undefined` stands for anything that is more than a list of simple commands. */
function flatten(node: Statement['command']): (Part | undefined)[] {
  if (node.type === 'Command') return [partOf(node)];
  if (node.type === 'Subshell' || node.type === 'BraceGroup') return inSequence(node.body.commands);
  if (node.type !== 'AndOr') return [undefined];
  return node.commands.flatMap(flatten);
}

function inSequence(statements: readonly Statement[]): (Part | undefined)[] {
  return statements.flatMap(({ command, background }) => (background ? [undefined] : flatten(command)));
}

export function partsOf(command: string): (Part | undefined)[] {
  const { commands, errors = [] } = parse(command);
  return errors.length > 0 ? [undefined] : inSequence(commands);
}

/** Joins each of these flags to the word after it, so that `-n 5` reads as `-n5`. */
function joinValues(words: string[], flags: Record<string, string>): string[] {
  return words.flatMap((word, index) => {
    if (Object.hasOwn(flags, words[index - 1] ?? '')) return [];
    return Object.hasOwn(flags, word) ? [`${flags[word]}${words[index + 1]}`] : [word];
  });
}

function operands(words: string[], allowed: RegExp): string[] {
  const flags = words.filter((word) => word.startsWith('-'));
  return flags.every((flag) => allowed.test(flag)) ? words.filter((word) => !word.startsWith('-')) : [];
}

function printedBy([name = '', ...words]: string[]): PrintedFile | undefined {
  const only = ([path, ...rest]: string[]) => (path && rest.length === 0 ? { path } : undefined);
  if (name === 'cat') return only(operands(words, /^(-n|--number)$/));
  if (name === 'nl') return only(operands(words, /^$/));
  if (name === 'head' || name === 'tail') {
    return only(operands(joinValues(words, { '-n': '-n', '--lines': '-n' }), COUNT_FLAG));
  }
  if (name === 'sed') {
    const [script = '', ...rest] = operands(words, /^(-ne?|-e|--quiet|--silent)$/);
    const firstLine = /^(\d+)(,\d+)?p$/.exec(script)?.[1];
    const file = words.some((word) => /^(-n|--)/.test(word)) && only(rest);
    return file && firstLine ? { ...file, firstLine: Number(firstLine) } : undefined;
  }
  if (!SEARCHERS.has(name)) return undefined;
  const [pattern = '', ...rest] = operands(
    joinValues(words, { '-A': '-A', '-B': '-B', '-C': '-C' }),
    SEARCH_FLAG,
  );
  const file = only(rest);
  return (
    file && { ...file, search: { pattern, ignoreCase: words.some((word) => /^-(\w*[iS]|-i)/.test(word)) } }
  );
}

/** The files that a command prints, when Claude Code counts the whole of it as a plain read. */
export function plainReads(command: string): PrintedFile[] | undefined {
  if (/[|<>]/.test(command)) return undefined;
  const parts = partsOf(command);
  const files = parts
    .filter((part) => !SILENT.has(part?.words[0] ?? ''))
    .map((part) => (part?.literal ? printedBy(part.words) : undefined));
  const counts = (file?: PrintedFile): file is PrintedFile =>
    file !== undefined && (!file.search || parts.length === 1);
  return files.every(counts) ? files : undefined;
}
