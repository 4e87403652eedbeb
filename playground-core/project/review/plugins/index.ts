import { code, diagnoseFile, type JsonObject, type Problem } from '../../../base/index.ts';
import { loadSettingsFile } from '../../../settings/index.ts';
import { stringsOf } from '../../../skills/source.ts';
import type { Found } from '../answer.ts';
import { join } from '../checkout.ts';
import { reviewProblem } from '../codes.ts';
import type { Review } from '../context.ts';
import { objectIn, spanNear } from '../json-file.ts';
import { listedIn, PATH_KEYS, sourceFolderOf, WRONG_PLACES, type Plugin } from './layout.ts';
import { manifestProblems, marketplaceProblems } from './manifest.ts';

const lost = (message: string, more: Partial<Problem> = {}) => ({
  ...reviewProblem({ code: 'plugin-part-lost', message }),
  ...more,
});

/** Parts that a plugin names and does not have, or has where nothing reads them. */
export function lostParts(plugin: Plugin, review: Review): Found[] {
  const { checkout, layout } = review;
  const { root, manifest, declared } = plugin;
  const missing = declared.flatMap((object, index) => {
    const isManifest = manifest !== undefined && index === 0;
    const file = isManifest
      ? manifest
      : (layout.marketplaces.find((path) => checkout.text(path)?.includes(JSON.stringify(object.name))) ??
        root);
    return PATH_KEYS.flatMap((key) =>
      stringsOf(object[key])
        .filter(
          (path) =>
            path.startsWith('./') &&
            (checkout.presence(join(root, path)) === 'missing' || path.split('/').includes('..')),
        )
        .flatMap((path) => {
          const span = isManifest ? spanNear(checkout.text(file) ?? '', [key]) : undefined;
          return review.at(
            file,
            lost(`${code(path)} in ${code(key)} is not in the plugin’s folder, so nothing loads from it.`, {
              span,
            }),
          );
        }),
    );
  });
  const listed = PATH_KEYS.flatMap((key) => listedIn(plugin, key));
  const isListed = (path: string) => listed.some((one) => one === path || one.startsWith(`${path}/`));
  const misplaced = WRONG_PLACES.map((name) => join(root, name))
    .filter((path) => declared.length > 0 && checkout.has(path) && !isListed(path))
    // Other tools keep their own `hooks.json` at the top.
    .filter(
      (path) =>
        path !== join(root, 'hooks.json') ||
        (plugin.hookFiles.length === 0 && checkout.peek(path)?.includes('CLAUDE_PLUGIN_ROOT')),
    )
    .flatMap((path) =>
      review.at(
        path,
        lost(
          'Nothing is loaded from here. `skills/`, `commands/`, `agents/` and `hooks/hooks.json` belong at the top of the plugin.',
        ),
      ),
    );
  return [...missing, ...misplaced];
}

/** Such a file's `hooks` are read as strictly as those of settings. Its other keys are its own. */
function hookFileFindings(path: string, review: Review): Found[] {
  return review.inFile(path, (text, field) => {
    const { diagnostics, ignored, spanAt } = loadSettingsFile(text, 'project', review.version, field);
    const hooks = spanAt(['hooks']);
    if (!hooks || !('hooks' in objectIn(text)))
      return diagnostics.map((found) => ({ ...found, field, claim: 'plugin-hooks-file-must-be-valid' }));
    return diagnostics
      .filter(
        ({ code, span }) =>
          code === 'duplicate-key' || (span && span.start >= hooks.start && span.end <= hooks.end),
      )
      .map((found) => ({ ...found, field, ...(ignored && { claim: 'plugin-broken-guard-stops-plugin' }) }));
  });
}

export function marketplaceFindings(path: string, review: Review): Found[] {
  const marketplace = objectIn(review.checkout.text(path));
  function whyNoSource(entry: JsonObject): string | undefined {
    const folder = sourceFolderOf(entry, marketplace, path);
    if (typeof entry.source !== 'string') return undefined;
    if (folder === undefined) return `Its source ${code(entry.source)} must start with \`./\`.`;
    return review.checkout.presence(folder) === 'missing'
      ? `Its source ${code(entry.source)} does not exist.`
      : undefined;
  }
  const check = (text: string) => marketplaceProblems(text, whyNoSource);
  return review.inFile(path, (text, field) => diagnoseFile(check(text), { field, text }, check));
}

export function pluginFindings(review: Review): Found[] {
  const { plugins, marketplaces } = review.layout;
  const check = (text: string) => manifestProblems(text, review.version);
  return [
    ...marketplaces.flatMap((path) => marketplaceFindings(path, review)),
    ...plugins.flatMap((plugin) => [
      ...(plugin.manifest
        ? review.inFile(plugin.manifest, (text, field) => diagnoseFile(check(text), { field, text }, check))
        : []),
      ...plugin.hookFiles.flatMap((path) => hookFileFindings(path, review)),
      ...lostParts(plugin, review),
    ]),
  ];
}
