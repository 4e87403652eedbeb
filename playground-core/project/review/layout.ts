// Which files of a tree are configuration, and of what kind.
import { baseName } from '../../base/index.ts';
import { SETTINGS_PATHS } from '../../settings/index.ts';
import { isSkillOrAgentPath } from '../../skills/locate.ts';
import { EXPECTATIONS_PATH } from '../audit/expectations-file.ts';
import { isOutside, join, type Checkout } from './checkout.ts';
import { pluginsIn, type Plugin } from './plugins/layout.ts';

export const SILENCES_PATH = '.claude/touchstone.json';

export interface Layout {
  /** The top of the project, then each folder that has a `.claude`. */
  folders: string[];
  /** Every settings and expectations file of those folders, and the file of silences. */
  ownFiles: string[];
  /** Skills, commands and subagents outside plugins. */
  definitions: string[];
  /** Rules and `CLAUDE.md` files, and what is named nearly like them. */
  instructions: string[];
  mcpFiles: string[];
  /** Managed settings that the project keeps, to be installed elsewhere. */
  policies: string[];
  plugins: Plugin[];
  marketplaces: string[];
  /** Files that are not read, and might have been meant to be. */
  strays: string[];
  brokenLinks: string[];
}

const OWN_FILES = [SETTINGS_PATHS.project, SETTINGS_PATHS.local, EXPECTATIONS_PATH];
const TELLING = /claude|mcp\.json$|agents?(\.local)?\.md$|managed-settings\.|^plugins\//i;
const INSTRUCTIONS = /(^|\/)(claude|agents?)([.-]local)?\.md$/i;
const DEFINITIONS = /(^|\/)\.claude\/(skills|commands|agents)\//;
/** Inside `.claude`, the places where a link stands for something that is read. */
const READ = /^(rules|commands|agents)(\/|$)|^skills(\/[^/]+(\/SKILL\.md)?)?$|^[^/]+\.json$/;

const STRAY_INSIDE =
  /^(hooks\/(hooks|settings)\.json|[^/]*\.json[c5]?|\.?(settings?|expectations?)(\.\w+){0,2})$/i;
const STRAY_OUTSIDE =
  /^(\.?claude([.-]settings)?\.json|\.?claude\/settings(\.local)?\.json|\.?mcp\.jsonc?|(hooks\/)?hooks\.json|(settings|expectations)\.json)$/i;

export function layoutOf(checkout: Checkout): Layout {
  const telling = checkout.entries.filter((path) => TELLING.test(path) && !isOutside(path));
  const owners = telling.flatMap((path) => /^(.*?)(?:^|\/)\.claude(?:\/|$)/.exec(path)?.[1] ?? []);
  const folders = [...new Set(['', ...owners.sort()])];
  const inside = folders.flatMap((folder) => {
    const top = join(folder, '.claude');
    return checkout.has(top)
      ? checkout.under(top).map((path) => ({ path, rest: path.slice(top.length + 1) }))
      : [];
  });
  const within = (pattern: RegExp) => inside.filter(({ rest }) => pattern.test(rest)).map(({ path }) => path);
  const { plugins, marketplaces } = pluginsIn(checkout, telling);
  const present = (paths: string[]) => [...new Set(paths)].filter((path) => checkout.has(path));

  const ownFiles = present([
    ...folders.flatMap((folder) => OWN_FILES.map((name) => join(folder, name))),
    SILENCES_PATH,
  ]);
  const mcpFiles = telling.filter((path) => /(?<!\.claude(-plugin)?\/)(?<![^/])\.mcp\.json$/.test(path));
  const instructions = [
    ...telling.filter((path) => INSTRUCTIONS.test(path) && !DEFINITIONS.test(path)),
    ...within(INSTRUCTIONS).filter((path) => !DEFINITIONS.test(path)),
    ...within(/^rules\/.*\.(md|mdc|mdx|markdown)$/i),
  ];
  const taken = new Set(
    [...ownFiles, ...mcpFiles, ...plugins.flatMap(({ hookFiles }) => hookFiles)].map((path) =>
      checkout.real(path),
    ),
  );
  const strays = [...within(STRAY_INSIDE), ...checkout.entries.filter((path) => STRAY_OUTSIDE.test(path))];
  const linked = [
    ...folders.map((folder) => join(folder, '.claude')),
    ...within(READ),
    ...mcpFiles,
    ...instructions,
    ...telling.filter((path) => path.includes('.claude-plugin')),
    ...plugins.flatMap(({ root }) =>
      ['hooks', 'hooks/hooks.json', 'skills', 'agents', 'commands'].map((name) => join(root, name)),
    ),
  ];
  return {
    folders,
    ownFiles,
    definitions: present(
      within(/\.md$/i).filter((path) => DEFINITIONS.test(path) && isSkillOrAgentPath(path)),
    ),
    instructions: present(instructions),
    mcpFiles: present(mcpFiles),
    policies: present(telling.filter((path) => baseName(path) === baseName(SETTINGS_PATHS.managed))),
    plugins,
    marketplaces,
    strays: present(strays).filter((path) => !taken.has(checkout.real(path))),
    brokenLinks: [...new Set(linked)].filter((path) => checkout.isBrokenLink(path)),
  };
}

/** The files that Claude Code, or the review, reads as configuration. */
export function configurationOf(layout: Layout): string[] {
  const { ownFiles, definitions, instructions, mcpFiles, policies, plugins, marketplaces } = layout;
  return [
    ...ownFiles,
    ...definitions,
    ...instructions.filter((path) =>
      /(^|\/)(CLAUDE(\.local)?|AGENTS)\.md$|\.claude\/rules\/.*\.md$/.test(path),
    ),
    ...mcpFiles,
    ...policies,
    ...marketplaces,
    ...plugins.flatMap((plugin) =>
      [plugin.manifest ?? [], plugin.hookFiles, [...plugin.definitions.values()]].flat(),
    ),
  ];
}
