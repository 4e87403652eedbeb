import { parse, type ParsedScript, type Word, type WordPart } from 'unbash';
import { code } from '../explanation.ts';
import { layersOf } from '../permissions/bash/layers.ts';
import { parseShell } from '../permissions/bash/parse.ts';
import { compileCommandPattern, matchesCommand, matchesPattern } from '../permissions/bash/pattern.ts';
import type { ShellCommand } from '../permissions/bash/script.ts';
import { DEFAULT_DIRECTORIES } from '../permissions/paths.ts';
import { behaviourOf } from '../versions/table.ts';
import type { Filtered } from './if-filter.ts';

/** The texts that a filter is compared with for one simple command. The first two are the command itself. */
function spellingsOf({ text, words, hasVariable }: ShellCommand, version: string): string[] {
  const from = (start: number) => words.slice(start).join(' ');
  if (!behaviourOf(version).ifFilterSeesThroughWrappers)
    return [from(0), from(0), from(Number(words[0] === 'xargs'))];
  const inner = layersOf(words, true).map((layer) => layer.words.slice(layer.start).join(' '));
  const handedOn = inner.flatMap((command) => /^xargs (.*)/s.exec(command)?.slice(1) ?? []);
  return [from(0), hasVariable ? from(0) : text, ...inner, ...handedOn];
}

/** The scripts that a word substitutes, or `undefined` if a variable is mixed into it. */
function substitutionsIn(parts: readonly WordPart[]): (ParsedScript | undefined)[] | undefined {
  const flat = parts.flatMap((part): readonly WordPart[] =>
    part.type === 'DoubleQuoted' ? part.parts : [part],
  );
  const isPlain = (part: WordPart) => ['Literal', 'SingleQuoted', 'CommandExpansion'].includes(part.type);
  return flat.every(isPlain) ? flat.flatMap((part) => ('script' in part ? [part.script] : [])) : undefined;
}

function programsInWord({ parts = [] }: Word): string[] | undefined {
  if (parts.length === 1 && parts[0]?.type === 'SimpleExpansion') return [];
  const nested = substitutionsIn(parts)?.map(programsIn);
  return nested?.every((programs) => programs !== undefined) ? nested.flat() : undefined;
}

/** The programs of a lone command whose arguments are plain, bare variables, or substitutions of such commands. */
function programsIn(script: ParsedScript | undefined): string[] | undefined {
  const [statement, ...others] = script?.commands ?? [];
  const node = statement?.command;
  if (node?.type !== 'Command' || others.length > 0 || script?.errors?.length) return undefined;
  if (!node.name || node.name.parts || node.redirects.length > 0) return undefined;
  if (node.name.value === 'timeout' || node.prefix.some((item) => 'text' in item && /[$`]/.test(item.text)))
    return undefined;
  const nested = node.args.map((word) => (word.type === 'Word' ? programsInWord(word) : undefined));
  return nested.every((programs) => programs !== undefined) ? [node.name.value, ...nested.flat()] : undefined;
}

function filterPrograms(pattern: string, programs: string[]): Filtered {
  const claim = 'if-filter-substitution-names-only';
  const known = `only the program names (${programs
    .slice(0, 5)
    .map((name) => code(name))
    .join(', ')}) are known before it runs`;
  if (!/^[^\s*]+[ :]?\*$/.test(pattern)) {
    return { passes: true, reason: `${known}, which cannot rule out ${code(pattern)}`, claim };
  }
  const passes = programs.some((name) => matchesCommand(pattern, name));
  return { passes, reason: `${known}, and ${passes ? 'one' : 'none'} matches ${code(pattern)}`, claim };
}

/** Where Claude Code cannot tell what a command line runs, it runs the hook. */
export function filterCommand(pattern: string, line: string, version: string): Filtered {
  const { commands, obstacle } = parseShell(line, {
    home: DEFAULT_DIRECTORIES.home,
    followsAssignments: true,
  });
  if (obstacle) {
    const programs = programsIn(parse(line));
    if (programs && /[$`]/.test(line)) return filterPrograms(pattern, programs);
    return {
      passes: true,
      reason: `the command has ${obstacle.what}, so no \`if\` pattern can be ruled out`,
      claim: 'if-filter-fails-open',
    };
  }
  const compiled = compileCommandPattern(pattern);
  for (const command of commands) {
    const spellings = spellingsOf(command, version);
    const index = spellings.findIndex((text) => matchesPattern(compiled, text));
    if (index < 0) continue;
    const claim = index > 1 ? 'if-filter-sees-through-wrappers' : 'if-filter-checks-each-command';
    return {
      passes: true,
      reason: `${code(spellings[index] ?? '')} matches the \`if\` pattern ${code(pattern)}`,
      claim,
    };
  }
  return {
    passes: false,
    reason: `no command in the line matches the \`if\` pattern ${code(pattern)}`,
    claim: 'if-filter-checks-each-command',
  };
}
