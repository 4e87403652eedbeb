// A tree's plugins, and the files that each of them loads.
import { baseName, isObject, valueAt, type JsonObject } from '../../../base/index.ts';
import { isSkillOrAgentPath } from '../../../skills/locate.ts';
import { stringsOf } from '../../../skills/source.ts';
import { isOutside, join, parentOf, type Checkout } from '../checkout.ts';
import { objectIn } from '../json-file.ts';

export interface Plugin {
  root: string;
  name: string;
  manifest?: string;
  /** The manifest's object, and those of the marketplace entries that lead here. */
  declared: JsonObject[];
  hookFiles: string[];
  /** Each skill, command and subagent file, by the path that a `skills` question would give it. */
  definitions: Map<string, string>;
}

export const MANIFEST = '.claude-plugin/plugin.json';
export const MARKETPLACE = '.claude-plugin/marketplace.json';
export const PATH_KEYS = [
  'skills',
  'commands',
  'agents',
  'hooks',
  'mcpServers',
  'outputStyles',
  'lspServers',
];
/** Places that look as if a plugin's parts could be there. */
export const WRONG_PLACES = [
  'hooks.json',
  ...['skills', 'commands', 'agents', 'hooks', 'hooks.json'].map((name) => `.claude-plugin/${name}`),
];

export const virtualRootOf = ({ root }: Pick<Plugin, 'root'>) => `plugins/${baseName(root) || 'plugin'}/`;

export const entriesOf = ({ plugins }: JsonObject): unknown[] => (Array.isArray(plugins) ? plugins : []);

/** The folder of a marketplace entry whose source is in the same repository. */
export function sourceFolderOf(entry: unknown, marketplace: JsonObject, file: string): string | undefined {
  const [source, base] = [valueAt(entry, ['source']), valueAt(marketplace, ['metadata', 'pluginRoot'])];
  if (typeof source !== 'string') return undefined;
  if (/^\.(\/|$)/.test(source)) return join(parentOf(parentOf(file)), source);
  return typeof base === 'string' ? join(parentOf(parentOf(file)), `${base}/${source}`) : undefined;
}

export const listedIn = ({ root, declared }: Pick<Plugin, 'root' | 'declared'>, key: string) =>
  declared.flatMap((object) => stringsOf(object[key])).map((path) => join(root, path));

function definitionsOf(checkout: Checkout, plugin: Pick<Plugin, 'root' | 'declared'>): Plugin['definitions'] {
  const [found, reals] = [new Map<string, string>(), new Set<string>()];
  for (const kind of ['skills', 'commands', 'agents']) {
    const listed = listedIn(plugin, kind);
    const places = kind === 'skills' || listed.length === 0 ? [...listed, join(plugin.root, kind)] : listed;
    for (const place of places.filter((path) => !isOutside(path))) {
      const skill = join(place, 'SKILL.md');
      const whole = kind === 'skills' ? checkout.has(skill) && listed.includes(place) : place.endsWith('.md');
      for (const path of whole ? [kind === 'skills' ? skill : place] : checkout.under(place)) {
        const rest = path.slice(whole ? place.lastIndexOf('/') + 1 : place.length + 1);
        const virtual = `${virtualRootOf(plugin)}${kind}/${path === 'SKILL.md' ? 'plugin/SKILL.md' : rest}`;
        if (!isSkillOrAgentPath(virtual) || reals.has(checkout.real(path)) || !checkout.has(path)) continue;
        reals.add(checkout.real(path));
        found.set(
          found.has(virtual) ? virtual.replace(`/${kind}/`, `/${kind}/${found.size}-`) : virtual,
          path,
        );
      }
    }
  }
  return found;
}

/** A plugin has a manifest, or a marketplace names its folder, or it is `plugins/NAME/` with parts of one. */
export function pluginsIn(
  checkout: Checkout,
  paths: string[],
): { plugins: Plugin[]; marketplaces: string[] } {
  const holders = new Set(
    paths.flatMap((path) => /^(.*?)(?:^|\/)\.claude-plugin(?:\/|$)/.exec(path)?.[1] ?? []),
  );
  const having = (name: string) => [...holders].filter((folder) => checkout.has(join(folder, name)));
  const marketplaces = having(MARKETPLACE).map((folder) => join(folder, MARKETPLACE));
  const roots = new Map(
    having(MANIFEST).map((root) => [root, [objectIn(checkout.text(join(root, MANIFEST)))]]),
  );
  for (const file of marketplaces) {
    const marketplace = objectIn(checkout.text(file));
    for (const entry of entriesOf(marketplace).filter(isObject)) {
      const root = sourceFolderOf(entry, marketplace, file);
      if (root !== undefined && checkout.presence(root) === 'folder')
        roots.set(root, [...(roots.get(root) ?? []), entry]);
    }
  }
  for (const path of paths.filter((one) => one.startsWith('plugins/') && isSkillOrAgentPath(one))) {
    const root = /^plugins\/[^/]+(?=\/(skills|commands|agents)\/)/.exec(path)?.[0];
    if (root && !roots.has(root)) roots.set(root, []);
  }
  const plugins = [...roots].map(([root, declared]): Plugin => {
    const plugin = { root, declared };
    const hookFiles = new Set([join(root, 'hooks/hooks.json'), ...listedIn(plugin, 'hooks')]);
    return {
      ...plugin,
      name: stringsOf(declared[0]?.name)[0] ?? baseName(root),
      manifest: [join(root, MANIFEST)].find((path) => checkout.has(path)),
      hookFiles: [...hookFiles].filter((path) => checkout.presence(path) === 'file'),
      definitions: definitionsOf(checkout, plugin),
    };
  });
  return { plugins, marketplaces };
}
