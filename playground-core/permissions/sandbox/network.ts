import { code, isObject } from '../../base/index.ts';
import { isShared } from '../../settings/index.ts';
import { plainHost } from '../address.ts';
import { policyInMode } from '../decide.ts';
import type { Policy } from '../policy.ts';
import { describeEntry, entryOf, rulesFor, type Access } from './access.ts';
import { entriesIn, firstIn, managedOf, ownOf, type Entry, type Sandbox } from './settings.ts';

type HostEntry = Entry & { pattern: string };

function matches({ pattern }: HostEntry, host: string, port: string): boolean {
  const [, name = '', only = port] = /^(.*?)(?::(\d+))?$/s.exec(pattern) ?? [];
  const wanted = plainHost(name);
  return (
    only === port &&
    (wanted === '*' || (wanted.startsWith('*.') ? host.endsWith(wanted.slice(1)) : wanted === host))
  );
}

/** On Linux only an entry for a whole host counts. */
function wholeHosts(list: unknown): string[][] {
  return (Array.isArray(list) ? list : []).map((item: unknown) => {
    const hosts = !isObject(item)
      ? item
      : Object.keys(item).every((key) => /^(domain|reason)$/.test(key)) && item.domain;
    return [hosts].flat().filter((host) => typeof host === 'string');
  });
}

export function reachOf(policy: Policy, { files, isLocked }: Sandbox, host: string, port: string): Access {
  const { sandboxHoldsAgainstProject: holds } = policy.behaviour;
  const listed = (entries: Entry[]) => entries.map((entry) => ({ ...entry, pattern: entry.text }));
  const fromRules = (list: 'allow' | 'deny') =>
    rulesFor(policy, list, 'WebFetch').flatMap(({ rule: { content = '' }, ...entry }) =>
      content.startsWith('domain:') ? { ...entry, pattern: content.slice('domain:'.length) } : [],
    );
  const find = (entries: HostEntry[]) => entries.find((entry) => matches(entry, host, port));
  const denial = find([
    ...listed(entriesIn(files, ['network', 'deniedDomains'], ({ network }) => network?.deniedDomains)),
    ...listed(holds ? entriesIn(files, ['network', 'deny'], ({ network }) => wholeHosts(network?.deny)) : []),
    ...fromRules('deny'),
  ]);
  if (denial)
    return {
      decision: 'deny',
      entry: entryOf(denial),
      reason: `${describeEntry(denial)} refuses it.`,
      claim: 'sandbox-denied-domains-win',
    };
  const onlyManaged = firstIn(managedOf(files), ({ network }) => network?.allowManagedDomainsOnly);
  const isStrict = ownOf(files).some(({ values }) => values.sandbox?.network?.strictAllowlist);
  const counts = ({ scope }: Entry) =>
    onlyManaged ? scope === 'managed' : !isShared(scope) || !(isLocked || (holds && isStrict));
  const grants = [
    ...listed(entriesIn(files, ['network', 'allowedDomains'], ({ network }) => network?.allowedDomains)),
    ...fromRules('allow'),
  ];
  const grant = find(grants.filter(counts));
  if (grant)
    return {
      decision: 'allow',
      entry: entryOf(grant),
      reason: `${describeEntry(grant)} allows it.`,
      claim: 'sandbox-network-allowlist',
    };
  const ignored = find(grants);
  const unlisted = ignored
    ? `${describeEntry(ignored)} does not count, because a higher scope has closed the list`
    : `No entry lists ${code(host)}`;
  if (!onlyManaged && !isStrict && policyInMode(policy).mode === 'bypassPermissions')
    return {
      decision: 'allow',
      reason: `${unlisted}, but \`bypassPermissions\` mode skips the prompt.`,
      claim: 'sandbox-bypass-reaches-unlisted-hosts',
    };
  if (!onlyManaged && !isStrict)
    return {
      decision: 'ask',
      reason: `${unlisted}.`,
      claim: ignored ? 'sandbox-lock-ignores-project' : 'sandbox-network-allowlist',
    };
  const key = onlyManaged ? 'allowManagedDomainsOnly' : 'strictAllowlist';
  return {
    decision: 'deny',
    reason: `${unlisted}, and \`${key}\` refuses every other host.`,
    claim: 'sandbox-closed-host-list',
  };
}
