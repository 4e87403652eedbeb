import { wordsOf } from '../base/index.ts';

export const SKILL_FIELDS =
  wordsOf(`name description when_to_use argument-hint arguments disable-model-invocation
  user-invocable allowed-tools disallowed-tools model effort context agent background hooks paths shell`);

export const AGENT_FIELDS =
  wordsOf(`name description tools disallowedTools model permissionMode maxTurns skills
  mcpServers hooks memory background effort isolation color initialPrompt`);

/** The field that a line of frontmatter sets, however it is indented, if it is one that Claude Code knows. */
export function fieldOnLine(line: string): string | undefined {
  const [, key = ''] = /^\s*([\w-]+):/.exec(line) ?? [];
  return SKILL_FIELDS.includes(key) || AGENT_FIELDS.includes(key) ? key : undefined;
}
