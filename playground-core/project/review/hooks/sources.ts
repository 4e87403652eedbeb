// Every place in a project that holds hooks, read as a settings file.
import {
  isObject,
  nestsDeeperThan,
  LIMITS,
  unlessRefused,
  type FieldPath,
  type Span,
} from '../../../base/index.ts';
import { readFrontmatter } from '../../../frontmatter/read.ts';
import { loadSettingsFile, SETTINGS_PATHS, type Scope, type SettingsFile } from '../../../settings/index.ts';
import { locate } from '../../../skills/locate.ts';
import { join, parentOf } from '../checkout.ts';
import type { Review } from '../context.ts';
import { objectIn, spanNear } from '../json-file.ts';
import type { Plugin } from '../plugins/layout.ts';

export interface HookSource {
  file: SettingsFile;
  /** What `CLAUDE_PROJECT_DIR` is, where that is a folder of this project. */
  project?: string;
  /** What `CLAUDE_PLUGIN_ROOT` is. Only the hooks of a plugin or a skill have one. */
  pluginRoot?: string;
  plugin?: Plugin;
  /** Where the hooks stand, in a file that is no settings file. Their findings all point there, and have no fix. */
  pinned?: Span;
}

type Around = Omit<HookSource, 'file'>;

function sourceOf(
  { version }: Review,
  text: string | undefined,
  field: FieldPath,
  around: Around,
  scope: Scope = 'project',
): HookSource[] {
  const file =
    text === undefined ? undefined : unlessRefused(() => loadSettingsFile(text, scope, version, field));
  return file ? [{ ...around, file: { ...file, field } }] : [];
}

function inFrontmatter(review: Review, path: string, around: Around): HookSource[] {
  const text = review.checkout.text(path) ?? '';
  const field =
    /^hooks:/m.test(text) && unlessRefused(() => readFrontmatter(text, review.version))?.fields.get('hooks');
  if (!field || nestsDeeperThan(field.value, LIMITS.nestingDepth)) return [];
  const json = JSON.stringify({ hooks: field.value });
  return sourceOf(review, json, review.checkout.field(path), { ...around, pinned: field.keySpan });
}

function inPlugin(review: Review, plugin: Plugin): HookSource[] {
  const { checkout } = review;
  const { root, manifest = '', hookFiles, definitions } = plugin;
  const around = { plugin, pluginRoot: root };
  const text = manifest && (checkout.text(manifest) ?? '');
  const { hooks } = objectIn(text);
  return [
    ...hookFiles.flatMap((path) => sourceOf(review, checkout.text(path), checkout.field(path), around)),
    ...(isObject(hooks) && !hooks.hooks
      ? sourceOf(review, JSON.stringify({ hooks }), checkout.field(manifest), {
          ...around,
          pinned: spanNear(text, ['hooks']),
        })
      : []),
    // A plugin's subagent runs without its hooks.
    ...[...definitions].flatMap(([virtual, path]) =>
      locate(virtual)?.folder === 'agents' ? [] : inFrontmatter(review, path, around),
    ),
  ];
}

export function hookSourcesOf(review: Review): HookSource[] {
  const { checkout, layout, question } = review;
  const inFile = (path: string, around: Around, scope: Scope) =>
    sourceOf(review, checkout.text(path), checkout.field(path), around, scope);
  return [
    ...(['managed', 'user'] as const).flatMap((scope) => {
      const source = question.settings[scope];
      const file =
        source === undefined
          ? undefined
          : unlessRefused(() => loadSettingsFile(source, scope, review.version));
      return file ? { file } : [];
    }),
    ...layout.folders.flatMap((project) =>
      (['project', 'local'] as const).flatMap((scope) =>
        inFile(join(project, SETTINGS_PATHS[scope]), { project }, scope),
      ),
    ),
    ...layout.policies.flatMap((path) => inFile(path, {}, 'managed')),
    ...layout.definitions.flatMap((path) => {
      const { root = '', folder } = locate(path) ?? {};
      const pluginRoot = folder === 'agents' ? undefined : parentOf(path);
      return inFrontmatter(review, path, { project: parentOf(root), pluginRoot });
    }),
    ...layout.plugins.flatMap((plugin) => inPlugin(review, plugin)),
  ];
}
