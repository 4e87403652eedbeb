// One line of a transcript, as far as a history needs it.
import { isObject, valueAt, wordSet, type Call, type JsonObject } from '../../base/index.ts';
import { currentName, TOOLS } from '../../catalog/tools.ts';

const KNOWN_TYPES = wordSet(`user assistant system progress attachment summary queue-operation last-prompt
  file-history-snapshot pr-link mode permission-mode ai-title custom-title agent-name worktree-state bridge-session`);

/** What a call writes or says, which no verdict rests on. */
const PROSE = wordSet('description prompt content message plan subject activeForm summary');
const LONGEST_PARAMETER = 2000;

export const isKnown = (entry: unknown): entry is JsonObject =>
  isObject(entry) && KNOWN_TYPES.has(entry.type as string);

/** Most of a transcript is what tools printed. A long line that has no call, and starts and ends as a message's does, is not parsed. */
export const isBulk = (line: string) =>
  line.length > 2000 &&
  line.startsWith('{"parentUuid"') &&
  /"(gitBranch|slug|version|sessionId|uuid|timestamp)":"[^"]*"\}$/.test(line.slice(-200)) &&
  !line.includes('"tool_use"');

/** The command, path or address, and the short values that a parameter rule could name. */
function keptInput(tool: string, input: JsonObject): JsonObject {
  const { field, pathRules } = TOOLS.get(tool) ?? {};
  if (field && pathRules) return { [field]: input[field] };
  const isKept = ([key, value]: [string, unknown]) =>
    key === field ||
    (!PROSE.has(key) && typeof value !== 'object' && String(value).length <= LONGEST_PARAMETER);
  return Object.fromEntries(Object.entries(input).filter(isKept));
}

/** Older releases also put a subagent's messages into `progress` lines of the session that started it. */
export function callsIn(entry: JsonObject): (Call & { id: unknown })[] {
  const said = entry.type === 'progress' ? valueAt(entry, ['data', 'message']) : entry;
  const blocks = isObject(said) && said.type === 'assistant' && valueAt(said, ['message', 'content']);
  return (Array.isArray(blocks) ? blocks : []).flatMap((block: unknown) => {
    if (!isObject(block) || block.type !== 'tool_use' || typeof block.name !== 'string' || !block.name)
      return [];
    const tool = block.name === 'MultiEdit' ? 'Edit' : currentName(block.name);
    return { id: block.id, tool, input: keptInput(tool, isObject(block.input) ? block.input : {}) };
  });
}
