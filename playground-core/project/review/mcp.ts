import * as z from 'zod';
import {
  code,
  diagnoseFile,
  firstIssue,
  isObject,
  PLAIN_WORDS,
  type FieldPath,
  type JsonObject,
  type Problem,
} from '../../base/index.ts';
import type { Found } from './answer.ts';
import { join, parentOf } from './checkout.ts';
import { reviewProblem } from './codes.ts';
import type { Review } from './context.ts';
import { objectIn, spanNear, syntaxOf } from './json-file.ts';

const texts = z.record(z.string(), z.string()).optional();
const LOCAL = z.object({ command: z.string().min(1), args: z.array(z.string()).optional(), env: texts });
const REMOTE = z.object({ url: z.string(), headers: texts });
const TYPED = z.object({ type: z.enum(['stdio', 'http', 'streamable-http', 'sse', 'ws', 'sdk']).optional() });

/** Why the entry of a server is not accepted, with the path to the cause inside it. */
export function whyRejected(
  server: unknown,
): { message: string; field: FieldPath; claim?: Problem['claim'] } | undefined {
  const typed = TYPED.safeParse(server, PLAIN_WORDS);
  if (!typed.success) return firstIssue(typed.error, 'Its entry');
  const { type } = typed.data;
  if (!type && isObject(server) && 'url' in server && !('command' in server))
    return {
      message: 'It has a `url` and no `type`, such as `"http"`.',
      field: [],
      claim: 'mcp-url-needs-type',
    };
  const { error } =
    type === 'sdk' ? {} : (!type || type === 'stdio' ? LOCAL : REMOTE).safeParse(server, PLAIN_WORDS);
  if (!error) return undefined;
  const cause = firstIssue(error, 'Its entry');
  return cause.field.join() === 'args' ? { ...cause, claim: 'mcp-args-must-be-a-list' } : cause;
}

function serverProblems(
  name: string,
  server: unknown,
  spanOf: (path: FieldPath) => Problem['span'],
): Problem[] {
  const { command, disabled } = isObject(server) ? server : {};
  const why: ReturnType<typeof whyRejected> =
    whyRejected(server) ??
    (typeof command === 'string' && /^[\w-]+ \S/.test(command)
      ? { message: '`command` must be the program alone, with the rest in `args`.', field: ['command'] }
      : undefined);
  if (why) {
    const message = `The server ${code(name, 40)} does not start. ${why.message}`;
    return [
      reviewProblem({
        code: 'invalid-mcp-server',
        message,
        span: spanOf(why.field),
        ...(why.claim && { claim: why.claim }),
      }),
    ];
  }
  const message = '`disabled` does nothing here, and the server starts. Name it in `disabledMcpjsonServers`.';
  return disabled === true
    ? [
        reviewProblem({
          code: 'ignored-key',
          message,
          claim: 'mcp-wrong-entry-is-skipped',
          span: spanOf(['disabled']),
        }),
      ]
    : [];
}

/** `mayBeBare` is for a plugin's file, which needs no `mcpServers` around its servers. */
function problemsOf(text: string, mayBeBare: boolean): Problem[] {
  const syntax = syntaxOf(text, 'none of its servers load');
  if (syntax)
    return [
      reviewProblem({ ...syntax, code: 'invalid-mcp-file', ...(text.trim() === '' && { severity: 'info' }) }),
    ];
  const json = objectIn(text);
  const at = 'mcpServers' in json || !mayBeBare ? ['mcpServers'] : [];
  const servers: unknown = at.length > 0 ? json.mcpServers : json;
  if (isObject(servers))
    return Object.entries(servers)
      .filter(([name]) => name !== '$schema')
      .flatMap(([name, server]) =>
        serverProblems(name, server, (path) => spanNear(text, [...at, name, ...path])),
      );
  const isEmpty = (object: JsonObject) => Object.keys(object).length === 0;
  const message = 'Servers are read only from an object under `mcpServers`, so none load from this file.';
  return isEmpty(json)
    ? []
    : [
        reviewProblem({
          code: 'invalid-mcp-file',
          message,
          claim: 'mcp-json-needs-servers-key',
          span: spanNear(text, at),
        }),
      ];
}

export function mcpFindings(review: Review): Found[] {
  const { mcpFiles, plugins, folders } = review.layout;
  return mcpFiles.flatMap((path) => {
    const mayBeBare =
      plugins.some(({ root }) => join(root, '.mcp.json') === path) || !folders.includes(parentOf(path));
    const check = (text: string) => problemsOf(text, mayBeBare);
    return review.inFile(path, (text, field) => diagnoseFile(check(text), { field, text }, check));
  });
}
