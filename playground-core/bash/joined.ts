import type { Command, ParsedScript, SyntaxNode } from 'unbash';

/** Rules see a command up to the first redirect after its name. A here-string counts as part of the command. */
export function endBeforeRedirects({ name, suffix, end }: Command): number {
  const cut = suffix.findIndex((item) => item.type === 'Redirect' || item.type === 'HereDoc');
  return name && cut >= 0 ? (suffix[cut - 1] ?? name).end : end;
}

function piecesOf(line: string, node: SyntaxNode): string[] {
  switch (node.type) {
    case 'Statement': {
      const isEnded = /^[ \t]*;/.test(line.slice(node.end, node.end + 40));
      return [...piecesOf(line, node.command), node.background ? '&' : isEnded ? ';' : ''];
    }
    case 'AndOr':
    case 'Pipeline':
      return [
        line.slice(node.pos, node.commands[0]?.pos).trim(),
        ...node.commands.flatMap((step, index) => [...piecesOf(line, step), node.operators[index] ?? '']),
      ];
    case 'Command':
      return [line.slice(node.pos, endBeforeRedirects(node))];
    default:
      return [line.slice(node.pos, node.type === 'Redirected' ? node.command.end : node.end)];
  }
}

/**
 * The text that a rule meets when it is compared with a whole line: its steps and operators, one space apart, without
 * redirects, here-documents and comments. A step that is a block keeps everything inside it.
 */
export function joinedTextOf(line: string, { commands }: ParsedScript): string {
  return commands
    .flatMap((statement) => piecesOf(line, statement))
    .filter(Boolean)
    .join(' ');
}
