import { isObject } from '../base/index.ts';
import { scalarText, stringsOf, switchValue, valueOf, type Source } from './source.ts';

/** A SKILL.md file, or a file in `commands/`. */
export interface Skill extends Source {
  /** What it is invoked as. It comes from the path, never from the `name` field. */
  name: string;
  /** The second name that the `name` field gives it. */
  alias?: string;
  hasDescription: boolean;
  /** The description, or what stands in for it. */
  description: string;
  whenToUse: string;
  userInvocable: boolean;
  modelInvocable: boolean;
  /** Whether `paths` keeps it out until Claude touches a matching file. */
  gated: boolean;
}

const LONGEST_FIRST_LINE = 100;

export function readSkill(source: Source): Skill {
  const segments = nameSegments(source);
  const ignoresPathsAndName = source.folder === 'commands' && !source.plugin;
  const given = ignoresPathsAndName ? undefined : scalarText(valueOf(source, 'name'));
  const description = scalarText(valueOf(source, 'description'))?.trim();
  const userInvocable = valueOf(source, 'user-invocable');
  return {
    ...source,
    name: segments.join(':'),
    alias: given ? [...segments.slice(0, -1), given].join(':') : undefined,
    hasDescription: Boolean(description),
    description: description || firstLine(source),
    whenToUse: looseText(valueOf(source, 'when_to_use')),
    // Anything but a yes hides the skill, even an empty value.
    userInvocable: userInvocable === undefined || switchValue(userInvocable) === true,
    modelInvocable: switchValue(valueOf(source, 'disable-model-invocation')) !== true,
    gated: source.folder === 'skills' && !source.plugin && restrictsPaths(valueOf(source, 'paths')),
  };
}

function nameSegments({ plugin, parts }: Source): string[] {
  const own =
    parts.length > 1 && parts.at(-1) === 'SKILL.md'
      ? parts.slice(0, -1)
      : parts.join('/').slice(0, -'.md'.length).split('/');
  return plugin ? [plugin, ...own] : own;
}

function firstLine({ frontmatter, folder }: Source): string {
  const line = /\S[^\n]*/
    .exec(frontmatter.body)?.[0]
    .trim()
    .replace(/^#+\s+/, '');
  if (!line) return folder === 'skills' ? 'Skill' : 'Custom command';
  return line.length > LONGEST_FIRST_LINE ? `${line.slice(0, LONGEST_FIRST_LINE - 3)}...` : line;
}

/** A list or a map is turned into text the way JavaScript does it. */
function looseText(value: unknown): string {
  const itemText = (item: unknown) => (isObject(item) ? '[object Object]' : (scalarText(item) ?? ''));
  return [value].flat(2).map(itemText).join(',');
}

function restrictsPaths(value: unknown): boolean {
  return stringsOf(value)
    .flatMap((patterns) => patterns.split(','))
    .map((pattern) => pattern.trim().replace(/\/\*\*$/, ''))
    .some((pattern) => pattern !== '' && pattern !== '**');
}
