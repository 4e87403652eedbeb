import { parse } from 'unbash';
import type { Command, ParsedScript, Pipeline, SyntaxNode } from 'unbash';
import { LIMITS } from '../../limits.ts';
import { DEFAULT_DIRECTORIES } from '../paths.ts';
import { refuseDeepNesting, refuseOversizedCommand } from './command-limits.ts';
import { findOddity } from './raw-text.ts';
import {
  LEADING_REDIRECT,
  OBSTACLE_CLAIMS,
  type Range,
  type ShellRedirect,
  type ShellScript,
} from './script.ts';
import { readCommand, type CommandContext, type ReadCommand } from './simple-command.ts';
import { substitutionsIn, type Sight } from './substitutions.ts';
import { SENSITIVE_VARIABLE, Variables, type Knowledge } from './variables.ts';
import { wholeLineOf } from './whole-line.ts';
import { readWord, type Node } from './words.ts';

const LONGEST_ANALYSED = 10_000;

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

class ScriptReader implements CommandContext {
  readonly script: ShellScript = { wholeLine: '', commands: [], inlined: [], redirects: [] };
  readonly variables: Variables;
  source: string;
  #depth = 0;
  #obstacles = 0;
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

  obstruct(node: Node, what: string, claim: string, bodyStart?: number): void {
    this.#obstacles++;
    this.script.obstacle ??= { ...this.rangeOf(node), what, claim, bodyStart };
  }

  substitute(script: ParsedScript | undefined, node: Node): void {
    if (!script) refuseDeepNesting();
    const outer = [this.source, this.#nested, this.#within] as const;
    if (script.source !== undefined) [this.source, this.#within] = [script.source, this.rangeOf(node)];
    this.#nested = true;
    const ended = script.commands.find(({ command: { end } }) =>
      /^[ \t]*;/.test(this.source.slice(end, end + 40)),
    );
    if (ended) this.obstruct(ended, 'a `;` inside a substitution', OBSTACLE_CLAIMS.lookalikes);
    this.#block(script);
    [this.source, this.#nested, this.#within] = outer;
  }

  inline(script: ParsedScript | undefined, node: Node): void {
    const { commands, inlined } = this.script;
    const before = commands.length;
    this.substitute(script, node);
    inlined.push(...commands.splice(before));
  }

  search(root: SyntaxNode, initial: Sight = 'searched'): void {
    for (const { node, sight } of substitutionsIn(root, initial)) {
      if (sight === 'searched') this.substitute(node.script, node);
      else this.script.unsearched ??= this.rangeOf(node);
      if (sight === 'unreadable') this.script.unreadable ??= this.rangeOf(node);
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
      if (node.background) this.script.background ??= this.rangeOf(node);
      this.read(node.command);
    } else if ('commands' in node) {
      const [error] = (node.type === 'Script' && node.errors) || [];
      if (error) this.obstruct({ pos: error.pos, end: node.end }, 'a syntax error', OBSTACLE_CLAIMS.syntax);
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
    const before = this.#obstacles;
    this.#inlinedBefore = this.script.inlined.length;
    const command = readCommand(node, this, time);
    if (!command) return;
    const isObscured = this.#obstacles > before && /[$`]/.test(command.text);
    this.#add({ ...command, obscuredBy: isObscured ? 'itself' : undefined });
    const [program = '', target] = command.words;
    if (!/^(cd|pushd|popd)$/.test(program)) return;
    this.variables.move(program === 'cd' && this.#isSure ? target : undefined);
  }

  #compound(node: SyntaxNode): void {
    const [obstacles, commands] = [this.#obstacles, this.script.commands.length];
    const unchecked = UNCHECKED_BLOCKS[node.type];
    if (unchecked) this.obstruct(node, unchecked, OBSTACLE_CLAIMS.syntax);
    if (node.type === 'Subshell') this.script.subshell ??= this.rangeOf(node);
    if (node.type === 'TestCommand') this.#test(node);
    if (node.type === 'For') {
      for (const word of node.wordlist ?? [])
        readWord(word, this, word.text.startsWith('$(') ? 'assigned' : 'bare');
      this.assign(node.name, node.name.value, undefined);
    }
    this.search(node);
    if (node.type === 'Coproc') this.script.unsearched ??= this.rangeOf(node);
    else for (const block of blocksIn(node)) this.#block(block);
    if (this.#obstacles === obstacles || SPLIT_BLOCKS.has(node.type)) return;
    for (const command of this.script.commands.slice(commands)) command.obscuredBy = 'block';
  }

  #test(node: Node): void {
    const text = this.source.slice(node.pos, node.end);
    if (/[$`]/.test(text)) this.obstruct(node, 'a variable', OBSTACLE_CLAIMS.variables);
    this.#add({
      ...this.rangeOf(node),
      text,
      words: text.replaceAll(/["']/g, '').split(/\s+/),
      assignments: [],
      offsets: [0],
      redirects: [],
      hasGlob: false,
      hasVariable: false,
    });
  }

  #pipeline({ prefixes, commands }: Pipeline): void {
    if (this.#nested && commands[1])
      this.obstruct(commands[1], 'a pipeline inside a substitution', OBSTACLE_CLAIMS.substitutions);
    if (this.#depth > 0 && commands[1]) this.script.pipelineInBlock ??= this.rangeOf(commands[1]);
    const time = prefixes.find((prefix) => prefix.type === 'Time');
    const outer = this.#piped;
    this.#piped = commands.length > 1;
    for (const [index, node] of commands.entries()) {
      const keyword = index === 0 ? time : undefined;
      if (keyword && node.type !== 'Command') this.obstruct(node, 'a timed group', OBSTACLE_CLAIMS.syntax);
      if (node.type === 'Command') this.#command(node, keyword);
      else this.read(node);
    }
    this.#piped = outer;
  }

  lead(first: Node, redirects: ShellRedirect[], hasProgram: boolean): void {
    if (this.#nested) return this.obstruct(first, LEADING_REDIRECT, OBSTACLE_CLAIMS.syntax);
    const writes = redirects.some(({ direction, target }) => direction === 'write' && target !== '/dev/null');
    if (this.script.leadingRedirect?.isHarmless !== false)
      this.script.leadingRedirect = {
        ...this.rangeOf(first),
        isHarmless: hasProgram && (this.#piped || !writes),
      };
    for (const redirect of redirects) this.script.redirects.push(redirect);
  }

  assign(node: Node, name: string, value: string | undefined): void {
    if (SENSITIVE_VARIABLE.test(name))
      this.obstruct(node, `a change to \`${name}\``, OBSTACLE_CLAIMS.variables);
    if (value !== undefined) this.script.assigns = true;
    this.declare(name, value);
  }

  declare(name: string, value: string | undefined): void {
    const afterCommand = this.script.commands.length > 0 || this.#inlinedBefore > 0;
    this.variables.set(name, value, { isSure: this.#isSure, afterCommand });
  }

  /** Whether the command being read is sure to run, and in the line's own shell. */
  get #isSure(): boolean {
    return this.#depth === 0 && !this.#afterOr && !this.#piped;
  }

  #add(command: ReadCommand): void {
    this.script.commands.push({
      ...command,
      nested: this.#nested,
      piped: this.#piped,
      topLevel: this.#depth === 0,
    });
    for (const redirect of command.redirects) this.script.redirects.push(redirect);
  }
}

/** Splits a command line into its simple commands, and notes what Claude Code could not follow. */
export function parseShell(
  line: string,
  knowledge: Knowledge = { home: DEFAULT_DIRECTORIES.home, followsAssignments: false },
): ShellScript {
  refuseOversizedCommand(line);
  const reader = new ScriptReader(line, knowledge);
  if (line.length > LONGEST_ANALYSED) {
    reader.obstruct(
      { pos: 0, end: line.length },
      'a command of over 10,000 characters',
      'bash-long-commands-prompt',
    );
  }
  const tree = parse(line);
  reader.read(tree);
  const oddity = reader.script.obstacle ? undefined : findOddity(line);
  if (oddity) reader.obstruct(oddity, oddity.what, 'bash-raw-text-prompts');
  const { obstacle, subshell, commands } = reader.script;
  // One thing that cannot be followed, and no assignment in the line is.
  if ((obstacle ?? subshell) && knowledge.followsAssignments && line.includes('$')) {
    const plain = parseShell(line, { home: knowledge.home, followsAssignments: false });
    return { ...plain, obstacle: obstacle ?? plain.obstacle };
  }
  if (!obstacle) for (const command of commands) command.fixedWords = undefined;
  reader.script.wholeLine = wholeLineOf(line, tree);
  reader.script.isPipeline = tree.commands.length === 1 && tree.commands[0]?.command.type === 'Pipeline';
  reader.script.commands.sort((a, b) => a.start - b.start);
  return reader.script;
}
