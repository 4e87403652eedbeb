import type { Command, ParsedScript, SyntaxNode } from 'unbash';

/** As much of a word as is plain: ordinary characters, and quotes with nothing to expand in them. */
const PLAIN_WORD = /^(?![~#=])(?:[\w@%+=:,./^*?~#-]|\\\S|'[^']*'|"(?:[^"\\$`]|\\.|\$(?="))*")+/s;
const PLAIN_OPERATOR = /^([12]?>>?|<)[ \t]*$/;

/** The steps of a line's lists and pipelines. */
function stepsOf(node: SyntaxNode): SyntaxNode[] {
  if (node.type === 'Statement') return stepsOf(node.command);
  return node.type === 'Script' || node.type === 'AndOr' || node.type === 'Pipeline'
    ? node.commands.flatMap(stepsOf)
    : [node];
}

function notPlainIn(line: string, item: Command['prefix' | 'suffix'][number]): number | undefined {
  if (item.type === 'Word' || item.type === 'Assignment') {
    const { length } = PLAIN_WORD.exec(item.text)?.[0] ?? '';
    return length < item.text.length ? item.pos + length : undefined;
  }
  if (/^[12]?>&[12]$/.test(line.slice(item.pos, item.end))) return undefined;
  const target = item.type === 'Redirect' && item.target;
  return target && PLAIN_OPERATOR.test(line.slice(item.pos, target.pos))
    ? notPlainIn(line, target)
    : item.pos;
}

/**
 * A plain line is words, quotes and ordinary redirects, joined on one line by `&&`, `||`, `;` or `|`.
 * Returns the offset of the first thing that is not, if there is one.
 */
export function notPlainAt(line: string, tree: ParsedScript): number | undefined {
  const [only] = tree.commands;
  // Most lines are one command of ordinary words.
  if (only?.command.type === 'Command' && /^(?!export\b)\w[\w ./:-]*$/.test(line)) return undefined;
  let end = 0;
  let between = /^[ \t]*/;
  for (const step of stepsOf(tree)) {
    const items =
      step.type === 'Command' ? [...step.prefix, ...(step.name ? [step.name] : []), ...step.suffix] : [];
    for (const [index, item] of items.entries()) {
      const gapEnd = end + (between.exec(line.slice(end, item.pos))?.[0].length ?? 0);
      if (gapEnd < item.pos) return gapEnd;
      const sets = index === 0 && 'text' in item && /^(\w+\+?=|export$)/.test(item.text);
      const offset = sets ? item.pos : notPlainIn(line, item);
      if (offset !== undefined) return offset;
      end = item.end;
      between = /^[ \t]*/;
    }
    if (items.length === 0) return step.pos;
    between = /^[ \t]*(&&|\|\||[;|](?!&))[ \t]*/;
  }
  return /^[ \t]*$/.test(line.slice(end)) ? undefined : end;
}
