import type { ArithmeticExpression, ParsedScript, SyntaxNode, Word, WordPart } from 'unbash';
import { UNKNOWN } from '../catalog/index.ts';
import { inlinedTextOf, isSuspect } from './inlined-text.ts';
import { hasStrayDollar, resemblesBraceExpansion } from './lookalikes.ts';
import type { Sight } from './substitutions.ts';
import { Variables } from './variables.ts';
import type { Node, OpaqueKind, WordShape } from './view.ts';

/** What reading a word needs from the reader of the whole line. */
export interface WordContext {
  variables: Variables;
  noteOpaque: (node: Node, what: string, kind: OpaqueKind, bodyStart?: number) => void;
  substitute: (script: ParsedScript | undefined, node: Node) => void;
  inline: WordContext['substitute'];
  /** Looks for commands in a construct whose value is not worked out. */
  search: (node: SyntaxNode, sight?: Sight) => void;
}

export interface ReadWord {
  value: string;
  hasGlob: boolean;
  hasVariable: boolean;
  /** The here-documents in it that were read as their text. */
  texts?: string[];
}

function isConstant(expression: ArithmeticExpression | undefined, text: string): boolean {
  return expression !== undefined && /^[\d\s+\-*/%()<>=!&|^]*$/.test(text.slice(1));
}

/** `place` tells a bare word from one inside double quotes, the value of an assignment and the target of a redirect. */
type Place = 'bare' | 'quoted' | 'assigned' | 'target';

const WORKING_DIRECTORY = /^(\$PWD|\$\{PWD\}|\$\(pwd\)|`pwd`)$/;

class WordReader implements ReadWord {
  value = '';
  hasGlob = false;
  hasVariable = false;
  texts: string[] = [];
  readonly #context: WordContext;

  constructor(context: WordContext) {
    this.#context = context;
  }

  #noteOpaque(part: WordPart, what: string, kind: OpaqueKind): void {
    this.#context.noteOpaque(part, what, kind);
    this.value += part.text;
  }

  /** Gives up on a part, except for the commands nested in it. */
  #skip(part: WordPart, what: string, kind: OpaqueKind): void {
    this.#noteOpaque(part, what, kind);
    this.#context.search(part);
  }

  #variable(part: WordPart, place: Place): void {
    const name = part.text.slice(1);
    const value = this.#context.variables.get(name);
    const isUnsafeBare = value === undefined || /^$|[\s*?[]/.test(value) || value.includes(UNKNOWN);
    if (value === undefined || place === 'target' || (place !== 'quoted' && isUnsafeBare)) {
      this.#noteOpaque(part, 'a variable', 'variable');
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
    this.#noteOpaque(
      part,
      isVariable ? 'a variable' : 'a command substitution',
      isVariable ? 'variable' : 'substitution',
    );
  }

  #substitution(part: WordPart & { type: 'CommandExpansion' }, place: Place): void {
    const text = place === 'quoted' ? inlinedTextOf(part.script, part.text) : undefined;
    if (text !== undefined) {
      if (isSuspect(text, this.value))
        this.#context.noteOpaque(part, 'this text from a here-document', 'here-document');
      this.texts.push(text);
      // Rules see nothing of a text of several lines.
      this.value += text.includes('\n') ? '…\n…' : text;
      return this.#context.inline(part.script, part);
    }
    if (place === 'bare' || place === 'target')
      this.#noteOpaque(part, 'a command substitution', 'substitution');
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
        return this.#skip(part, 'a process substitution', 'substitution');
      case 'ParameterExpansion':
        return this.#skip(part, 'a variable in braces', 'variable');
      case 'ArithmeticExpansion':
        if (!isConstant(part.expression, part.text))
          return this.#skip(part, 'arithmetic on a variable', 'variable');
        this.value += '0';
        break;
      case 'BraceExpansion':
        return this.#skip(part, 'a brace expansion', 'unchecked-syntax');
      default:
        this.#skip(part, 'this kind of quoting or pattern', 'unchecked-syntax');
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
    context.noteOpaque(word, 'what looks like a brace expansion', 'lookalike');
  if (place !== 'assigned' && hasStrayDollar(word))
    context.noteOpaque(word, 'a `$` that starts no variable', 'stray-dollar');
  const { parts } = word;
  if (!parts) return { value: word.value, hasGlob: false, hasVariable: false };
  const reader = new WordReader(context);
  for (const part of parts) reader.read(part, place);
  return reader;
}

const ALONE: Partial<Record<WordPart['type'], WordShape>> = {
  SimpleExpansion: 'variable',
  ParameterExpansion: 'expansion',
  ArithmeticExpansion: 'expansion',
  CommandExpansion: 'substitution',
  ProcessSubstitution: 'process',
};

export function shapeOf({ parts }: Word): WordShape {
  if (!parts) return 'literal';
  const computed = parts
    .flatMap((part): readonly WordPart[] => (part.type === 'DoubleQuoted' ? part.parts : [part]))
    .filter(({ type }) => type !== 'Literal' && type !== 'SingleQuoted');
  if (computed.length === 0) return 'literal';
  const alone = parts.length === 1 && parts[0] && ALONE[parts[0].type];
  return alone || (computed.every(({ type }) => type === 'CommandExpansion') ? 'with-substitution' : 'mixed');
}
