// The lines of a settings key's entry.
import { behaviourOf, KEY_SCOPES, wordsOf, type SettingsKey } from '#core/catalog';
import { OLDEST_VERSION } from '#core/versions';
import { capitalised, code, listed, type ClaimId } from '#core/view';
import type { Fact } from '../components/lists/entry.ts';
import { EVERY_SCOPE, isKnownOn, outcomesOf, type KeyRecordings, type Outcomes } from './key-outcomes.ts';
import { typeText } from './key-types.ts';
import { NOT_KNOWN, releasesWith } from './wording.ts';

type Cell = Pick<Fact, 'text'> & { claim?: ClaimId };
const UNKNOWN: Cell = { text: NOT_KNOWN };

const rowFor = (name: string) =>
  KEY_SCOPES.find(([, , keys]) => wordsOf(keys).some((key) => `${name}.`.startsWith(`${key}.`)));

function scopesText(scopes: string[]): string {
  if (scopes.join(' ') === EVERY_SCOPE) return 'Any scope';
  const whole = scopes.filter((scope) => !scope.includes('='));
  const partly = Map.groupBy(
    scopes.filter((scope) => scope.includes('=')),
    (scope) => scope.split('=')[1] ?? '',
  );
  const exceptions = [...partly].map(
    ([value, some]) => `; ${listed(some.map((scope) => scope.split('=')[0] ?? ''))} for ${code(value)}`,
  );
  return capitalised(listed(whole)) + (exceptions.join('') || ' only');
}

/** A session can report a value that its feature passes over, so a narrower row of the catalogue comes first. */
function scopesOf(name: string, seen: Outcomes): Cell & { scopes: string[] } {
  // A key that the CLI does not know is reported from every scope, and used from none.
  const isPassedOn = seen.wrong === 'kept' && seen.scopes === EVERY_SCOPE;
  const reported = seen.scopes === 'none' || isPassedOn ? [] : wordsOf(seen.scopes);
  const [scopes, claim] = rowFor(name) ?? [];
  if (scopes && (reported.length === 0 || scopes.length < reported.length))
    return { scopes, text: scopesText(scopes), claim };
  return reported.length > 0
    ? { scopes: reported, text: scopesText(reported), claim: 'settings-scopes-by-key' }
    : { scopes: [], ...UNKNOWN };
}

/** Keys whose feature was seen to combine the files in another way than the session reports. */
const MERGED_BY_FEATURE: Record<string, Cell> = Object.fromEntries(
  ['Reads', 'Writes'].map((what) => [
    `permissions.block${what}OutsideWorkingDirectories`,
    {
      text: 'A user’s `true` holds, even against managed settings',
      claim: 'outside-blocks-hold-from-any-scope',
    },
  ]),
);

function winnerText(outcome: string, { schema }: SettingsKey): string | undefined {
  if (outcome === 'higher') return 'the higher scope wins';
  if (outcome === 'both') return schema.type === 'array' ? 'lists are joined' : 'merged key by key';
  if (/^[a-z]+$/.test(outcome) && !['true', 'false'].includes(outcome)) return undefined;
  return `${code(outcome)} wins${schema.type === 'boolean' ? '' : ' over a looser value'}`;
}

function mergingOf(key: SettingsKey, { merging }: Outcomes, scopes: string[]): Cell | undefined {
  const [overUser = '', managedOverUser = ''] = merging.split(' ');
  // One scope, or one possible value, leaves nothing to merge.
  if (scopes.length === 1 || overUser === 'same') return undefined;
  if (scopes.length === 0) return UNKNOWN;
  // The two values of such an object may have had the same keys, whose own entries say more.
  if (key.schema.type === 'object' && managedOverUser === 'higher') return undefined;
  const isShared = scopes.some((scope) => scope.startsWith('project'));
  const [below, managed] = [isShared ? overUser : managedOverUser, managedOverUser].map((one) =>
    winnerText(one, key),
  );
  if (!below || !managed) return UNKNOWN;
  const exception =
    managedOverUser === 'higher' ? 'a managed value overrides' : `with managed settings ${managed}`;
  const text = capitalised(below === managed ? below : `${below}, but ${exception}`);
  return MERGED_BY_FEATURE[key.name] ?? { text, claim: 'settings-merging-by-key' };
}

function costText(outcome: string): string {
  const [own = '', ...others] = outcome.split(/ (?=[-+])/);
  const marked = (sign: string) =>
    others.filter((other) => other.startsWith(sign)).map((other) => other.slice(1));
  const lost = marked('-').map((key) => (key.startsWith('hooks.') ? 'the file’s other hooks' : code(key)));
  const plain: Record<string, string> = {
    voids: 'Voids the whole file',
    dropped: 'Dropped',
    kept: 'Not checked on loading',
    '=…': 'Replaced by built-in values',
  };
  return [
    plain[own] ?? `Counts as ${code(own.slice(1))}`,
    ...(lost.length > 0 ? [`with ${listed([...new Set(lost)])}`] : []),
    ...marked('+').map((key) => `and sets ${code(key)}`),
  ].join(', ');
}

/** For a later key, the version table has the release that added its event or first checked its value. */
function releasesOf(name: string, recordings: KeyRecordings): Cell {
  const known = releasesWith((version) => isKnownOn(recordings, name, version));
  if (known) return { text: known, claim: 'long-standing-settings-keys' };
  const isEvent = name.startsWith('hooks.');
  const isMissing = (version: string) => {
    const { missingHookEvents, uncheckedSettings } = behaviourOf(version);
    return isEvent
      ? missingHookEvents.includes(name.slice('hooks.'.length))
      : uncheckedSettings.includes(name);
  };
  const later = isMissing(OLDEST_VERSION) && releasesWith((version) => !isMissing(version));
  if (!later) return UNKNOWN;
  return isEvent
    ? { text: later, claim: 'hook-events-added' }
    : { text: `Checked ${later.toLowerCase()}`, claim: 'checked-settings-keys-vary-by-version' };
}

export function factsOf(key: SettingsKey, recordings: KeyRecordings): Fact[] {
  const seen = outcomesOf(recordings, key.name);
  const { scopes, ...from } = scopesOf(key.name, seen);
  // What replaces a wrong value is left out again where the key is for managed settings alone.
  const ordinary = seen.scopes === 'managed' && seen.wrong.startsWith('=') ? 'dropped' : seen.wrong;
  const cells: Record<string, Cell | undefined> = {
    Type: { text: capitalised(typeText(key.schema)) + (key.isRequired ? '; required' : '') },
    'Loaded from': from,
    Merging: mergingOf(key, seen, scopes),
    'Wrong type': { text: costText(ordinary), claim: 'wrong-value-cost-by-key' },
    'Wrong type, managed': { text: costText(seen.wrongInManaged), claim: 'wrong-managed-value-by-key' },
    Releases: releasesOf(key.name, recordings),
  };
  return Object.entries(cells).flatMap(([label, cell]) => (cell ? { label, ...cell } : []));
}
