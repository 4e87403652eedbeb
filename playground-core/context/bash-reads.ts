import type { BashCommand, Feature, FeatureKind, View } from '../bash/index.ts';

/** One file that a command prints. */
export interface PrintedFile {
  path: string;
  /** For `grep`: the command fails unless this is in the file. */
  search?: { pattern: string; ignoreCase: boolean };
  /** For `sed`: the first line printed. */
  firstLine?: number;
}

const SILENT = new Set(['echo', 'printf', 'true']);
const SEARCHERS = new Set(['grep', 'egrep', 'fgrep', 'rg']);
const SEARCH_FLAG = /^(-[niwFEHS]+|-[ABC]\d+|--(ignore-case|line-number|color=never))$/;
const COUNT_FLAG = /^(-n?|--lines=)0*[1-9]\d*$/;

const BEYOND_SEQUENCE: FeatureKind[] = ['syntax-error', 'pipeline', 'block', 'background'];

/** The commands that run one after another, outside any pipeline, block, substitution or background job. */
export function inSequence({ commands, features }: View): BashCommand[] {
  const others = features.filter(({ kind, nested }) => !nested && BEYOND_SEQUENCE.includes(kind));
  if (others.some(({ kind }) => kind === 'syntax-error')) return [];
  return commands.filter(
    ({ nested, start }) => !nested && !others.some((other) => other.start <= start && start < other.end),
  );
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
export function plainReads(line: string, view: View): PrintedFile[] | undefined {
  const isMore = ({ kind, nested }: Feature) =>
    !nested && (kind === 'assignment' || BEYOND_SEQUENCE.includes(kind));
  if (/[|<>]/.test(line) || view.features.some(isMore)) return undefined;
  const parts = inSequence(view);
  const files = parts
    .filter(({ words }) => !SILENT.has(words[0] ?? ''))
    .map(({ words, shapes }) =>
      shapes.every((shape) => shape === 'literal') ? printedBy(words) : undefined,
    );
  const counts = (file?: PrintedFile): file is PrintedFile =>
    file !== undefined && (!file.search || parts.length === 1);
  return files.every(counts) ? files : undefined;
}
