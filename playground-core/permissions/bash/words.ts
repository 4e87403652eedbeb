import type { ArithmeticExpression, ParsedScript, SyntaxNode, Word, WordPart } from 'unbash';
import { resemblesBraceExpansion } from './braces.ts';
import { OBSTACLE_CLAIMS, UNKNOWN } from './script.ts';
import type { Sight } from './substitutions.ts';
import type { Variables } from './variables.ts';

export interface Node {
  pos: number;
  end: number;
}

/** What reading a word needs from the reader of the whole line. */
export interface WordContext {
  variables: Variables;
  obstruct: (node: Node, what: string, claim: string, bodyStart?: number) => void;
  substitute: (script: ParsedScript | undefined, node: Node) => void;
  inline: WordContext['substitute'];
  /** Looks for commands in a construct whose value is not worked out. */
  search: (node: SyntaxNode, sight?: Sight) => void;
}

export interface ReadWord {
  value: string;
  hasGlob: boolean;
  hasVariable: boolean;
}

const { variables: VARIABLES, substitutions: SUBSTITUTIONS, syntax: SYNTAX } = OBSTACLE_CLAIMS;

function isConstant(expression: ArithmeticExpression | undefined, text: string): boolean {
  return expression !== undefined && /^[\d\s+\-*/%()<>=!&|^]*$/.test(text.slice(1));
}

/** The text of `$(cat <<'EOF' … EOF)`, the usual way to pass a commit message. */
function quotedHereDocument(script: ParsedScript | undefined): string | undefined {
  const command = script?.commands.length === 1 ? script.commands[0]?.command : undefined;
  if (command?.type !== 'Command' || command.name?.text !== 'cat' || command.suffix.length !== 1)
    return undefined;
  const [redirect] = command.redirects;
  return redirect?.type === 'HereDoc' && redirect.delimiter?.quoted
    ? redirect.body.text.trimEnd()
    : undefined;
}

/** `place` tells a bare word from one inside double quotes, the value of an assignment and the target of a redirect. */
type Place = 'bare' | 'quoted' | 'assigned' | 'target';

const WORKING_DIRECTORY = /^(\$PWD|\$\{PWD\}|\$\(pwd\)|`pwd`)$/;

class WordReader implements ReadWord {
  value = '';
  hasGlob = false;
  hasVariable = false;
  readonly #context: WordContext;

  constructor(context: WordContext) {
    this.#context = context;
  }

  #obstruct(part: WordPart, what: string, claim: string): void {
    this.#context.obstruct(part, what, claim);
    this.value += part.text;
  }

  /** Gives up on a part, except for the commands nested in it. */
  #skip(part: WordPart, what: string, claim: string): void {
    this.#obstruct(part, what, claim);
    this.#context.search(part);
  }

  #variable(part: WordPart, place: Place): void {
    const name = part.text.slice(1);
    const value = this.#context.variables.get(name);
    const isUnsafeBare = value === undefined || /^$|[\s*?[]/.test(value) || value.includes(UNKNOWN);
    if (value === undefined || place === 'target' || (place !== 'quoted' && isUnsafeBare)) {
      this.#obstruct(part, 'a variable', VARIABLES);
      return;
    }
    this.value += value;
    this.hasVariable ||= /^[A-Za-z_]/.test(name);
  }

  #quoted(part: WordPart & { type: 'DoubleQuoted' }): void {
    const start = this.value.length;
    for (const child of part.parts) this.read(child, 'quoted');
    const added = this.value.slice(start);
    if (!added.includes(UNKNOWN) || added.replaceAll(UNKNOWN, '').length > 1) return;
    const isVariable = part.parts.some((child) => child.type === 'SimpleExpansion');
    this.value = this.value.slice(0, start);
    this.#obstruct(
      part,
      isVariable ? 'a variable' : 'a command substitution',
      isVariable ? VARIABLES : SUBSTITUTIONS,
    );
  }

  #substitution(part: WordPart & { type: 'CommandExpansion' }, place: Place): void {
    const text = place === 'quoted' ? quotedHereDocument(part.script) : undefined;
    if (text !== undefined) {
      // Rules see nothing of a text of several lines.
      this.value += text.includes('\n') ? '…\n…' : text;
      return this.#context.inline(part.script, part);
    }
    if (place === 'bare' || place === 'target') this.#obstruct(part, 'a command substitution', SUBSTITUTIONS);
    else this.value += UNKNOWN;
    this.#context.substitute(part.script, part);
  }

  read(part: WordPart, place: Place): void {
    const { cwd } = this.#context.variables;
    if (cwd && WORKING_DIRECTORY.test(part.text)) {
      this.value += cwd;
      this.hasVariable = true;
      if (part.type === 'CommandExpansion') this.#context.inline(part.script, part);
      return;
    }
    switch (part.type) {
      case 'Glob':
        this.hasGlob = true;
        this.#context.search(part);
        this.value += part.value;
        break;
      case 'Literal':
      case 'SingleQuoted':
        this.value += part.value;
        break;
      case 'DoubleQuoted':
        return this.#quoted(part);
      case 'SimpleExpansion':
        return this.#variable(part, place);
      case 'CommandExpansion':
        return this.#substitution(part, place);
      case 'ProcessSubstitution':
        return this.#skip(part, 'a process substitution', SUBSTITUTIONS);
      case 'ParameterExpansion':
        return this.#skip(part, 'a variable in braces', VARIABLES);
      case 'ArithmeticExpansion':
        if (!isConstant(part.expression, part.text))
          return this.#skip(part, 'arithmetic on a variable', VARIABLES);
        this.value += '0';
        break;
      case 'BraceExpansion':
        return this.#skip(part, 'a brace expansion', SYNTAX);
      default:
        this.#skip(part, 'this kind of quoting or pattern', SYNTAX);
    }
  }
}

/** The value of a word after quotes are removed, as far as it can be told without running anything. */
export function readWord(
  word: Word,
  context: WordContext,
  place: Exclude<Place, 'quoted'> = 'bare',
): ReadWord {
  if (place !== 'assigned' && resemblesBraceExpansion(word))
    context.obstruct(word, 'what looks like a brace expansion', OBSTACLE_CLAIMS.lookalikes);
  const { parts } = word;
  if (!parts) return { value: word.value, hasGlob: false, hasVariable: false };
  const reader = new WordReader(context);
  for (const part of parts) reader.read(part, place);
  return reader;
}
