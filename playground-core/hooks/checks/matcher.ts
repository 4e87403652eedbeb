import { code, firstProblemOf, type FieldPath } from '../../base/index.ts';
import { EVENTS, isMcp, isToolEvent, valueMeantBy, type HookEvent } from '../../catalog/index.ts';
import { acceptedNames, type Reading } from '../reading.ts';
import { selectorProblem, type Selector, type SelectorProblem } from './selector-codes.ts';

export interface MatcherContext {
  event: HookEvent;
  matcher: string;
  reading: Reading;
  /** The values that the reader could have meant. */
  known: string[];
  field: FieldPath;
}

type Check = (context: MatcherContext) => SelectorProblem | undefined;

/** A longer matcher gets its finding without a repair. */
export const LONGEST_REPAIRED = 2000;

const namesIn = (reading: Reading) => (reading.as === 'list' ? reading.names : []);
const sameLetters = (a: string, b: string) => a.toLowerCase() === b.toLowerCase();
const respell = (text: string, known: string[]) =>
  text.replace(/[\w-]+/g, (word) =>
    known.includes(word) ? word : (known.find((name) => sameLetters(name, word)) ?? word),
  );

/** Whether a name stops short of the tool in `mcp__server__tool`. */
export const isMcpServer = (name: string) => isMcp(name) && !/__./.test(name.slice('mcp__'.length));

const ignoredMatcher: Check = ({ event, matcher, reading }) => {
  if (reading.as !== 'ignored' || ['', '*', '.*'].includes(matcher)) return undefined;
  return selectorProblem({
    code: 'matcher-ignored',
    message: `\`${event}\` ignores its matcher, so the hook runs every time. Test the input in the script instead.`,
  });
};

/** Splits at the separators that stand outside parentheses. A parenthesis that is left open runs to the end. */
export function alternativesOf(text: string): string[] {
  const pieces = text.match(/(?:[^|,(]|\((?:[^()]|\([^()]*\))*\)?)+/g) ?? [];
  return pieces.map((piece) => piece.trim()).filter(Boolean);
}

/** One alternative of a matcher as a hook. A rule's text that is partly a regular expression has no sure meaning. */
function hookFor(alternative: string, known: string[]): Partial<Selector> | undefined {
  const [, tool = '', inside, afterColon] = /^(\w+)(?:\((.*?)\)?|:(.*))$/s.exec(alternative) ?? [];
  if (!known.includes(tool)) return { matcher: alternative };
  const content = (inside ?? afterColon ?? '').replace(/(?<!^|[/\\])\.\*|^\.\*/g, '*').replaceAll('\\.', '.');
  if (/^\*?$/.test(content)) return { matcher: tool };
  return /[|\\^$[\]]/.test(content) ? undefined : { matcher: tool, if: `${tool}(${content})` };
}

const permissionSyntax: Check = ({ event, matcher, known }) => {
  const [rule, tool = '', inside] = /\b([A-Z]\w{0,40})(?:\((?!\?)([^()]*)\)?|:[^|]*)/.exec(matcher) ?? [];
  const completesName = inside?.split('|').every((ending) => ending && known.includes(tool + ending));
  if (!isToolEvent(event) || !rule || !known.includes(tool) || completesName) return undefined;
  const hooks = alternativesOf(matcher.slice(0, LONGEST_REPAIRED)).map((one) => hookFor(one, known));
  const filtered = hooks.filter((hook) => hook?.if !== undefined);
  const plain = hooks.flatMap((hook) => (hook && hook.if === undefined ? (hook.matcher ?? []) : []));
  const repair = [...filtered, ...(plain.length > 0 ? [{ matcher: plain.join('|') }] : [])];
  return selectorProblem({
    code: 'matcher-permission-syntax',
    message: `A matcher sees only the tool's name, so ${code(rule)} cannot select calls by their input. That is what \`if\` is for${hooks.length > 1 ? ', on a hook of its own for each rule' : ''}.`,
    repair: () => (hooks.includes(undefined) ? undefined : repair.filter((hook) => hook !== undefined)),
  });
};

const filePattern: Check = ({ event, matcher }) => {
  if (!isToolEvent(event) || !/^[\w/*.-]*\*\\?\.\w+\$?$/.test(matcher.slice(0, 200))) return undefined;
  const pattern = matcher.replace(/^\.\*/, '*').replace(/[\\$]/g, '');
  return selectorProblem({
    code: 'matcher-file-pattern',
    message: `A matcher sees the tool's name, never a file's. Select files with \`if\`, one handler for each tool, as in ${code(`Edit(${pattern})`)}.`,
    repair: () => ['Edit', 'Write'].map((tool) => ({ matcher: tool, if: `${tool}(${pattern})` })),
  });
};

const invalidPattern: Check = ({ matcher, reading, known }) => {
  if (reading.as !== 'invalid') return undefined;
  const plain = matcher
    .replace(/^\(\?i\)/, '')
    .replace(/(^|[|(*])\*+/g, (_, before) => (before === '*' ? '*' : `${before}.*`));
  // Brackets go only from the ends of names. From the middle, that would make one name of two.
  const balanced = plain === matcher ? matcher.replace(/(?<=^|\|)[([+?]+|[)\]\\]+(?=$|\|)/g, '') : plain;
  return selectorProblem({
    code: 'matcher-invalid',
    message: `This is not a valid JavaScript regular expression (${reading.problem}), so the hook never runs.`,
    repair: () => (balanced ? [{ matcher: respell(balanced, known) }] : undefined),
  });
};

/** At the end of a name the same slip does no harm, as the expression need not match to the end. */
const wildcardInName: Check = ({ matcher, reading }) => {
  const wildcard = /(?<=[_-])\*(?=[\w-])|(?<=[a-z\d])\*(?=__)/g;
  if (reading.as !== 'regex' || !wildcard.test(matcher)) return undefined;
  return selectorProblem({
    code: 'matcher-wildcard',
    message: 'In a regular expression `*` repeats the character before it. For any text, write `.*`.',
    repair: () => [{ matcher: matcher.replace(wildcard, '.*') }],
  });
};

const slashes: Check = ({ matcher, reading, known }) => {
  const [, inner] = /^\/(.+)\/[gi]*$/.exec(matcher) ?? [];
  if (reading.as !== 'regex' || !inner) return undefined;
  return selectorProblem({
    code: 'matcher-slashes',
    message: 'The slashes are part of the expression, and no name holds a slash.',
    repair: () => [{ matcher: respell(inner, known) }],
  });
};

const bareMcpServer: Check = ({ event, reading }) => {
  const names = namesIn(reading);
  const server = names.find(isMcpServer);
  if (!isToolEvent(event) || !server) return undefined;
  const patterns = names
    .map((name) => (isMcpServer(name) ? `${name.replace(/(__)?$/, '__')}.*` : name))
    .join('|');
  return selectorProblem({
    code: 'matcher-mcp-server',
    message: `${code(server)} is compared with each tool's whole name, so it matches none of the server's tools.`,
    repair: () => [{ matcher: names.length > 1 ? `^(${patterns})$` : patterns }],
  });
};

const wrongSeparator: Check = ({ matcher, reading, known }) => {
  const isSpaced = namesIn(reading).some((name) => name.includes(' ') && !known.includes(name));
  const isLoose = reading.as === 'regex' && /, | \||\| |[\w*],\w/.test(matcher.replace(/\{\d+,\d*\}/g, ''));
  if (!isSpaced && !isLoose) return undefined;
  return selectorProblem({
    code: 'matcher-separator',
    message: isSpaced
      ? 'A space does not separate names. Use `|`.'
      : 'In a regular expression, commas and spaces are text to find. Separate names with a bare `|`.',
    repair: () => [{ matcher: matcher.trim().replace(/(?:[ |]|,(?!\d*\}))+/g, '|') }],
  });
};

const wrongCase: Check = ({ matcher, reading, known }) => {
  const matcherAsMeant = reading.as === 'ignored' ? matcher : respell(matcher, known);
  // In an expression a word may be a piece of a longer name, as in `mcp__.*(read|write)`.
  if (matcherAsMeant === matcher || /mcp__|\.[*+]\(?\w/.test(reading.as === 'regex' ? matcher : ''))
    return undefined;
  return selectorProblem({
    code: 'matcher-case',
    message: 'Matchers are case-sensitive, and this is not how Claude Code spells the name.',
    repair: () => [{ matcher: matcherAsMeant }],
  });
};

const partialName: Check = ({ event, reading, known, field }) => {
  const accepted = new Set(acceptedNames({ as: 'list', names: namesIn(reading) }, event, known, field));
  const target = EVENTS[event].target;
  const candidatesFor = (name: string) => {
    const near = valueMeantBy(name, event);
    return near ? [near] : known.filter((value) => value.includes(name));
  };
  const unknown = namesIn(reading).filter((name) => !accepted.has(name));
  const wrong = unknown.find((name) => !target?.open || candidatesFor(name).length > 0);
  if (wrong === undefined) return undefined;
  const [meant, another] = candidatesFor(wrong);
  const mend = (name: string) => {
    const [only = name, ...others] = unknown.includes(name) ? candidatesFor(name) : [];
    return others.length > 0 ? name : only;
  };
  const hint = meant && !another ? ` Did you mean ${code(meant)}?` : '';
  return selectorProblem({
    code: 'matcher-unknown-name',
    message: `A name in a list must be the whole ${target?.label}, and ${code(wrong)} is not one that Touchstone knows.${hint}`,
    repair: () => (hint ? [{ matcher: namesIn(reading).map(mend).join('|') }] : undefined),
  });
};

/** A word that stands alone in an expression, is part of no name, and is a slip away from one. */
const misspeltWord: Check = ({ event, reading, known }) => {
  if (reading.as !== 'regex' || reading.pattern.length > LONGEST_REPAIRED) return undefined;
  const meantBy = (word: string) =>
    known.some((name) => name.includes(word)) ? undefined : valueMeantBy(word, event);
  const words = /(?<=^|^\^|^\^?\(|\|)\w+(?=\)?\$?$|\|)/g;
  const wrong = reading.pattern.match(words)?.find(meantBy);
  if (wrong === undefined || /\w\(/.test(reading.pattern)) return undefined;
  return selectorProblem({
    code: 'matcher-unknown-name',
    message: `${code(wrong)} is in no name that Touchstone knows. Did you mean ${code(meantBy(wrong) ?? '')}?`,
    claim: 'matcher-regex-unanchored',
    repair: () => [{ matcher: reading.pattern.replace(words, (word) => meantBy(word) ?? word) }],
  });
};

const unanchored: Check = ({ event, reading, known, field }) => {
  if (reading.as !== 'regex' || /[$^]/.test(reading.pattern) || event === 'FileChanged') return undefined;
  const pattern = /^\([^()]*\)$|^[^|]*$/.test(reading.pattern)
    ? `^${reading.pattern}$`
    : `^(${reading.pattern})$`;
  const loose = acceptedNames(reading, event, known, field);
  const whole = acceptedNames({ ...reading, pattern }, event, known, field);
  const strays = known.filter((name, index) => loose[index] === name && !whole[index]);
  if (strays.length === 0 || !whole.some(Boolean)) return undefined;
  return selectorProblem({
    code: 'matcher-unanchored',
    message: `The expression is not anchored, so it also matches inside ${strays
      .slice(0, 3)
      .map((name) => code(name))
      .join(', ')}${strays.length > 3 ? ' and others' : ''}.`,
    repair: () => [{ matcher: pattern }],
  });
};

const CHECKS = [
  ...[ignoredMatcher, permissionSyntax, filePattern, invalidPattern, slashes, wildcardInName],
  ...[bareMcpServer, wrongSeparator, wrongCase, partialName, misspeltWord, unanchored],
];

export const matcherProblem = (context: MatcherContext) => firstProblemOf(CHECKS, context);
