// A JSON Schema (draft 7) of a settings file on the newest release, for editors.
import * as z from 'zod';
import { behaviourOf, HOOK_EVENTS, GUARD_EVENTS, SETTINGS_KEYS, type SettingsKey } from '#core/catalog';
import { NEWEST_VERSION } from '#core/versions';
import type { EntryData } from '../components/lists/entry.ts';

type Schema = Record<string, unknown>;

const ref = (name: string) => ({ $ref: `#/definitions/${name}` });
const each = <Value>(names: readonly string[], value: Value) =>
  Object.fromEntries(names.map((name) => [name, value]));

/** Valid, since a later release may know it. Editors built on VS Code's JSON service show the message as a warning. */
const UNKNOWN_KEY = {
  deprecationMessage: `Touchstone lists no such key here for Claude Code ${NEWEST_VERSION}. Check its spelling and its place.`,
};

function fromZod(type: z.ZodType, warnsOfUnknownKeys = false): Schema {
  const schema = z.toJSONSchema(type, {
    io: 'input',
    target: 'draft-7',
    override({ jsonSchema }) {
      // The `uri` format refuses addresses that Claude Code takes, such as one with `${PORT}` in its path.
      if (jsonSchema.format === 'uri') {
        delete jsonSchema.format;
        jsonSchema.pattern = '^[A-Za-z][A-Za-z0-9+.-]*:';
      }
      if (warnsOfUnknownKeys && jsonSchema.properties) jsonSchema.additionalProperties = ref('unknownKey');
    },
  });
  return Object.fromEntries(Object.entries(schema).filter(([key]) => key !== '$schema'));
}

const keysIn = (parent: string) =>
  SETTINGS_KEYS.filter(({ name }) => name.slice(0, name.lastIndexOf('.') + 1) === parent);

const SEARCH_DEPTH = 4;

/** A permission hook outside its place voids the file, and so does a matcher group under no event. */
function strayHookDefinitions(): Record<string, Schema> {
  const empty = { anyOf: [{ type: 'null' }, { type: 'array', maxItems: 0 }] };
  const group = {
    type: 'object',
    required: ['hooks'],
    properties: { hooks: { type: 'array', minItems: 1 } },
  };
  const definitions: Record<string, Schema> = {};
  for (let depth = 1; depth <= SEARCH_DEPTH; depth++) {
    const below = (name: string) => (depth < SEARCH_DEPTH ? ref(`${name}${depth + 1}`) : true);
    const guards = each(GUARD_EVENTS, empty);
    definitions[`noGuard${depth}`] = {
      items: below('noGuard'),
      properties: guards,
      additionalProperties: below('noGuard'),
    };
    definitions[`noHook${depth}`] = {
      not: group,
      items: below('noHook'),
      properties: { ...each(HOOK_EVENTS, below('noGuard')), ...guards },
      additionalProperties: below('noHook'),
    };
  }
  const maps = keysIn('').filter(({ schema }) => schema instanceof z.ZodRecord);
  const hooks = {
    not: group,
    properties: each(HOOK_EVENTS, true),
    additionalProperties: { if: { type: 'array' }, then: ref('noGuard2'), else: ref('noHook2') },
  };
  definitions.noStrayHooks = {
    properties: {
      ...each(
        maps.map(({ name }) => name),
        true,
      ),
      ...each(HOOK_EVENTS, ref('noGuard1')),
      ...each(GUARD_EVENTS, empty),
      hooks,
    },
    additionalProperties: ref('noHook1'),
  };
  return definitions;
}

/** The short forms that the newest release takes for a key. */
function shortFormsOf(name: string): Schema[] {
  const { settingsAcceptingNull, settingsAcceptingBoolean, settingsAcceptingString } =
    behaviourOf(NEWEST_VERSION);
  return Object.entries({
    null: settingsAcceptingNull,
    boolean: settingsAcceptingBoolean,
    string: settingsAcceptingString,
  })
    .filter(([, keys]) => keys.includes(name))
    .map(([type]) => ({ type }));
}

/** `page` is the address of the index, and `entries` are what it shows. */
export function settingsJsonSchema(entries: EntryData[], page: string): Schema {
  function helpFor({ name, description }: SettingsKey): Schema {
    const facts = entries.find(({ id }) => id === name)?.facts ?? [];
    const lines = facts
      .filter(({ label }) => label !== 'Type')
      .map(({ label, text }) => `- ${label}: ${text}`);
    return {
      description: `${description.replaceAll('`', '')} ${page}#${name}`,
      markdownDescription: `${description}\n\n${lines.join('\n')}\n\n[Evidence and claims](${page}#${name})`,
    };
  }

  function objectOf(parent: string): Schema {
    const keys = keysIn(parent);
    const shortName = ({ name }: SettingsKey) => name.slice(parent.length);
    const required = keys.filter(({ isRequired }) => isRequired).map(shortName);
    return {
      type: 'object',
      properties: Object.fromEntries(keys.map((key) => [shortName(key), schemaOf(key)])),
      ...(required.length > 0 && { required }),
      additionalProperties: ref('unknownKey'),
    };
  }

  function schemaOf(key: SettingsKey): Schema {
    const { name, schema } = key;
    if (name.startsWith('hooks.')) return { allOf: [ref('matcherGroups')], ...helpFor(key) };
    const own = schema instanceof z.ZodObject ? objectOf(`${name}.`) : fromZod(schema);
    const shortForms = shortFormsOf(name);
    return { ...(shortForms.length > 0 ? { anyOf: [own, ...shortForms] } : own), ...helpFor(key) };
  }

  const { description: _, ...matcherGroups } = fromZod((keysIn('hooks.')[0] as SettingsKey).schema, true);
  return {
    $schema: 'http://json-schema.org/draft-07/schema#',
    title: 'Claude Code settings',
    description: `As measured on Claude Code ${NEWEST_VERSION} by Touchstone, an independent project. ${page}`,
    allowComments: false,
    allowTrailingCommas: false,
    ...objectOf(''),
    allOf: [ref('noStrayHooks')],
    definitions: { unknownKey: UNKNOWN_KEY, matcherGroups, ...strayHookDefinitions() },
  };
}
