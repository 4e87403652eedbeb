import * as z from 'zod';
import { isObject, valueAt, type FieldPath } from '../../base/index.ts';

const [text, flag] = [z.string(), z.boolean()];
const headers = { headers: z.record(z.string(), text), headersHelper: text };

function source<Name extends string>(name: Name, required: z.ZodRawShape = {}, optional: z.ZodRawShape = {}) {
  return z.object({ source: z.literal(name), ...required, ...z.object(optional).partial().shape });
}

const npm = (name: z.ZodString) => source('npm', { package: name }, { version: text, registry: z.url() });
const pinned = { ref: text, sha: text.regex(/^[a-f0-9]{40}$/) };
const checkout = { ref: text, path: text, sparsePaths: z.array(text), skipLfs: flag };

const pluginSource = z.discriminatedUnion('source', [
  npm(text),
  source('url', { url: text }, pinned),
  source('github', { repo: text }, pinned),
  source('git-subdir', { url: text, path: text.min(1) }, pinned),
  source('archive', { url: z.url() }, { sha256: text.regex(/^[a-fA-F0-9]{64}$/) }),
  source(
    'command',
    { command: text.min(1) },
    { timeout: z.int().positive(), mode: z.enum(['copy', 'link']) },
  ),
]);

const plugin = z.object({
  name: text.min(1),
  source: pluginSource,
  ...z.object({ description: text, version: text, strict: flag, ...headers }).partial().shape,
});

/** Where a plugin marketplace comes from. */
export const marketplaceSource = z.discriminatedUnion('source', [
  source('url', { url: z.url() }, headers),
  source('github', { repo: text }, checkout),
  source('git', { url: text }, checkout),
  npm(text.min(1)),
  source('file', { path: text }),
  source('directory', { path: text }),
  source('skills-dir'),
  source('hostPattern', { hostPattern: text }),
  source('pathPattern', { pathPattern: text }),
  source(
    'settings',
    { name: text.min(1), plugins: z.array(plugin) },
    { owner: z.object({ name: text.min(1), email: text.optional(), url: text.optional() }) },
  ),
]);

/** Each `source` text that names no kind of source, at any depth of one marketplace. */
function unknownSources(
  entry: unknown,
  path: FieldPath,
  known: typeof pluginSource | typeof marketplaceSource,
): z.core.$ZodSuperRefineIssue[] {
  const at = [...path, 'source', 'source'];
  const name = valueAt(entry, ['source', 'source']);
  const values = known.options.map(({ shape }) => shape.source.value);
  const isPlaceholder = known === pluginSource && name === 'unsupported';
  if (typeof name === 'string' && !isPlaceholder && !values.some((value) => value === name))
    return [{ code: 'invalid_value', values, path: at }];
  const plugins = valueAt(entry, ['source', 'plugins']);
  return Array.isArray(plugins)
    ? plugins.flatMap((one: unknown, index) =>
        unknownSources(one, [...path, 'source', 'plugins', index], pluginSource),
      )
    : [];
}

/** Marketplaces by name. A faulty one is passed over, unless its kind of source is unknown. */
export const namedMarketplaces = z.unknown().superRefine((value, context) => {
  for (const [name, entry] of Object.entries(isObject(value) ? value : {}))
    for (const issue of unknownSources(entry, [name], marketplaceSource)) context.addIssue(issue);
});
