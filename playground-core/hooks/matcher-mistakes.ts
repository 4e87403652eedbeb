import { code, type FieldPath } from '../explanation.ts';
import { EVENTS, isToolEvent, type HookEvent } from './events.ts';
import { firstMistake, type Mistake } from './mistake.ts';
import { acceptedNames, type Reading } from './reading.ts';

/** The two fields that decide whether a hook runs. An empty one is as good as missing. */
export interface Selector {
  matcher: string;
  if: string;
}

export type SelectorMistake = Mistake<Selector>;

export interface MatcherContext {
  event: HookEvent;
  matcher: string;
  reading: Reading;
  /** The values that the reader could have meant. */
  known: string[];
  field: FieldPath;
}

type Check = (context: MatcherContext) => Omit<SelectorMistake, 'in'> | undefined;

const namesIn = (reading: Reading) => (reading.as === 'list' ? reading.names : []);
const sameLetters = (a: string, b: string) => a.toLowerCase() === b.toLowerCase();
const respell = (text: string, known: string[]) =>
  text.replace(/[\w-]+/g, (word) =>
    known.includes(word) ? word : (known.find((name) => sameLetters(name, word)) ?? word),
  );

/** Whether a name stops short of the tool in `mcp__server__tool`. */
export const isMcpServer = (name: string) =>
  name.startsWith('mcp__') && !/__./.test(name.slice('mcp__'.length));

const ignoredMatcher: Check = ({ event, matcher, reading }) => {
  if (reading.as !== 'ignored' || ['', '*', '.*'].includes(matcher)) return undefined;
  return {
    severity: 'warning',
    code: 'matcher-ignored',
    message: `\`${event}\` ignores its matcher, so the hook runs every time. Test the input in the script instead.`,
    claim: 'matcher-ignored-without-target',
    repair: { matcher: '' },
  };
};

const permissionSyntax: Check = ({ event, matcher, known }) => {
  const [rule, tool = '', inside, afterColon] =
    /\b([A-Z]\w{0,40})(?:\((?!\?)([^()]*)\)|:([^|]*))/.exec(matcher) ?? [];
  const content = inside ?? afterColon?.replaceAll('.*', '*').replaceAll('\\', '');
  const completesName = inside?.split('|').every((ending) => known.includes(tool + ending));
  if (!isToolEvent(event) || !rule || !known.includes(tool) || completesName) return undefined;
  return {
    severity: 'error',
    code: 'matcher-permission-syntax',
    message: `A matcher sees only the tool's name, so ${code(rule)} cannot select calls by their input. That is what \`if\` is for.`,
    claim: 'matcher-sees-only-tool-name',
    repair:
      rule === matcher
        ? { matcher: tool, if: `${tool}(${content})` }
        : { matcher: matcher.replace(rule, tool) },
  };
};

const filePattern: Check = ({ event, matcher }) => {
  if (!isToolEvent(event) || !/^[\w/*.-]*\*\\?\.\w+\$?$/.test(matcher.slice(0, 200))) return undefined;
  return {
    severity: 'error',
    code: 'matcher-file-pattern',
    message: `A matcher sees the tool's name, never a file's. Select files with \`if\`, one handler for each tool.`,
    claim: 'matcher-sees-only-tool-name',
    repair: { matcher: 'Edit', if: `Edit(${matcher.replace(/^\.\*/, '*').replace(/[\\$]/g, '')})` },
  };
};

const invalidPattern: Check = ({ matcher, reading, known }) => {
  if (reading.as !== 'invalid') return undefined;
  const plain = matcher
    .replace(/^\(\?i\)/, '')
    .replace(/(^|[|(*])\*+/g, (_, before) => (before === '*' ? '*' : `${before}.*`));
  const balanced = plain === matcher ? matcher.replace(/[()[\]]|\\$|(?<=^|\|)[+?]/g, '') : plain;
  return {
    severity: 'error',
    code: 'matcher-invalid',
    message: `This is not a valid JavaScript regular expression (${reading.problem}), so the hook never runs.`,
    claim: 'matcher-invalid-regex-never-fires',
    repair: { matcher: respell(balanced, known) || '*' },
  };
};

const slashes: Check = ({ matcher, reading, known }) => {
  const [, inner] = /^\/(.+)\/[gi]*$/.exec(matcher) ?? [];
  if (reading.as !== 'regex' || !inner) return undefined;
  return {
    severity: 'error',
    code: 'matcher-slashes',
    message: 'The slashes are part of the expression, and no name holds a slash.',
    claim: 'matcher-regex-unanchored',
    repair: { matcher: respell(inner, known) },
  };
};

const bareMcpServer: Check = ({ event, reading }) => {
  const names = namesIn(reading);
  const server = names.find(isMcpServer);
  if (!isToolEvent(event) || !server) return undefined;
  const patterns = names
    .map((name) => (isMcpServer(name) ? `${name.replace(/(__)?$/, '__')}.*` : name))
    .join('|');
  return {
    severity: 'error',
    code: 'matcher-mcp-server',
    message: `${code(server)} is compared with each tool's whole name, so it matches none of the server's tools.`,
    claim: 'matcher-mcp-server-needs-wildcard',
    repair: { matcher: names.length > 1 ? `^(${patterns})$` : patterns },
  };
};

const wrongSeparator: Check = ({ matcher, reading, known }) => {
  const isSpaced = namesIn(reading).some((name) => name.includes(' ') && !known.includes(name));
  const isLoose = reading.as === 'regex' && /, | \||\| |[\w*],\w/.test(matcher.replace(/\{\d+,\d*\}/g, ''));
  if (!isSpaced && !isLoose) return undefined;
  return {
    severity: 'error',
    code: 'matcher-separator',
    message: isSpaced
      ? 'A space does not separate names. Use `|`.'
      : 'In a regular expression, commas and spaces are text to find. Separate names with a bare `|`.',
    claim: 'matcher-separators',
    repair: { matcher: matcher.trim().replace(/[ ,|]+/g, '|') },
  };
};

const wrongCase: Check = ({ matcher, reading, known }) => {
  const matcherAsMeant = reading.as === 'ignored' ? matcher : respell(matcher, known);
  // In an expression a word may be a piece of a longer name, as in `mcp__.*(read|write)`.
  if (matcherAsMeant === matcher || /mcp__|\.[*+]\(?\w/.test(reading.as === 'regex' ? matcher : ''))
    return undefined;
  return {
    severity: 'error',
    code: 'matcher-case',
    message: 'Matchers are case-sensitive, and this is not how Claude Code spells the name.',
    claim: 'matcher-case-sensitive',
    repair: { matcher: matcherAsMeant },
  };
};

const partialName: Check = ({ event, reading, known, field }) => {
  const accepted = new Set(acceptedNames({ as: 'list', names: namesIn(reading) }, event, known, field));
  const target = EVENTS[event].target;
  for (const name of namesIn(reading).filter((listed) => !accepted.has(listed))) {
    const whole = known.find((value) => value.includes(name));
    if (!whole && target?.open) continue;
    return {
      severity: 'warning',
      code: 'matcher-unknown-name',
      message: `A name in a list must be the whole ${target?.label}, and ${code(name)} is not one that Touchstone knows.`,
      claim: 'matcher-exact-list',
      repair: whole
        ? {
            matcher: namesIn(reading)
              .map((one) => (one === name ? whole : one))
              .join('|'),
          }
        : undefined,
    };
  }
  return undefined;
};

const unanchored: Check = ({ event, reading, known, field }) => {
  if (reading.as !== 'regex' || /[$^]/.test(reading.pattern) || event === 'FileChanged') return undefined;
  const pattern = /^\([^()]*\)$|^[^|]*$/.test(reading.pattern)
    ? `^${reading.pattern}$`
    : `^(${reading.pattern})$`;
  const loose = acceptedNames(reading, event, known, field);
  const whole = acceptedNames({ ...reading, pattern }, event, known, field);
  const strays = known.filter((_, index) => loose[index] && !whole[index]);
  if (strays.length === 0 || !whole.some(Boolean)) return undefined;
  return {
    severity: 'warning',
    code: 'matcher-unanchored',
    message: `The expression is not anchored, so it also matches inside ${strays
      .slice(0, 3)
      .map((name) => code(name))
      .join(', ')}${strays.length > 3 ? ' and others' : ''}.`,
    claim: 'matcher-regex-unanchored',
    repair: { matcher: pattern },
  };
};

const CHECKS = [
  ...[ignoredMatcher, permissionSyntax, filePattern, invalidPattern, slashes],
  ...[bareMcpServer, wrongSeparator, wrongCase, partialName, unanchored],
];

export function matcherMistake(context: MatcherContext): SelectorMistake | undefined {
  const mistake = firstMistake(CHECKS, context);
  return mistake && { ...mistake, in: 'matcher' };
}
