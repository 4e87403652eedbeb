import { baseName } from '../../base/index.ts';
import type { Behaviour } from '../../versions/index.ts';
import { isAssignment, wrappingAt } from './wrapping.ts';

/** A command that deny rules, ask rules and `if` filters find behind assignments and wrappers. */
export interface Layer {
  /** The words that hold it: the command's own, or those of a command quoted in an option. */
  words: readonly string[];
  start: number;
  /** The wrappers that lead to it. */
  wrappers: string[];
  /** Whether its program also counts without its directory. */
  isOpen: boolean;
}

/** The rows of the version table that say how far a release sees. */
type Sight = Pick<
  Behaviour,
  | 'denyRulesSeeProgramPaths'
  | 'denyRulesReadOptionClusters'
  | 'denyRulesSeePastXargsOptions'
  | 'denyRulesSeeEveryWrapper'
>;

/** Past this many, further wrappers are left on, so that the work stays linear in the command's length. */
const MOST_WRAPPERS = 16;

function pastAssignments(words: readonly string[], from: number): number {
  let start = from;
  while (start + 1 < words.length && isAssignment(words[start] ?? '')) start++;
  return start;
}

/** Claude Code peels wrappers off until it meets one in a form that is not open. */
function openLayers(tokens: readonly string[], sight: Sight): Layer[] {
  let layer: Layer = { words: tokens, start: pastAssignments(tokens, 0), wrappers: [], isOpen: true };
  const layers = [layer];
  while (layers.length <= MOST_WRAPPERS) {
    const { words, start, wrappers } = layer;
    const program = words[start] ?? '';
    const name = sight.denyRulesSeeProgramPaths ? baseName(program) : program;
    const wrapping = wrappingAt(words, start, { name, clusters: sight.denyRulesReadOptionClusters });
    const isHidden =
      name === 'xargs'
        ? !sight.denyRulesSeePastXargsOptions
        : name === 'time' && words[start + 1] === '-p' && !sight.denyRulesSeeProgramPaths;
    if (!wrapping?.isOpen || isHidden) break;
    const [inner, from] = wrapping.quoted
      ? [wrapping.quoted.trim().split(/\s+/), 0]
      : [words, wrapping.start];
    const next = wrapping.takesAssignments ? pastAssignments(inner, from) : from;
    layer = { words: inner, start: next, wrappers: [...wrappers, name], isOpen: true };
    layers.push(layer);
  }
  // Older versions compare rules with the outermost and the innermost command only.
  return layers.length < 3 || sight.denyRulesSeeEveryWrapper
    ? layers
    : layers.filter((_, index) => index === 0 || index === layers.length - 1);
}

/** From there on only assignments and basic wrappers come off, each run of them at once. */
function basicLayers({ words, start: from, wrappers: outer }: Layer, sight: Sight): Layer[] {
  const layers: Layer[] = [];
  const wrappers = [...outer];
  const basicAt = (at: number) => {
    const name =
      at === from && sight.denyRulesSeeProgramPaths ? baseName(words[at] ?? '') : (words[at] ?? '');
    const wrapping = wrappingAt(words, at, { name });
    return wrapping?.isBasic ? { name, start: wrapping.start } : undefined;
  };
  for (let start = from; layers.length < MOST_WRAPPERS;) {
    let next = pastAssignments(words, start);
    if (next === start) {
      for (let basic = basicAt(next); basic; basic = basicAt(next)) {
        wrappers.push(basic.name);
        next = basic.start;
      }
    }
    if (next === start) break;
    start = next;
    layers.push({ words, start, wrappers: [...wrappers], isOpen: false });
  }
  return layers;
}

export function layersOf(tokens: readonly string[], sight: Sight): Layer[] {
  const open = openLayers(tokens, sight);
  const isNew = ({ words, start }: Layer) =>
    !open.some((seen) => seen.words === words && seen.start === start);
  return [...open, ...open.flatMap((layer) => basicLayers(layer, sight)).filter(isNew)];
}
