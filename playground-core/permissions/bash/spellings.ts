import { baseName, type ClaimId } from '../../base/index.ts';
import type { BashCommand } from '../../bash/index.ts';
import { layersOf, programsOf, unwrappedStart, type Layer } from '../../catalog/index.ts';
import type { Behaviour } from '../../versions/index.ts';
import { isSafeAssignment } from './safe-variables.ts';

/** One way to write a command that rules are compared with, and the claim that says so when it is not the one written. */
export interface Spelling {
  text: string;
  claim?: ClaimId;
  /** Set on what follows `xargs`, which exact rules do not match. */
  afterXargs?: boolean;
  skipsVariables?: boolean;
}

const PAST_PREFIXES = 'bash-deny-rules-see-past-prefixes';

const quote = (word: string) =>
  /^$|["'\\\s$`;|&<>(){}*?[\]~#]/.test(word) ? `'${word.replaceAll("'", "'\\''")}'` : word;

/** The command from one of its tokens on. The program's name loses its quotes, and the arguments keep theirs. */
function textFrom(command: BashCommand, token: number): string {
  const { text, words, assignments, offsets } = command;
  const word = token - assignments.length;
  // In a line with an opaque feature, no value is put in.
  if ((command.hasVariable && !command.fixedWords) || text.includes('\n')) {
    return [...assignments.slice(token), ...words.slice(Math.max(word, 0)).map(quote)].join(' ');
  }
  const rest = text.slice(offsets[token]);
  const end = offsets[token + 1] ?? (rest.includes('<<<') ? text.lastIndexOf('<<<') : undefined);
  const written = text.slice(offsets[token], end).trimEnd();
  const program = words[word];
  return program !== undefined && !/\s/.test(program) ? program + rest.slice(written.length) : rest;
}

/** Rules do not read on past a redirect that starts its command, and on older versions not past any that is inside it. */
function isBehindRedirect({ redirectAt, piped }: BashCommand, behaviour: Behaviour): boolean {
  if (redirectAt === undefined) return false;
  return redirectAt === 0 ? !piped : !behaviour.readsPastMiddleRedirect;
}

export function allowSpellings(command: BashCommand, behaviour: Behaviour): Spelling[] {
  const { assignments, words } = command;
  if (isBehindRedirect(command, behaviour))
    return [{ text: command.redirectAt ? command.text : (command.textAtRedirect ?? command.text) }];
  const unsafe = assignments.findIndex((assignment) => !isSafeAssignment(assignment, behaviour));
  const past = unsafe < 0 ? unwrappedStart(words) : 0;
  const isHeld =
    behaviour.stopsAtWrappedAssignment && /^(time|nohup) \w+=/.test(`${words[past - 1]} ${words[past]}`);
  const wrappers = isHeld ? 0 : past;
  const start = unsafe < 0 ? assignments.length + wrappers : unsafe;
  const claim = wrappers > 0 ? 'bash-wrappers-are-stripped' : 'bash-safe-variables-are-stripped';
  const spellings: Spelling[] = [{ text: textFrom(command, 0) }];
  if (start > 0) spellings.push({ text: textFrom(command, start), claim });
  if (unsafe < 0 && words[wrappers] === 'xargs' && words.length > wrappers + 1) {
    spellings.push({
      text: textFrom(command, start + 1),
      claim: 'bash-wrappers-are-stripped',
      afterXargs: true,
    });
  }
  return spellings;
}

/** Older versions strip assignments from the text, and stop at one whose value is computed. */
function hasComputedPrefix({ assignments, fixedWords }: BashCommand): boolean {
  const computed = fixedWords ? /[$`(]/ : /\$\(|`/;
  return assignments.some((assignment) => computed.test(assignment.replaceAll(/'[^']*'/g, '')));
}

/** Past a wrapper, the command is put together again from its words. Some wrappers leave its quotes on. */
function wrappedTexts(
  command: BashCommand,
  { words, start, wrappers }: Layer,
  isAsWritten: boolean,
  behaviour: Behaviour,
): string[] {
  const joined = words.slice(start).join(' ');
  if (!isAsWritten || !wrappers.every((name) => programsOf(behaviour).get(name)?.keepsQuotes))
    return [joined];
  const written = textFrom(command, start);
  if (!behaviour.denyRulesSeeUnquotedWords) return [written];
  return written === joined || /[|;&<>]/.test(written) ? [joined] : [written, joined];
}

/** Behind a computed assignment, a command with an operator inside quotes is known only by its words. */
function pastAssignments(command: BashCommand, { words, start }: Layer): string {
  const written = textFrom(command, start);
  return hasComputedPrefix(command) && /[|;&<>]/.test(written) ? words.slice(start).join(' ') : written;
}

/** The names under which a command is put together again from its unquoted words. */
function namesOf(program: string, behaviour: Behaviour): string[] {
  return [
    ...(behaviour.denyRulesSeeUnquotedWords ? [program] : []),
    ...(baseName(program) !== program && behaviour.denyRulesSeeProgramPaths ? [baseName(program)] : []),
  ];
}

/** The commands behind assignments and wrappers. */
function innerSpellings(command: BashCommand, words: string[], behaviour: Behaviour): Spelling[] {
  const tokens = [...command.assignments, ...words];
  const [first = ''] = tokens;
  // Most commands have no other spelling.
  if (
    !/[/=]/.test(first) &&
    !programsOf(behaviour).get(first)?.wrapper &&
    tokens.join(' ') === command.text &&
    !command.textAtRedirect &&
    words === command.words
  )
    return [];
  const keepsPrefix = hasComputedPrefix(command) && !behaviour.denyRulesSeePastComputedPrefixes;
  return layersOf(tokens, behaviour).flatMap((layer) => {
    const [program = '', ...args] = layer.words.slice(layer.start);
    const texts =
      layer.wrappers.length > 0
        ? wrappedTexts(command, layer, layer.words === tokens && words === command.words, behaviour)
        : layer.start > 0 && !keepsPrefix
          ? [pastAssignments(command, layer)]
          : [];
    const names = layer.isOpen && !keepsPrefix ? namesOf(program, behaviour) : [];
    const respelt = names.map((name) => [name, ...args].join(' ').trim());
    const handedOn = program === 'xargs' ? texts.map((text) => text.slice(program.length + 1)) : [];
    return [
      ...texts.map((text): Spelling => ({ text, claim: PAST_PREFIXES })),
      ...respelt
        .filter((text) => !texts.includes(text))
        .map((text): Spelling => ({ text, claim: 'bash-deny-rules-see-respellings' })),
      ...handedOn.map((text): Spelling => ({ text, claim: PAST_PREFIXES, afterXargs: true })),
    ];
  });
}

/** The words as written, one space apart. */
function respaced({ text, offsets }: BashCommand): Spelling {
  const tokens = offsets.map((start, index) => text.slice(start, offsets[index + 1]).trimEnd());
  return { text: tokens.join(' '), claim: 'bash-deny-rules-see-respellings' };
}

/** Deny and ask rules see past any assignment and past more wrappers, and skip words that may expand to nothing. */
export function denySpellings(command: BashCommand, behaviour: Behaviour): Spelling[] {
  const { words, fixedWords = words, redirectAt, textAtRedirect, piped, hasVariable } = command;
  const isWhole = textAtRedirect === undefined || (piped && redirectAt === 0);
  const written = isWhole ? allowSpellings(command, behaviour) : [{ text: textAtRedirect }];
  if (redirectAt && isBehindRedirect(command, behaviour)) return written;
  if (command.fixedWords && redirectAt === undefined && behaviour.denyRulesSeeRespacedWords)
    written.push(respaced(command));
  if (fixedWords.length === words.length)
    return [...written, ...innerSpellings(command, hasVariable ? fixedWords : words, behaviour)];
  const whole =
    behaviour.denyRulesSeeUnquotedWords && !hasVariable ? innerSpellings(command, words, behaviour) : [];
  const fixed = innerSpellings(command, fixedWords, behaviour);
  return [
    ...written,
    ...whole,
    ...fixed.map((spelling): Spelling => ({
      ...spelling,
      skipsVariables: true,
      claim: 'bash-deny-rules-skip-bare-variables',
    })),
  ];
}
