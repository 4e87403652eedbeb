// The shortest start of a command that says what it does.
import { baseName, credentialsIn } from '../../base/index.ts';
import { isAssignment } from '../../catalog/index.ts';
import {
  LEADING_OPTIONS,
  LISTED_PROGRAMS,
  PROGRAM_USES,
  SAFE_ALONE,
  useByName,
  useBySubcommand,
  type Use,
} from './programs.ts';
import { RISKS, type Risk } from './risks.ts';

export interface Prefix {
  /** How many of the command's words it is. */
  length: number;
  risk?: Risk;
  runsProjectCode?: boolean;
}

/** Whether a word means in a rule what it means to the shell, and is fit to be committed. */
export const fitsRule = (word: string) =>
  /^[\w@%+=:,./~-]+$/.test(word) && (word.length < 16 || credentialsIn(word).length === 0);
export const isNameLike = (word = '') => /^[a-z][a-z\d:_-]*$/i.test(word);
const isInProject = (path: string) => !/^[/~-]|(^|\/)\.\.\//.test(path);

const useOfScript = (path: string) => useByName(baseName(path).replace(/\.(\w*sh|py|[cm]?[jt]sx?|rb)$/, ''));

/** A switch such as `DEBUG=1`. Any other value could be a secret, or name code to load. */
const isSwitch = (word: string) => /^\w+=(\d{1,4}|true|false|test|development)$/.test(word);

const withUse = (length: number, use: Use): Prefix =>
  Object.hasOwn(RISKS, use) ? { length, risk: use as Risk } : { length, runsProjectCode: use === 'builds' };

function pastOptions(words: string[], program: string, from = 1): number {
  const options = LEADING_OPTIONS.get(program);
  for (let at = from; ;) {
    const word = words[at] ?? '';
    if (options?.has(`${word}=`)) at += 2;
    else if (options?.has(word.replace(/=.*/, '='))) at++;
    else return at;
  }
}

/** A program in a `bin` folder goes by its name, and any other path is a script. */
const programOf = (word: string) =>
  /(bin\/|^\.\/(?=(gradlew|mvnw)$))[^/]+$/.test(word) && !word.startsWith('/tmp/')
    ? baseName(word)
    : word.replace(/^(python3)\.\d+$/, '$1');

function unlisted(words: string[], length: number): Prefix {
  const [first = '', next = ''] = [words[0], words[length]];
  if (first.includes('/') && isInProject(first) && useOfScript(first) !== 'unknown')
    return withUse(1, useOfScript(first));
  if (!isNameLike(next) && !/^--(version|help)$/.test(next)) return { length: 1, risk: 'unknown' };
  return withUse(length + 1, isInProject(first) ? useBySubcommand(next) : 'unknown');
}

/** `isLaunched` is for what `npx` and its like are given: they fetch any package, so only a listed one is trusted. */
function prefixIn(words: string[], isLaunched = false): Prefix {
  const program = programOf(words[0] ?? '');
  const start = pastOptions(words, program);
  const phrase = (count: number) => [program, ...words.slice(start, start + count)].join(' ');
  if (SAFE_ALONE.has(phrase(Infinity)) || (words.length === 2 && words[1] === '--version' && !isLaunched))
    return { length: Infinity, runsProjectCode: !/^(git|gh)$/.test(program) && words[1] !== '--version' };
  const count = [2, 1, 0].find((one) => start + one <= words.length && PROGRAM_USES.has(phrase(one)));
  if (count === undefined) return isLaunched ? { length: 1, risk: 'code' } : unlisted(words, start);
  const use = PROGRAM_USES.get(phrase(count)) as Use;
  const length = use === 'tasks' ? pastOptions(words, program, start + count) : start + count;
  const next = words[length] ?? '';
  const open: Prefix = { length, risk: 'code' };
  switch (use) {
    case 'named':
      return isNameLike(next) ? { length: length + 1 } : open;
    case 'interprets':
      if (/^-|^$/.test(next)) return { length: length + Number(next.length > 1), risk: 'code' };
      return withUse(length + 1, isInProject(next) && useOfScript(next) === 'builds' ? 'builds' : 'code');
    case 'targets': {
      const names = words.slice(length).map((word) => (isNameLike(word) ? useByName(word) : undefined));
      const worst = names.findIndex((one) => one && one !== 'builds' && one !== 'unknown');
      return names[0] ? withUse(length + Math.max(worst, 0) + 1, names[worst] ?? names[0]) : open;
    }
    case 'tasks':
    case 'launches': {
      if (/^-|^$/.test(next)) return open;
      if (use === 'tasks' && !LISTED_PROGRAMS.has(next))
        return withUse(length + 1, isInProject(next) ? useOfScript(next) : 'code');
      if (use === 'tasks' && useByName(next) === 'builds') return withUse(length + 1, 'builds');
      const inner = prefixIn(words.slice(length), true);
      return { ...inner, length: length + inner.length };
    }
    default:
      return withUse(length, use);
  }
}

/** Nothing where no rule could name the command without holding a value of the reader's. `Infinity` is all of it. */
export function prefixOf(words: string[]): Prefix | undefined {
  const start = words.findIndex((word) => !isAssignment(word));
  if (start < 0 || !words.slice(0, start).every(isSwitch)) return undefined;
  const found = prefixIn(words.slice(start));
  const length = start + found.length;
  const odd = words.slice(0, length).findIndex((word) => !fitsRule(word));
  if (odd < 0) return { ...found, length };
  return odd > start ? { length: odd, risk: found.risk ?? 'code' } : undefined;
}
