/** A transcript in which each command is one call. */
export const transcriptOf = (commands, cwd = '/home/kim/shop') =>
  commands
    .map((command, index) => {
      const content = [{ type: 'tool_use', id: `${cwd}${index}`, name: 'Bash', input: { command } }];
      return `${JSON.stringify({ type: 'assistant', cwd, message: { content } })}\n`;
    })
    .join('');
