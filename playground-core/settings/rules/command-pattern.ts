import { matchesPieces } from '../../base/index.ts';

/** The content of a `Bash(…)` rule. */
export interface CommandPattern {
  /** `npm test`, `npm test:*` or `npm test *`. */
  form: 'exact' | 'prefix' | 'wildcard';
  /** The pattern matches when one of these does. Each holds the texts between wildcards. */
  alternatives: string[][];
  /** The word that every match begins with, where there is one. */
  program?: string;
}

export const singleSpaced = (text: string) => text.replace(/[ \t]{2,}|\t/g, ' ');

function piecesOf(pattern: string): string[] {
  const pieces = [''];
  for (const [token] of pattern.matchAll(/\\[*\\]|[^*\\]+|./gs)) {
    if (token === '*') pieces.push('');
    else pieces[pieces.length - 1] += /^\\./.test(token) ? token.slice(1) : token;
  }
  return pieces;
}

function alternativesOf(content: string): Omit<CommandPattern, 'program'> {
  if (content.length > 2 && content.endsWith(':*')) {
    const prefix = singleSpaced(content.slice(0, -2));
    return { form: 'prefix', alternatives: [[prefix], [`${prefix} `, '']] };
  }
  const pattern = singleSpaced(content.trim());
  const pieces = piecesOf(pattern);
  if (pieces.length === 1) return { form: 'exact', alternatives: [[content]] };
  const alternatives = [pieces];
  // A lone trailing ` *` also stands for no arguments, and `/**/` for no directories.
  if (pieces.length === 2 && pattern.endsWith(' *')) alternatives.push(piecesOf(pattern.slice(0, -2)));
  if (pattern.includes('/**/')) alternatives.push(piecesOf(pattern.replaceAll('/**/', '/')));
  return { form: 'wildcard', alternatives };
}

export function programOf(text: string): string {
  const end = text.search(/[ \t]/);
  return end < 0 ? text : text.slice(0, end);
}

export function compileCommandPattern(content: string): CommandPattern {
  const pattern = alternativesOf(content);
  const [first = '', ...rest] = pattern.alternatives[0] ?? [];
  return rest.length === 0 || first.includes(' ') ? { ...pattern, program: programOf(first) } : pattern;
}

/** An exact rule compares spacing too. The other forms read any run of blanks as one space. */
export function matchesPattern(
  { form, alternatives }: CommandPattern,
  command: string,
  spaced = singleSpaced(command),
): boolean {
  const text = form === 'exact' ? command : spaced;
  for (const pieces of alternatives) if (matchesPieces(pieces, text)) return true;
  return false;
}

/** Whether the pattern is the command itself, with or without `:*`. */
export function spellsOut({ form, alternatives }: CommandPattern, command: string): boolean {
  return form !== 'wildcard' && alternatives[0]?.[0] === command;
}

/** Whether the content of a `Bash(…)` rule matches the text of one simple command. */
export function matchesCommand(content: string, command: string): boolean {
  return matchesPattern(compileCommandPattern(content), command);
}
