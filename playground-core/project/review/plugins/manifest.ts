// What keeps a plugin from loading, or a marketplace from being added.
import * as z from 'zod';
import {
  code,
  firstIssue,
  isObject,
  PLAIN_WORDS,
  valueAt,
  type FieldPath,
  type JsonObject,
  type Problem,
} from '../../../base/index.ts';
import { validate } from '../../../settings/index.ts';
import { behaviourOf } from '../../../versions/index.ts';
import { reviewProblem } from '../codes.ts';
import { objectIn, spanNear, syntaxOf } from '../json-file.ts';
import { whyRejected } from '../mcp.ts';
import { PATH_KEYS } from './layout.ts';

interface Cause {
  message: string;
  field: FieldPath;
  claim?: Problem['claim'];
}

const name = z.string().regex(/^[^ ]+$/, 'must be a name with no space in it');
const IDENTITY = z.object({ name, version: z.string().optional() });
const METADATA = z
  .object({
    author: z.object({ name: z.string() }),
    keywords: z.array(z.string()),
    ...Object.fromEntries(['description', 'repository', 'license'].map((key) => [key, z.string()])),
  })
  .partial();
const MARKETPLACE = z.object({ name, owner: z.object({ name: z.string() }), plugins: z.array(z.unknown()) });
const ENTRY = z.object({ name, source: z.union([z.string(), z.object({})], 'must be a path or an object') });

function rejectedBy(schema: z.ZodType, json: unknown): Cause | undefined {
  const { error } = schema.safeParse(json, PLAIN_WORDS);
  return error && firstIssue(error, 'It');
}

function wrongPath(json: JsonObject, key: string): Cause | undefined {
  const list = [json[key] ?? []].flat();
  const fieldOf = (index: number) => (Array.isArray(json[key]) ? [key, index] : [key]);
  const causes = list.map((path: unknown, index): Cause | undefined => {
    const field = fieldOf(index);
    if (typeof path !== 'string')
      return key === 'skills' || key === 'agents'
        ? { field, message: `${code(key)} must be a path or a list of paths.` }
        : undefined;
    if (!path.startsWith('./') && !(key === 'skills' && path === '.') && !/^https?:/.test(path))
      return { field, message: `${code(path)} in ${code(key)} must start with \`./\`.` };
    return key === 'agents' && !path.endsWith('.md')
      ? {
          field,
          message: '`agents` must name `.md` files, not a folder.',
          claim: 'plugin-agents-must-be-files',
        }
      : undefined;
  });
  return causes.find(Boolean);
}

function wrongParts(json: JsonObject): Cause | undefined {
  const servers = Object.entries(isObject(json.mcpServers) ? json.mcpServers : {}).map(([server, entry]) => {
    const why = whyRejected(entry);
    return (
      why && {
        field: ['mcpServers', server, ...why.field],
        message: `The server ${code(server, 40)} is invalid. ${why.message}`,
      }
    );
  });
  return [...PATH_KEYS.map((key) => wrongPath(json, key)), ...servers].find(Boolean);
}

/** Events under a second `hooks`. They stop the plugin if they would void a settings file, and on the oldest releases always. */
function wrappedHooks(json: JsonObject, version: string): (Cause & { isFatal: boolean })[] {
  const isAnyFatal = behaviourOf(version).hooksThatVoidSettings === 'any-entry';
  return [json.hooks].flat().flatMap((hooks: unknown, index) => {
    if (!valueAt(hooks, ['hooks'])) return [];
    const { rejections } = validate({ hooks }, 'project', version);
    const isFatal = isAnyFatal || rejections.some(({ voids, path }) => voids && path[1] === 'hooks');
    return {
      field: Array.isArray(json.hooks) ? ['hooks', index] : ['hooks'],
      message: 'The events belong directly under `hooks`.',
      claim: isFatal ? 'plugin-misplaced-guard-stops-plugin' : 'plugin-inline-hooks',
      isFatal,
    };
  });
}

export function manifestProblems(text: string, version: string): Problem[] {
  const syntax = syntaxOf(text, 'the plugin does not load');
  if (syntax) return [reviewProblem({ ...syntax, code: 'invalid-plugin' })];
  const json = objectIn(text);
  const report = (cause: Cause | undefined, lead: string, more: Partial<Problem> = {}) =>
    cause
      ? [
          {
            ...reviewProblem({
              code: 'invalid-plugin',
              message: `${lead} ${cause.message}`,
              span: spanNear(text, cause.field),
              ...(cause.claim && { claim: cause.claim }),
            }),
            ...more,
          },
        ]
      : [];
  const fails = 'The plugin does not load.';
  const isForgiven = behaviourOf(version).forgivesPluginMetadata;
  return [
    ...report(rejectedBy(IDENTITY, json) ?? wrongParts(json), fails),
    ...report(rejectedBy(METADATA, json), isForgiven ? 'Older releases do not load the plugin.' : fails, {
      severity: isForgiven ? 'info' : 'error',
      claim: 'plugin-metadata-is-forgiven',
    }),
    ...wrappedHooks(json, version).flatMap((cause) =>
      report(cause, cause.isFatal ? fails : 'These hooks do not run.'),
    ),
  ];
}

/** `whyNoSource` says what is wrong with where an entry leads. */
export function marketplaceProblems(
  text: string,
  whyNoSource: (entry: JsonObject) => string | undefined,
): Problem[] {
  const syntax = syntaxOf(text, 'the marketplace cannot be added');
  if (syntax) return [reviewProblem({ ...syntax, code: 'invalid-marketplace' })];
  const json = objectIn(text);
  const report = (lead: string, { message, field }: Cause, at: FieldPath = []) =>
    reviewProblem({
      code: 'invalid-marketplace',
      message: `${lead} ${message}`,
      span: spanNear(text, [...at, ...field]),
    });
  const fatal = rejectedBy(MARKETPLACE, json);
  if (fatal) return [report('The marketplace cannot be added.', fatal)];
  return (json.plugins as unknown[]).flatMap((entry, index) => {
    const object = isObject(entry) ? entry : {};
    const message = whyNoSource(object);
    const cause = rejectedBy(ENTRY, entry) ?? (message ? { message, field: ['source'] } : undefined);
    const subject = typeof object.name === 'string' ? code(object.name, 40) : 'This entry';
    return cause ? report(`${subject} cannot be installed.`, cause, ['plugins', index]) : [];
  });
}
