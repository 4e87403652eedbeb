// The index of settings keys: the core's catalogue, with what was measured of each key.
import { SETTINGS_KEYS, STATE_KEYS, wordsOf } from '#core/catalog';
import { capitalised, type ClaimId } from '#core/view';
import type { EntryData, Fact } from '../components/lists/entry.ts';
import { factsOf } from './key-facts.ts';
import { GROUP_OF, type KeyGroup } from './key-groups.ts';
import type { KeyRecordings } from './key-outcomes.ts';
import { typeText } from './key-types.ts';
import { claimsByKey, type Naming } from './naming.ts';

export interface KeyEntry extends Required<EntryData> {
  group: KeyGroup;
}

/** Claims that qualify another line of these keys. An entry prints them whole, outside its fold. */
const EXCEPTIONS: [ClaimId, string][] = [
  ['untrusted-project-allow-skipped', 'permissions.allow'],
  ['untrusted-additional-directories-skipped', 'permissions.additionalDirectories'],
  ['malformed-rule-is-skipped', 'permissions.allow permissions.ask permissions.deny'],
  ['managed-permission-rules-only', 'permissions.deny permissions.ask'],
  ['default-mode-auto-ignored-in-project', 'permissions.defaultMode'],
  ['default-mode-bypass-in-project', 'permissions.defaultMode'],
  [
    'sandbox-lock-ignores-project',
    'sandbox.excludedCommands sandbox.filesystem.allowWrite sandbox.network.allowedDomains',
  ],
  ['sandbox-filesystem-disabled', 'sandbox.filesystem.disabled'],
  ['credential-masks-need-own-settings', 'sandbox.credentials.files sandbox.credentials.envVars'],
  ['repository-can-only-tighten-remote-keys', 'remoteControlAtStartup crossSessionInbound'],
  ['login-keys-need-managed-settings', 'forceLoginOrgUUID forceLoginMethod'],
  [
    'repository-extensions-need-trust',
    'extraKnownMarketplaces enableAllProjectMcpServers enabledMcpjsonServers',
  ],
  [
    'host-only-settings-keys',
    'permissions.blockReadsExemptPaths permissions.workingDirectoriesAsGiven permissions.workingDirectoriesExclude',
  ],
  ['deny-instead-of-prompting-holds', 'permissions.denyInsteadOfPrompting'],
  [
    'project-cannot-loosen-sandbox-switches',
    'sandbox.allowUnsandboxedCommands sandbox.allowNestedUserNamespaces',
  ],
  [
    'macos-sandbox-keys-in-projects',
    'sandbox.limits sandbox.network.covers sandbox.network.allow sandbox.network.allowLocalPorts sandbox.network.trustGitOverSsh',
  ],
];

function stateEntries(naming: Map<string, string[]>): KeyEntry[] {
  return Object.entries(STATE_KEYS).map(([name, schema]) => ({
    id: name,
    name,
    group: 'state',
    text: schema.description ?? '',
    facts: [
      { label: 'Type', text: capitalised(typeText(schema)) },
      { label: 'Loaded from', text: '`~/.claude.json`', claim: 'global-config-keys' },
    ],
    claims: naming.get(name) ?? [],
  }));
}

/** By top-level key in the order of the alphabet, but for a section's namesake. An object's keys follow it. */
export function keyEntries(claims: Naming[], recordings: KeyRecordings): KeyEntry[] {
  const naming = claimsByKey(claims);
  const statementOf = (id: string) => claims.find((claim) => claim.id === id)?.statement ?? '';
  const topOf = (name: string) => name.split('.')[0] ?? '';
  const rankOf = ({ name, group }: KeyEntry) => (topOf(name) === group ? '' : topOf(name));
  const entries = SETTINGS_KEYS.map((key): KeyEntry => {
    const { name, description } = key;
    const exceptions = EXCEPTIONS.filter(([, keys]) => wordsOf(keys).includes(name)).map(([claim]): Fact => ({
      label: 'But',
      text: statementOf(claim),
      claim,
    }));
    return {
      id: name,
      name,
      group: GROUP_OF.get(topOf(name)) ?? 'other',
      text: description,
      facts: [...factsOf(key, recordings), ...exceptions],
      claims: (naming.get(name) ?? []).filter((id) => !exceptions.some(({ claim }) => claim === id)),
    };
  });
  return [...entries.sort((a, b) => rankOf(a).localeCompare(rankOf(b), 'en')), ...stateEntries(naming)];
}
