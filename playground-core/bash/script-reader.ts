import type { Command, ParsedScript, Pipeline, Statement, SyntaxNode } from 'unbash';
import { LIMITS, type Range } from '../base/index.ts';
import { refuseDeepNesting } from './limits.ts';
import { readCommand, type CommandContext, type ReadCommand } from './simple-command.ts';
import { substitutionsIn, type Sight } from './substitutions.ts';
import { SENSITIVE_VARIABLE, Variables, type Knowledge } from './variables.ts';
import {
  writesFile,
  type FeatureKind,
  type Node,
  type OpaqueFeature,
  type OpaqueKind,
  type Redirect,
  type View,
} from './view.ts';
import { readWord } from './words.ts';

const UNCHECKED_BLOCKS: Partial<Record<SyntaxNode['type'], string>> = {
  BraceGroup: 'a group in braces',
  Case: 'a `case` statement',
  Function: 'a function definition',
  ArithmeticFor: 'a counting `for` loop',
  ArithmeticCommand: 'an arithmetic command',
  Select: 'a `select` loop',
  Coproc: 'a coprocess',
  Redirected: 'a redirect on a loop or group',
};

/** The commands in these are looked at one by one, even when another among them cannot be followed. */
const SPLIT_BLOCKS = new Set<SyntaxNode['type']>(['If', 'Elif', 'BraceGroup', 'Subshell', 'Redirected']);

function blocksIn(node: SyntaxNode): (SyntaxNode | undefined)[] {
  if (node.type === 'If') return [node.clause, node.then, ...node.elif, node.else];
  if (node.type === 'Elif') return [node.clause, node.then];
  if (node.type === 'While') return [node.clause, node.body];
  if (node.type === 'Case') return node.items.map((item) => item.body);
  if (node.type === 'Redirected') return [node.command];
  return 'body' in node && typeof node.body === 'object' ? [node.body] : [];
}

/** Walks a parsed line once, and gathers one view of it. */
export class ScriptReader implements CommandContext {
  readonly view: Omit<View, 'joined'> = {
    commands: [],
    inlined: [],
    redirects: [],
    assigned: [],
    features: [],
  };
  readonly variables: Variables;
  source: string;
  #depth = 0;
  #opaque = 0;
  /** How many substitutions had been read as their text when the current command began. */
  #inlinedBefore = 0;
  #nested = false;
  #piped = false;
  #afterOr = false;
  conditional = false;
  /** The place of the backticks, while reading a script whose own offsets do not count in the line. */
  #within: Range | undefined;

  constructor(source: string, knowledge: Knowledge) {
    this.source = source;
    this.variables = new Variables(knowledge);
  }

  rangeOf({ pos, end }: Node): Range {
    return this.#within ?? { start: pos, end: Math.min(end, this.source.length) };
  }

  note(kind: FeatureKind, node: Node): void {
    const { start, end } = this.rangeOf(node);
    this.view.features.push({ kind, start, end, nested: this.#nested });
  }

  noteOpaque(node: Node, what: string, kind: OpaqueKind, bodyStart?: number): void {
    this.#opaque++;
    const feature: OpaqueFeature = { kind, ...this.rangeOf(node), nested: this.#nested, what, bodyStart };
    this.view.features.push(feature);
  }

  #noteParsed(node: Node, what: string, kind: OpaqueKind): void {
    this.noteOpaque(node, what, kind);
    Object.assign(this.view.features.at(-1) ?? {}, { isParsed: true });
  }

  #endsInSemicolon({ command: { end } }: Statement): boolean {
    return /^[ \t]*;/.test(this.source.slice(end, end + 40));
  }

  substitute(script: ParsedScript | undefined, node: Node): void {
    if (!script) refuseDeepNesting();
    const outer = [this.source, this.#nested, this.#within] as const;
    if (script.source !== undefined) [this.source, this.#within] = [script.source, this.rangeOf(node)];
    this.#nested = true;
    const ended = script.commands.find((statement) => this.#endsInSemicolon(statement));
    if (ended) this.#noteParsed(ended, 'a `;` inside a substitution', 'lookalike');
    this.#block(script);
    [this.source, this.#nested, this.#within] = outer;
  }

  inline(script: ParsedScript | undefined, node: Node): void {
    const { commands, inlined } = this.view;
    const before = commands.length;
    this.substitute(script, node);
    inlined.push(...commands.splice(before));
  }

  search(root: SyntaxNode, initial: Sight = 'searched'): void {
    for (const { node, sight } of substitutionsIn(root, initial)) {
      if (sight === 'searched') this.substitute(node.script, node);
      else this.note('unsearched', node);
      if (sight === 'unreadable') this.note('unreadable', node);
    }
  }

  #block(node: SyntaxNode | undefined): void {
    if (++this.#depth > LIMITS.nestingDepth) refuseDeepNesting();
    if (node) this.read(node);
    this.#depth--;
  }

  read(node: SyntaxNode): void {
    if (node.type === 'Command') this.#command(node);
    else if (node.type === 'Pipeline') this.#pipeline(node);
    else if (node.type === 'Statement') {
      if (node.background) this.note('background', node);
      this.read(node.command);
    } else if ('commands' in node) {
      const [error] = (node.type === 'Script' && node.errors) || [];
      if (error) this.noteOpaque({ pos: error.pos, end: node.end }, 'a syntax error', 'syntax-error');
      if (node.commands.length !== 1) this.note('list', node);
      const outer = [this.conditional, this.#afterOr] as const;
      for (const [index, child] of node.commands.entries()) {
        this.read(child);
        this.conditional ||= node.type === 'AndOr';
        this.#afterOr ||= node.type === 'AndOr' && node.operators[index] === '||';
        if (this.#afterOr && this.variables.hasMoved) this.variables.move();
      }
      [this.conditional, this.#afterOr] = outer;
    } else this.#compound(node);
  }

  #command(node: Command, time?: Node): void {
    const before = this.#opaque;
    this.#inlinedBefore = this.view.inlined.length;
    const command = readCommand(node, this, time);
    if (!command) return;
    const isOpaque = this.#opaque > before && /[$`]/.test(command.text);
    if (isOpaque) command.opaqueIn = 'itself';
    this.#add(command);
    const [program = '', target] = command.words;
    if (!/^(cd|pushd|popd)$/.test(program)) return;
    this.variables.move(program === 'cd' && this.#isSure ? target : undefined);
  }

  #compound(node: SyntaxNode): void {
    const [opaque, commands] = [this.#opaque, this.view.commands.length];
    const unchecked = UNCHECKED_BLOCKS[node.type];
    if (unchecked) this.noteOpaque(node, unchecked, 'unchecked-syntax');
    this.note(node.type === 'Subshell' ? 'subshell' : node.type === 'BraceGroup' ? 'group' : 'block', node);
    if (node.type === 'Subshell') {
      const ended = node.body.commands.find((one) => one.background ?? this.#endsInSemicolon(one));
      if (ended) this.#noteParsed(ended, 'a `;` or `&` inside parentheses', 'subshell-list');
    }
    if (node.type === 'TestCommand') this.#test(node);
    if (node.type === 'For') {
      for (const word of node.wordlist ?? [])
        readWord(word, this, word.text.startsWith('$(') ? 'assigned' : 'bare');
      this.assign(node.name, node.name.value, undefined);
    }
    this.search(node);
    if (node.type === 'Coproc') this.note('unsearched', node);
    else for (const block of blocksIn(node)) this.#block(block);
    if (this.#opaque === opaque || SPLIT_BLOCKS.has(node.type)) return;
    for (const command of this.view.commands.slice(commands)) command.opaqueIn = 'block';
  }

  #test(node: Node): void {
    const text = this.source.slice(node.pos, node.end);
    if (/[$`]/.test(text)) this.noteOpaque(node, 'a variable', 'variable');
    this.#add({
      ...this.rangeOf(node),
      text,
      words: text.replaceAll(/["']/g, '').split(/\s+/),
      shapes: [],
      assignments: [],
      offsets: Array.from(text.matchAll(/\S+/g), ({ index }) => index),
      redirects: [],
      hasGlob: false,
      hasVariable: false,
    });
  }

  #pipeline(pipeline: Pipeline): void {
    const { prefixes, commands } = pipeline;
    this.note('pipeline', pipeline);
    if (this.#nested && commands[1])
      this.#noteParsed(commands[1], 'a pipeline inside a substitution', 'substitution');
    if (this.#depth > 0 && commands[1]) this.note('pipeline-in-block', commands[1]);
    for (const [index, { pos }] of commands.entries()) {
      const between = { pos: commands[index - 1]?.end ?? pos, end: pos };
      if (this.source.slice(between.pos, pos).includes('\\\n')) this.note('continued-pipe', between);
    }
    const time = prefixes.find((prefix) => prefix.type === 'Time');
    const outer = this.#piped;
    this.#piped = commands.length > 1;
    for (const [index, node] of commands.entries()) {
      const keyword = index === 0 ? time : undefined;
      if (keyword && node.type !== 'Command') this.noteOpaque(node, 'a timed group', 'unchecked-syntax');
      if (node.type === 'Command') this.#command(node, keyword);
      else this.read(node);
    }
    this.#piped = outer;
  }

  lead(first: Node, redirects: Redirect[], hasProgram: boolean): void {
    if (this.#nested)
      return this.noteOpaque(first, 'a redirect with no program before it', 'unchecked-syntax');
    const isHarmless = hasProgram && (this.#piped || !redirects.some(writesFile));
    this.note(isHarmless ? 'harmless-leading-redirect' : 'leading-redirect', first);
    for (const redirect of redirects) this.view.redirects.push(redirect);
  }

  assign(node: Node, name: string, value: string | undefined): void {
    if (SENSITIVE_VARIABLE.test(name)) this.noteOpaque(node, `a change to \`${name}\``, 'variable');
    if (value !== undefined) this.note('assignment', node);
    this.view.assigned.push(name);
    this.declare(name, value);
  }

  declare(name: string, value: string | undefined): void {
    const afterCommand = this.view.commands.length > 0 || this.#inlinedBefore > 0;
    this.variables.set(name, value, { isSure: this.#isSure, afterCommand });
  }

  /** Whether the command being read is sure to run, and in the line's own shell. */
  get #isSure(): boolean {
    return this.#depth === 0 && !this.#afterOr && !this.#piped;
  }

  #add(command: ReadCommand): void {
    this.view.commands.push(
      Object.assign(command, {
        nested: this.#nested,
        piped: this.#piped,
        topLevel: this.#depth === 0,
      }),
    );
    for (const redirect of command.redirects) this.view.redirects.push(redirect);
  }
}
