import { behaviourOf } from '../versions/index.ts';
import { brokenHooksIn } from './hooks.ts';
import { namesOf, scalarText, valueOf, type Source } from './source.ts';

export const MEMORY_SCOPES = ['user', 'project', 'local'];

/** Why Claude Code leaves a subagent file out. */
export type Skip = 'no-name' | 'bad-name' | 'no-description' | 'broken-guard';

export interface Agent extends Source {
  name: string;
  skip?: Skip;
  /** The entries as written. Undefined inherits every tool. */
  tools?: string[];
  disallowedTools: string[];
  hasMemory: boolean;
  planMode: boolean;
  background: boolean;
}

export function readAgent(source: Source): Agent {
  const tools = source.frontmatter.fields.has('tools') ? namesOf(valueOf(source, 'tools')) : undefined;
  return {
    ...source,
    name: nameOf(source),
    skip: source.plugin ? undefined : skipOf(source),
    tools: tools?.includes('*') ? undefined : tools,
    disallowedTools: namesOf(valueOf(source, 'disallowedTools')),
    hasMemory: MEMORY_SCOPES.some((scope) => scope === valueOf(source, 'memory')),
    planMode: !source.plugin && valueOf(source, 'permissionMode') === 'plan',
    background: scalarText(valueOf(source, 'background')) === 'true',
  };
}

export function fileStem({ parts }: Source): string {
  return parts.at(-1)?.slice(0, -'.md'.length) ?? '';
}

function nameOf(source: Source): string {
  const name = scalarText(valueOf(source, 'name')) || fileStem(source);
  return source.plugin ? [source.plugin, ...source.parts.slice(0, -1), name].join(':') : name;
}

function skipOf(source: Source): Skip | undefined {
  const [name, description] = [valueOf(source, 'name'), valueOf(source, 'description')];
  if (typeof name !== 'string' || name === '') return 'no-name';
  if (name.startsWith('-') || name.includes(':')) return 'bad-name';
  if (typeof description !== 'string' || description === '') return 'no-description';
  if (behaviourOf(source.version).brokenGuardSkipsSubagent && brokenHooksIn(source)?.losesGuard)
    return 'broken-guard';
  return undefined;
}
