/** Options that take a separate value, and how many plain arguments come before the wrapped command. */
interface Wrapper {
  valued?: string;
  operands?: number;
  /** What each of its arguments must look like for an allow rule to see past it. */
  accepts?: RegExp;
}

const DURATION = String.raw`\d+(\.\d+)?[smhd]?`;
const AMOUNT = new RegExp(`^-?${DURATION}$`);

/** Allow rules see past the wrappers that have `accepts`. Deny and ask rules see past them all. */
const WRAPPERS = new Map<string, Wrapper>(
  Object.entries({
    timeout: {
      valued: '-k -s --kill-after --signal',
      operands: 1,
      accepts: new RegExp(
        `^(${DURATION}|-[ksv]\\w*|[A-Z]+|--(foreground|preserve-status|verbose|(kill-after|signal)(=\\w+)?)?)$`,
      ),
    },
    time: { accepts: /^--$/ },
    nice: { valued: '-n', accepts: /^(-n|-?\d+|--)$/ },
    nohup: { accepts: /^--$/ },
    stdbuf: { valued: '-i -o -e', accepts: /^-[ioe][LN0-9]+$/ },
    command: { accepts: /^(-p|--)$/ },
    builtin: { accepts: /^--$/ },
    noglob: { accepts: /^$/ },
    env: { valued: '-u -C --unset --chdir' },
    sudo: { valued: '-u -g -h -p -C -D -R -T -U --user --group' },
    doas: { valued: '-u -C' },
    exec: { valued: '-a' },
    nocorrect: {},
    watch: { valued: '-n --interval' },
    setsid: {},
    ionice: { valued: '-c -n' },
    flock: { valued: '-w -E', operands: 1 },
    strace: { valued: '-e -o -p -s' },
    taskset: { operands: 1 },
    chrt: { operands: 1 },
    xargs: { valued: '-a -d -E -I -L -n -P -s' },
  }),
);

export const isAssignment = (word: string) => /^[A-Za-z_]\w*\+?=/.test(word);
export const baseName = (program: string) => program.slice(program.lastIndexOf('/') + 1);

/** Where the wrapped command starts, when the word at `start` is the wrapper `name`. */
export function wrappedStart(
  words: readonly string[],
  start: number,
  name = words[start] ?? '',
): number | undefined {
  const wrapper = WRAPPERS.get(name);
  if (!wrapper || (name === 'command' && /^-[vV]/.test(words[start + 1] ?? ''))) return undefined;
  const valued = wrapper.valued?.split(' ') ?? [];
  let index = start + 1;
  for (let word = words[index]; word?.startsWith('-'); word = words[index])
    index += valued.includes(word) ? 2 : 1;
  const amount = name === 'timeout' ? index : name === 'nice' && words[start + 1] === '-n' ? start + 2 : -1;
  if (amount >= 0 && !AMOUNT.test(words[amount] ?? '')) return undefined;
  index += wrapper.operands ?? 0;
  return index < words.length ? index : undefined;
}

/** Where the command starts after the wrappers that an allow rule sees past. */
export function unwrappedStart(words: readonly string[], from = 0): number {
  for (let start = from; ;) {
    const accepts = WRAPPERS.get(words[start] ?? '')?.accepts;
    const next = accepts && wrappedStart(words, start);
    if (!next || !words.slice(start + 1, next).every((word) => accepts.test(word))) return start;
    start = next;
  }
}

export function unwrap(words: readonly string[]): string[] {
  return words.slice(unwrappedStart(words));
}

/** The command that runs in the end, as the checks on paths see it: these also look past `env`. */
export function innerCommand(words: readonly string[]): string[] {
  let start = unwrappedStart(words);
  while (words[start] === 'env') {
    let next = wrappedStart(words, start) ?? words.length;
    while (isAssignment(words[next] ?? '')) next++;
    if (next >= words.length) break;
    start = unwrappedStart(words, next);
  }
  return words.slice(start);
}
