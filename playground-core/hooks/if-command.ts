import { code, type Caveat, type ClaimId } from '../base/index.ts';
import {
  opaqueFeatureOf,
  readBash,
  type BashCommand,
  type FeatureKind,
  type View,
  type WordShape,
} from '../bash/index.ts';
import { layersOf } from '../catalog/index.ts';
import { compileCommandPattern, matchesCommand, matchesPattern } from '../settings/index.ts';
import { behaviourOf } from '../versions/index.ts';

export interface Filtered {
  passes: boolean;
  /** Completes "The hook runs because…", or "does not run because…". */
  reason: string;
  claim: ClaimId;
  caveats?: Caveat[];
}

/** The texts that a filter is compared with for one simple command. The first two are the command itself. */
function spellingsOf({ text, words, hasVariable }: BashCommand, version: string): string[] {
  const from = (start: number) => words.slice(start).join(' ');
  if (!behaviourOf(version).ifFilterSeesThroughWrappers)
    return [from(0), from(0), from(Number(words[0] === 'xargs'))];
  const inner = layersOf(words, behaviourOf(version)).map((layer) =>
    layer.words.slice(layer.start).join(' '),
  );
  const handedOn = inner.flatMap((command) => /^xargs (.*)/s.exec(command)?.slice(1) ?? []);
  return [from(0), hasVariable ? from(0) : text, ...inner, ...handedOn];
}

const BEYOND_LONE_COMMAND: FeatureKind[] = [
  'syntax-error',
  'list',
  'pipeline',
  'subshell',
  'group',
  'block',
  'assignment',
  'redirect',
];
const NAMELESS_ARGUMENTS: WordShape[] = ['literal', 'variable', 'substitution', 'with-substitution'];

/** The programs of a lone command whose arguments are literal, bare variables, or substitutions of such commands. */
function programsIn({ commands, features }: View): string[] | undefined {
  const isNamed = ({ text, words, shapes, assignments, offsets }: BashCommand) =>
    shapes[0] === 'literal' &&
    words[0] !== 'timeout' &&
    !/[$`'"]/.test(text.slice(offsets[assignments.length], offsets[assignments.length + 1])) &&
    !/[$`]/.test(assignments.join()) &&
    shapes.every((shape) => NAMELESS_ARGUMENTS.includes(shape));
  const isLone = !features.some(({ kind }) => BEYOND_LONE_COMMAND.includes(kind));
  return isLone && commands.every(isNamed) ? commands.map(({ words }) => words[0] ?? '') : undefined;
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
  const view = readBash(line).resolved();
  const opaque = opaqueFeatureOf(view);
  if (opaque) {
    const programs = programsIn(view);
    if (programs && /[$`]/.test(line)) return filterPrograms(pattern, programs);
    return {
      passes: true,
      reason: `the command has ${opaque.what}, so no \`if\` pattern can be ruled out`,
      claim: 'if-filter-fails-open',
    };
  }
  const compiled = compileCommandPattern(pattern);
  for (const command of view.commands) {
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
