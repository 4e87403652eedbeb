import picomatch from 'picomatch/posix.js';
import { testPattern, Tree } from '../base/index.ts';
import type { SettingsFile } from '../settings/index.ts';

/** Claude Code passes over a pattern that is no glob. */
function sourceOf(pattern: string): string | undefined {
  try {
    return picomatch.makeRe(pattern, { dot: true }).source;
  } catch {
    return undefined;
  }
}

/** Makes the look-up of the `claudeMdExcludes` pattern that matches a path. */
export function excludesIn(files: SettingsFile[], tree: Tree): (path: string) => string | undefined {
  const excludes = files.flatMap(({ values, field }) =>
    (values.claudeMdExcludes ?? []).map((pattern) => ({ pattern, field, source: sourceOf(pattern) })),
  );
  const known = new Map<string, string | undefined>();
  // Each run of a pattern is timed, so it takes all the paths at once.
  function match(paths: string[]): void {
    for (const path of paths) known.set(path, undefined);
    for (const { pattern, field, source } of excludes.toReversed()) {
      const matches = source === undefined ? [] : testPattern(source, paths, field, pattern);
      for (const [index, path] of paths.entries())
        if (matches[index] || path === pattern) known.set(path, pattern);
    }
  }
  return (path) => {
    if (!known.has(path)) match([...new Set([path, ...tree.paths()])].filter((one) => !known.has(one)));
    return known.get(path);
  };
}
