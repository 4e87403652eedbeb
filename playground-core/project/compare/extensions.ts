// MCP servers, and what skills and subagents grant.
import { canonical, code, isObject, listed, unlessRefused, type JsonObject } from '../../base/index.ts';
import { readFrontmatter } from '../../frontmatter/read.ts';
import { decide, loadPolicy, makeRule, sessionSchema, withRules } from '../../permissions/index.ts';
import { locate } from '../../skills/locate.ts';
import { namesOf, switchValue } from '../../skills/source.ts';
import type { Review } from '../review/context.ts';
import { objectIn } from '../review/json-file.ts';
import type { Difference } from './answer.ts';
import { samplesOf } from './samples.ts';
import { both, onlyIn, type Pair } from './sides.ts';

const spelt = (names: string[]) => listed(names.map((name) => code(name, 60)));

/** By file and name. A plugin's file needs no `mcpServers` around them. */
function serversOf({
  layout,
  checkout,
}: Review): Map<string, { where: string; name: string; entry: JsonObject }> {
  const holders = [
    ...layout.mcpFiles.map((where) => ({
      where,
      json: objectIn(checkout.text(where)),
      mayBeBare: layout.plugins.length > 0,
    })),
    ...layout.plugins.flatMap(({ root, manifest, declared }) =>
      declared.map((json) => ({ where: manifest ?? root, json, mayBeBare: false })),
    ),
  ];
  return new Map(
    holders.flatMap(({ where, json, mayBeBare }) => {
      const servers = json.mcpServers ?? (mayBeBare ? json : {});
      const named =
        typeof servers === 'string' || Array.isArray(servers)
          ? [servers].flat().map((file): [string, unknown] => [String(file), {}])
          : Object.entries(isObject(servers) ? servers : {});
      return named.flatMap(([name, entry]) =>
        isObject(entry) ? [[canonical([where, name]), { where, name, entry }] as const] : [],
      );
    }),
  );
}

export function serverChanges(reviews: Pair<Review>): Difference[] {
  const [before, after] = both(reviews, serversOf);
  const plain = ({ type = 'stdio', args = [], env = {}, ...rest }: JsonObject): JsonObject => ({
    type,
    args,
    env,
    ...rest,
  });
  return [...new Map([...before, ...after])].flatMap(([key, { where, name }]): Difference[] => {
    const [was, is] = [before.get(key)?.entry, after.get(key)?.entry].map((entry) => entry && plain(entry));
    const subject = `The MCP server ${code(name, 60)}`;
    if (!is) return [{ direction: 'stricter', summary: `${subject} is gone.`, where }];
    const changed = Object.keys({ ...was, ...is }).filter(
      (field) => canonical(was?.[field]) !== canonical(is[field]),
    );
    const summary = was
      ? `${subject} has another ${spelt(changed)}.`
      : `${subject} is new. It ${is.url ? 'is sent what Claude passes to its tools' : 'runs a program of its own'}.`;
    return changed.length > 0 ? [{ direction: 'looser', summary, where }] : [];
  });
}

type Fields = (key: string) => unknown;

/** The rules among `wanted` that allow something which `held` do not. */
function beyond(wanted: string[], held: string[], version: string): string[] {
  const empty = loadPolicy(sessionSchema.parse({ version }));
  const ruleOf = (text: string) => makeRule(text, 'allow', 'skill', empty.directories);
  const policy = withRules(empty, held.map(ruleOf));
  return onlyIn([wanted, held], String)[0].filter((text) => {
    const samples = samplesOf(ruleOf(text), empty, false);
    return samples.length === 0 || !samples.every((call) => unlessRefused(() => decide(policy, call))?.rule);
  });
}

type Found = [isLooser: boolean, says: string | false][];

function skillChanges([was, is]: Pair<Fields | undefined>, version: string): Found {
  const [before, after] = both([was, is], (fields) => namesOf(fields?.('allowed-tools')));
  const [more, fewer] = [beyond(after, before, version), beyond(before, after, version)];
  const [wasHeld, isHeld] = both(
    [was, is],
    (fields) => fields && switchValue(fields('disable-model-invocation')) === true,
  );
  return [
    [true, more.length > 0 && `now grants ${spelt(more)} while it is in use`],
    [false, fewer.length > 0 && `no longer grants ${spelt(fewer)}`],
    [true, wasHeld === true && isHeld === false && 'can now be started by Claude'],
    [false, wasHeld === false && isHeld === true && 'can no longer be started by Claude'],
  ];
}

const LOOSEST_MODE_FIRST: unknown[] = [
  'bypassPermissions',
  'auto',
  'acceptEdits',
  undefined,
  'default',
  'dontAsk',
  'plan',
];

/** A new subagent has no more tools than the session, so only its mode and its servers count. */
function agentChanges(pair: Pair<Fields | undefined>): Found {
  const [was, is] = pair;
  const modes = both(
    pair,
    (fields) => LOOSEST_MODE_FIRST.find((mode) => mode === fields?.('permissionMode')) as string | undefined,
  );
  const [before, after] = both(modes, (mode) => LOOSEST_MODE_FIRST.indexOf(mode));
  const tools = both(pair, (fields) => (fields?.('tools') === undefined ? ['*'] : namesOf(fields('tools'))));
  const [lost, gained] = both(onlyIn(tools, String), (names, side) =>
    tools[1 - side]?.includes('*') ? [] : names,
  );
  const [freed, barred] = onlyIn(
    both(pair, (fields) => namesOf(fields?.('disallowedTools'))),
    String,
  );
  const [more, fewer] =
    was && is
      ? [
          [...gained, ...freed],
          [...lost, ...barred],
        ]
      : [[], []];
  const servers = onlyIn(
    both(pair, (fields) => [fields?.('mcpServers') ?? []].flat()),
    canonical,
  );
  return [
    [
      after < before,
      is !== undefined &&
        after !== before &&
        `now runs in ${modes[1] ? `${code(modes[1])} mode` : 'the session’s mode'}`,
    ],
    [true, more.length > 0 && (more.includes('*') ? 'now has every tool' : `now has ${spelt(more)}`)],
    [
      false,
      fewer.length > 0 &&
        (fewer.includes('*') ? 'no longer has every tool' : `no longer has ${spelt(fewer)}`),
    ],
    [true, servers[1].length > 0 && 'has a new or changed MCP server'],
  ];
}

export function definitionChanges(reviews: Pair<Review>): Difference[] {
  const definitions = both(
    reviews,
    ({ layout }) =>
      new Map([
        ...layout.definitions.map((path) => [path, path] as const),
        ...layout.plugins.flatMap((plugin) =>
          [...plugin.definitions].map(([virtual, path]) => [path, virtual] as const),
        ),
      ]),
  );
  return [...new Map([...definitions[0], ...definitions[1]])].flatMap(([where, virtual]) => {
    const texts = both(reviews, ({ checkout }, side) =>
      definitions[side]?.has(where) ? checkout.text(where) : undefined,
    );
    if (texts[0] === texts[1] && reviews[0].version === reviews[1].version) return [];
    const pair = both(reviews, ({ version }, side): Fields | undefined => {
      const fields =
        texts[side] === undefined
          ? undefined
          : readFrontmatter(texts[side], version, [side ? 'after' : 'before', 'files', where]).fields;
      return fields && ((key) => fields.get(key)?.value);
    });
    const { folder, parts = [] } = locate(virtual) ?? {};
    const name = code(parts.join('/').replace(/(\/SKILL)?\.md$/, ''), 60);
    const found = folder === 'agents' ? agentChanges(pair) : skillChanges(pair, reviews[1].version);
    return found.flatMap(([isLooser, says]): Difference[] =>
      says
        ? [
            {
              direction: isLooser ? 'looser' : 'stricter',
              summary: `The ${folder === 'agents' ? 'subagent' : 'skill'} ${name} ${says}.`,
              where,
            },
          ]
        : [],
    );
  });
}
