// Which claims name a settings key, a tool, a variable or a flag.
import { SETTINGS_KEYS } from '#core/catalog';
import type { Claim } from '../claims/catalog.ts';
import { splitCode } from '../components/code-spans.ts';

export type Naming = Pick<Claim, 'id' | 'statement' | 'topic'>;

const spansOf = (statement: string) =>
  splitCode(statement).flatMap(({ text, isCode }) => (isCode ? text : []));

/** The keys that a word can stand for: by their whole path, or else by an end of it that is no common word. */
function keysCalled(word: string): string[] {
  const names = SETTINGS_KEYS.map(({ name }) => name);
  if (names.includes(word)) return [word];
  // An event's name is about the event, and has its own page.
  if (!/^[a-z]\w*[A-Z._]/.test(word)) return [];
  const ending = names.filter((name) => name.endsWith(`.${word}`));
  return ending.length === 1 ? ending : [];
}

/** By key, the claims that name it in code, alone or with a value. */
export function claimsByKey(claims: Naming[]): Map<string, string[]> {
  const found = new Map<string, string[]>();
  for (const { id, statement, topic } of claims) {
    // `model`, `hooks` and `agent` are also fields of skills and of tool calls.
    const isOnSettings = /\bsettings\b/i.test(`${topic} ${statement}`) && !/frontmatter/.test(statement);
    const words = spansOf(statement).flatMap((span) => /^"?([$\w.]+)"?(?::.*)?$/.exec(span)?.[1] ?? []);
    const named = words.filter((word) => isOnSettings || /[A-Z._]/.test(word)).flatMap(keysCalled);
    for (const key of new Set(named)) found.set(key, [...(found.get(key) ?? []), id]);
  }
  return found;
}

/** The claims that name a tool, a rule for it or a former name. `mcp__` stands for every MCP tool. */
export function claimsOnTool(claims: Naming[], tool: string, formerly: string[] = []): string[] {
  const names = [tool, ...formerly];
  const isNamed = (span: string) =>
    tool === 'mcp__' ? span.startsWith(tool) : names.includes(span.replace(/\(.*\)$/s, ''));
  return claims
    .filter(
      ({ statement }) => new RegExp(`\\b${tool} tool\\b`).test(statement) || spansOf(statement).some(isNamed),
    )
    .map(({ id }) => id);
}

/** The claims that name a variable or a flag in code. */
export function claimsNaming(claims: Naming[], names: string[]): string[] {
  const isNamed = (span: string) => span.split(/[^\w-]+/).some((word) => names.includes(word));
  return claims.filter(({ statement }) => spansOf(statement).some(isNamed)).map(({ id }) => id);
}
