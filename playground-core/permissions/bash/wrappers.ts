/** How a wrapper's own arguments are read. The patterns are for those arguments, each followed by a space. */
interface Wrapper {
  /** Options that take a separate value. */
  valued?: string;
  /** What a plain argument before the wrapped command looks like, if the wrapper takes one. */
  operand?: RegExp;
  /** Options whose value is the wrapped command, as one word. */
  quoting?: string;
  /** The forms that every rule sees past. */
  plain?: string;
  /** The forms that the checks on paths see past, where these are not the plain ones. */
  checked?: string;
  /** Whether a `--` after a plain form hides the command from allow rules. */
  dashesHide?: true;
  /** The forms behind which deny and ask rules go on looking for any wrapper. Unless given, all. */
  open?: RegExp;
}

const ANY = /^/;
const NONE = /(?!)/;
const DURATION = String.raw`\d+(\.\d+)?[smhd]?`;
const TIMEOUT_OPTIONS = String.raw`((-[ks] ?\w[\w.]*|-v|--(foreground|preserve-status|verbose|(kill-after|signal)[= ][\w.]+)) )*`;

const WRAPPERS = new Map<string, Wrapper>(
  Object.entries({
    timeout: {
      valued: '-k -s --kill-after --signal',
      operand: ANY,
      plain: `${TIMEOUT_OPTIONS}${DURATION} `,
      dashesHide: true,
      open: new RegExp(`^${TIMEOUT_OPTIONS}(-- )?${DURATION} $`),
    },
    time: { plain: '', dashesHide: true, open: /^(-p )?(-- )?$/ },
    nice: {
      valued: '-n',
      plain: String.raw`(-n -?\d+ |-\d+ )?`,
      dashesHide: true,
      open: /^-n -?\d+ (-- )?$/,
    },
    nohup: { plain: '', dashesHide: true, open: /^(-- )?$/ },
    stdbuf: {
      valued: '-i -o -e',
      plain: '(-[ioe][LN0-9]+ )+',
      checked: String.raw`((-[ioe] ?|--(input|output|error)=)\w+ )+`,
      dashesHide: true,
      open: NONE,
    },
    command: { plain: '(-p+ )*(-- )?', open: /^(-p+ )*(-- )?$/ },
    builtin: { plain: '(-- )?' },
    noglob: { plain: '' },
    env: { valued: '-u -C --unset --chdir', quoting: '-S --split-string' },
    sudo: {
      valued:
        '-u -g -h -p -r -t -C -D -R -T -U --user --group --host --prompt --role --type --close-from --chdir --chroot --command-timeout --other-user',
    },
    doas: { valued: '-a -u -C' },
    pkexec: { valued: '--user' },
    exec: { valued: '-a' },
    nocorrect: {},
    watch: { valued: '-n --interval --equexit' },
    setsid: {},
    ionice: { valued: '-c -n -p -P -u --class --classdata' },
    flock: { valued: '-w -E --wait --timeout --conflict-exit-code', operand: ANY, quoting: '-c --command' },
    script: { operand: ANY, quoting: '-c --command' },
    strace: { valued: '-a -b -e -o -p -s -u -I -O -P -X --output --trace' },
    ltrace: { valued: '-e -l -o -p -s' },
    taskset: { operand: /^(0x[\da-f]+|[\d,-]+)$/i },
    chrt: { valued: '-D -P -T', operand: /^\d+$/ },
    unshare: { valued: '-w -R -S' },
    nsenter: { valued: '-t -S --target' },
    xargs: {
      valued: '-a -d -E -I -J -L -n -P -R -s --arg-file --delimiter --max-args --max-chars --max-procs',
    },
  } satisfies Record<string, Wrapper>),
);

const compile = (forms: string | undefined) => (forms === undefined ? NONE : new RegExp(`^${forms}$`));
const FORMS = new Map(
  [...WRAPPERS].map(([name, { plain, checked = plain }]) => [
    name,
    { plain: compile(plain), checked: compile(checked) },
  ]),
);

export const isAssignment = (word: string) => /^[A-Za-z_]\w*\+?=/.test(word);
export const baseName = (program: string) => program.slice(program.lastIndexOf('/') + 1);

/** A wrapper at the head of a command, as deny and ask rules read it. */
export interface Wrapping {
  /** Where the wrapped command starts. */
  start: number;
  /** The wrapped command, when it is given as the value of an option. */
  quoted?: string;
  isPlain: boolean;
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
  const [wrapper, forms] = [WRAPPERS.get(name), FORMS.get(name)];
  if (!wrapper || !forms) return undefined;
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
    isPlain: forms.plain.test(undashed),
    isOpen: (wrapper.open ?? ANY).test(written),
    isAllowed: forms.plain.test(written),
    isChecked: forms.checked.test(written),
    takesAssignments: wrapper.plain === undefined,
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
 * by its path. `pastDashes` looks past a `--` too, as they do in a line that cannot be followed.
 */
export function innerCommand(words: readonly string[], { pastDashes = false } = {}): string[] {
  for (let start = 0; ;) {
    const name = baseName(words[start] ?? '');
    const wrapping = wrappingAt(words, start, { name });
    const isSeen = wrapping?.isChecked || (pastDashes && name !== 'stdbuf' && wrapping?.isPlain);
    const next = name === 'env' ? pastEnv(words, start) : isSeen ? wrapping?.start : undefined;
    if (next === undefined) return words.slice(start);
    start = next;
  }
}
