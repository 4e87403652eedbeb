import { baseName } from '../../base/index.ts';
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

/** Past this many, further wrappers are left on, so that the work stays linear in the command's length. */
const MOST_WRAPPERS = 16;

function pastAssignments(words: readonly string[], from: number): number {
  let start = from;
  while (start + 1 < words.length && isAssignment(words[start] ?? '')) start++;
  return start;
}

/** Claude Code peels wrappers off until it meets one in a form that is not open. */
function openLayers(tokens: readonly string[], respells: boolean): Layer[] {
  let layer: Layer = { words: tokens, start: pastAssignments(tokens, 0), wrappers: [], isOpen: true };
  const layers = [layer];
  while (layers.length <= MOST_WRAPPERS) {
    const { words, start, wrappers } = layer;
    const program = words[start] ?? '';
    const name = respells ? baseName(program) : program;
    const wrapping = wrappingAt(words, start, { name, clusters: respells });
    const isHidden = !respells && (name === 'xargs' || (name === 'time' && words[start + 1] === '-p'));
    if (!wrapping?.isOpen || isHidden) break;
    const [inner, from] = wrapping.quoted
      ? [wrapping.quoted.trim().split(/\s+/), 0]
      : [words, wrapping.start];
    const next = wrapping.takesAssignments ? pastAssignments(inner, from) : from;
    layer = { words: inner, start: next, wrappers: [...wrappers, name], isOpen: true };
    layers.push(layer);
  }
  // Older versions compare rules with the outermost and the innermost command only.
  return respells ? layers : layers.filter((_, index) => index === 0 || index === layers.length - 1);
}

/** From there on only assignments and basic wrappers come off, each run of them at once. */
function basicLayers({ words, start: from, wrappers: outer }: Layer, respells: boolean): Layer[] {
  const layers: Layer[] = [];
  const wrappers = [...outer];
  const basicAt = (at: number) => {
    const name = respells && at === from ? baseName(words[at] ?? '') : (words[at] ?? '');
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

/** `respells`: whether the version looks at every layer, and knows a wrapper by its path too. */
export function layersOf(tokens: readonly string[], respells: boolean): Layer[] {
  const open = openLayers(tokens, respells);
  const isNew = ({ words, start }: Layer) =>
    !open.some((seen) => seen.words === words && seen.start === start);
  return [...open, ...open.flatMap((layer) => basicLayers(layer, respells)).filter(isNew)];
}
