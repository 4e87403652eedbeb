import * as z from 'zod';
import {
  absolutePath,
  code,
  LIMITS,
  Refusal,
  type Caveat,
  type Draft,
  type Explanation,
} from '../../base/index.ts';
import { unreadSteps } from '../../settings/index.ts';
import { defineKind } from '../../versions/index.ts';
import { splitAddress } from '../address.ts';
import { loadPolicy, type Policy } from '../policy.ts';
import { sessionSchema } from '../question.ts';
import type { Access } from './access.ts';
import { accessTo } from './filesystem.ts';
import { reachOf } from './network.ts';

const subject = z.string().trim().min(1).max(LIMITS.pathCharacters).optional();

const schema = sessionSchema.extend({
  kind: z.literal('sandbox'),
  /** A file that exists. */
  path: subject,
  /** A host, with a port or in an address. The port is 443 unless given. */
  host: subject,
});

export type Action = 'read' | 'write' | 'reach';

export interface SandboxAnswer extends Explanation, Partial<Record<Action, Access['decision']>> {
  enabled: boolean;
  /** For each of `read`, `write` and `reach` that was asked about: why, and the entry that decides. */
  access: (Access & { action: Action; subject: string })[];
}

const OFF: Access = {
  decision: 'allow',
  reason: 'The sandbox is off, so nothing limits a command that has started.',
  claim: 'sandbox-default-writes',
};

export function accessOf(policy: Policy, path?: string, address?: string): SandboxAnswer['access'] {
  const { sandbox, directories } = policy;
  const found: SandboxAnswer['access'] = [];
  if (path !== undefined) {
    const subject = absolutePath(path, directories);
    const { read = OFF, write = OFF } = sandbox ? accessTo(policy, sandbox, subject) : {};
    found.push({ action: 'read', subject, ...read }, { action: 'write', subject, ...write });
  }
  if (address !== undefined) {
    const url = address.includes('://') ? address : `https://${address}`;
    const { host } = splitAddress(url);
    const port = /^\w+:\/\/[^/?#]*:(\d+)/.exec(url)?.[1] ?? (url.startsWith('http:') ? '80' : '443');
    found.push({ action: 'reach', subject: host, ...(sandbox ? reachOf(policy, sandbox, host, port) : OFF) });
  }
  return found;
}

const CAN = { allow: 'can', ask: 'must ask to', deny: 'cannot' };

function caveatsOf({ sandbox }: Policy): Caveat[] {
  const ways = [
    sandbox?.mayLeave && 'asks to with `dangerouslyDisableSandbox`',
    sandbox?.excluded.length && 'is in `excludedCommands`',
  ].filter(Boolean);
  return ways.length > 0
    ? [
        {
          text: `None of this holds for a command that runs outside, as one does that ${ways.join(' or ')}.`,
          claim: 'sandbox-unsandboxed-retry',
        },
      ]
    : [];
}

function answer({ path, host, ...session }: z.output<typeof schema>): Draft<SandboxAnswer> {
  if (path === undefined && host === undefined)
    throw new Refusal('Give a `path` or a `host` to try.', ['path']);
  const policy = loadPolicy(session);
  const access = accessOf(policy, path, host);
  const clauses = access.map(
    ({ decision, action, subject }) =>
      `${CAN[decision]} ${action} ${action === 'write' ? 'it' : code(subject, 60)}`,
  );
  const lost = [...unreadSteps(policy.unread), ...policy.ignoredFiles];
  const off = lost[0] ? `${lost[0].text} ${OFF.reason}` : OFF.reason;
  return {
    enabled: policy.sandbox !== undefined,
    ...Object.fromEntries(access.map(({ action, decision }) => [action, decision])),
    access,
    summary:
      policy.launchFailure?.text ??
      (policy.sandbox ? `A sandboxed command ${clauses.join(', ').replace(/, (?=[^,]*$)/, ' and ')}.` : off),
    trace: [
      ...lost,
      ...new Map(access.map(({ reason, claim }) => [reason, { text: reason, claim }])).values(),
    ],
    caveats: [...caveatsOf(policy), ...policy.caveats],
    diagnostics: policy.diagnostics,
  };
}

export const sandboxKinds = {
  sandbox: defineKind(schema, answer, ({ access }) =>
    access.map(({ decision, action }) => `${CAN[decision]} ${action}`).join(', '),
  ),
};
