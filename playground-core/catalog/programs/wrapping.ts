import { baseName } from '../../base/index.ts';
import { PROGRAMS } from './table.ts';

const WRAPPERS = new Map(PROGRAMS.flatMap(([name, { wrapper }]) => (wrapper ? [[name, wrapper]] : [])));

export const isAssignment = (word: string) => /^[A-Za-z_]\w*(\[\w+\])?\+?=/.test(word);

/** A wrapper at the head of a command, as deny and ask rules read it. */
export interface Wrapping {
  /** Where the wrapped command starts. */
  start: number;
  /** The wrapped command, when it is given as the value of an option. */
  quoted?: string;
  isBasic: boolean;
  isOpen: boolean;
  /** Whether allow rules see past it too. */
  isAllowed: boolean;
  /** Whether the checks on paths do. */
  isChecked: boolean;
  /** Whether assignments may stand between it and its command. */
  takesAssignments: boolean;
}

function quotedBy(options: string[], [word = '', next]: readonly string[]): string | undefined {
  if (options.includes(word)) return next;
  const prefixes = options.map((option) => (option.startsWith('--') ? `${option}=` : option));
  const prefix = prefixes.find((start) => word.startsWith(start));
  return prefix && word.slice(prefix.length);
}

/** Whether the only letter of `-Eu` that takes a value is its last. */
function endsInValued(word: string, valued: string[]): boolean {
  const letters = /^-[A-Za-z\d]+$/.test(word) ? Array.from(word.slice(1)) : [];
  return (
    letters.length > 0 && letters.findIndex((letter) => valued.includes(`-${letter}`)) === letters.length - 1
  );
}

/** Reads the word at `at` as the wrapper `name`. `clusters`: whether `-Eu bob` counts as `-E -u bob`. */
export function wrappingAt(
  words: readonly string[],
  at: number,
  { name = words[at] ?? '', clusters = false } = {},
): Wrapping | undefined {
  const wrapper = WRAPPERS.get(name);
  if (!wrapper) return undefined;
  const { basic, checked = basic, open } = wrapper;
  const [valued = [], quoting = []] = [wrapper.valued?.split(' '), wrapper.quoting?.split(' ')];
  const quotedAt = (index: number) => quotedBy(quoting, words.slice(index, index + 2));
  let start = at + 1;
  for (let word = words[start]; word?.startsWith('-') && !quotedAt(start); word = words[start])
    start += valued.includes(word) || (clusters && endsInValued(word, valued)) ? 2 : 1;
  if (!quotedAt(start) && wrapper.operand?.test(words[start] ?? '')) start++;
  if (start >= words.length) return undefined;

  const own = words.slice(at + 1, start).map((word) => `${word} `);
  const written = own.join('');
  const undashed = wrapper.dashesHide ? own.filter((word) => word !== '-- ').join('') : written;
  return {
    start,
    quoted: quotedAt(start),
    isBasic: basic?.test(undashed) ?? false,
    isOpen: open?.test(written) ?? true,
    isAllowed: basic?.test(written) ?? false,
    isChecked: checked?.test(written) ?? false,
    takesAssignments: !basic,
  };
}

/** Where the command starts after the wrappers that an allow rule sees past. */
export function unwrappedStart(words: readonly string[]): number {
  for (let start = 0; ;) {
    const wrapping = wrappingAt(words, start);
    if (!wrapping?.isAllowed) return start;
    start = wrapping.start;
  }
}

export function unwrap(words: readonly string[]): string[] {
  return words.slice(unwrappedStart(words));
}

/** Where the command starts after `env`, if `env` has only the options that the checks on paths know. */
function pastEnv(words: readonly string[], at: number): number | undefined {
  let start = at + 1;
  for (let word = words[start]; word !== undefined; word = words[start]) {
    if (word === '-u') start += 2;
    else if (/^(-[i0v]$|[^-][^=]*=)/.test(word)) start++;
    else return word.startsWith('-') ? undefined : start;
  }
  return undefined;
}

/**
 * The command that runs in the end, as the checks on paths see it: these also look past `env`, and know a wrapper
 * by its path. `pastDashes` looks past a `--` too, as they do in an opaque line.
 */
export function innerCommand(words: string[], { pastDashes = false } = {}): string[] {
  for (let start = 0; ;) {
    const name = baseName(words[start] ?? '');
    if (!WRAPPERS.has(name)) return start === 0 ? words : words.slice(start);
    const wrapping = wrappingAt(words, start, { name });
    const isSeen = wrapping?.isChecked || (pastDashes && name !== 'stdbuf' && wrapping?.isBasic);
    const next = name === 'env' ? pastEnv(words, start) : isSeen ? wrapping?.start : undefined;
    if (next === undefined) return words.slice(start);
    start = next;
  }
}
