import type { Command, ParsedScript, SyntaxNode } from 'unbash';

function stepsOf(node: SyntaxNode): SyntaxNode[] {
  if (node.type === 'Statement') return stepsOf(node.command);
  return 'commands' in node ? node.commands.flatMap(stepsOf) : [node];
}

/** Rules see a command up to the first redirect after its name. A here-string counts as part of the command. */
export function endBeforeRedirects({ name, suffix, end }: Command): number {
  const cut = suffix.findIndex((item) => item.type === 'Redirect' || item.type === 'HereDoc');
  return name && cut >= 0 ? (suffix[cut - 1] ?? name).end : end;
}

function visibleEnd(step: SyntaxNode): number {
  if (step.type === 'Command') return endBeforeRedirects(step);
  return step.type === 'Redirected' ? step.command.end : step.end;
}

/** What stands between two steps, or after the last. Over a line break only the operator is kept. */
function jointOf(gap: string, isLast: boolean): string {
  const [, blank = '', operator = ''] = /^([ \t]*)(?:\\\n[ \t]*)*([&|;]*)/.exec(gap) ?? [];
  if (isLast) return operator && blank + operator;
  if (!gap.includes('\n')) return gap;
  return /^(&&|\|)/.test(operator) ? ` ${operator} ` : `${blank}${operator}\n`;
}

/**
 * The text that a rule meets when it is compared with a whole line: the steps and what joins them, without their
 * redirects, here-documents and comments. A step that is a block keeps everything inside it.
 */
export function wholeLineOf(line: string, tree: ParsedScript): string {
  const steps = stepsOf(tree);
  return steps
    .map((step, index) => {
      const start = index === 0 ? tree.commands[0]?.pos : step.pos;
      const next = steps[index + 1];
      return line.slice(start, visibleEnd(step)) + jointOf(line.slice(step.end, next?.pos), !next);
    })
    .join('');
}
