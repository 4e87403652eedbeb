// What a sandboxed command can read, write and reach on each side.
import { absolutePath, code, DEFAULT_DIRECTORIES } from '../../base/index.ts';
import { clause, type Policy } from '../../permissions/index.ts';
import { accessOf } from '../../permissions/sandbox/index.ts';
import type { Difference } from './answer.ts';
import { pathsFor } from './samples.ts';
import { both, directionOf, type Pair } from './sides.ts';

type Shift = NonNullable<Difference['access']>;

const { home } = DEFAULT_DIRECTORIES;

function tried(policies: Pair<Policy>, path?: string, host?: string) {
  const [before, after] = both(policies, (policy) => accessOf(policy, path, host));
  return before.map((was, index) => {
    const is = after[index] ?? was;
    return {
      was,
      is,
      shift: { action: was.action, subject: was.subject, before: was.decision, after: is.decision },
    };
  });
}

const differs = ({ shift }: { shift: Shift }) => shift.before !== shift.after;

function triedFor(policies: Pair<Policy>, section: string | undefined, item: string) {
  if (section === 'network') return tried(policies, undefined, item.replaceAll('*', 'example'));
  const path = absolutePath(item, policies[1].directories);
  return [...pathsFor(path).slice(0, 1), ...pathsFor(`${path}/**`)].flatMap((one) => tried(policies, one));
}

/** What one item of a list of paths or hosts changes. It is `covered` if other entries decide the same on both sides. */
export function accessChange(
  policies: Pair<Policy>,
  [, section, key = '']: string[],
  item: unknown,
): Shift | 'covered' | undefined {
  const isTried =
    typeof item === 'string' && /^((allowed|denied)Domains|(allow|deny)(Read|Write))$/.test(key);
  if (!isTried || policies.some(({ sandbox }) => !sandbox)) return undefined;
  const action = section === 'network' ? 'reach' : key.endsWith('Read') ? 'read' : 'write';
  const all = triedFor(policies, section, item).filter(({ shift }) => shift.action === action);
  return (
    all.find(differs)?.shift ?? (all.every(({ was, is }) => was.entry && is.entry) ? 'covered' : undefined)
  );
}

/** Turning it on or off, and what another release makes of the same keys. */
export function sandboxChanges(policies: Pair<Policy>): Difference[] {
  const [before, after] = policies;
  const usual = () => [
    ...tried(policies, `${home}/notes.md`, 'example.com'),
    ...tried(policies, `${home}/.ssh/id_rsa`),
  ];
  if (!before.sandbox !== !after.sandbox) {
    const access = usual().find(differs)?.shift;
    const summary = after.sandbox
      ? 'The sandbox is now on, and limits what commands can write and reach.'
      : 'The sandbox is now off, so nothing limits a command that has started.';
    return [
      {
        direction: after.sandbox ? 'stricter' : 'looser',
        summary,
        claim: 'sandbox-default-writes',
        ...(access && { access }),
      },
    ];
  }
  if (!after.sandbox || before.version === after.version) return [];
  const own = after.files.flatMap(({ values: { sandbox: { filesystem: files, network } = {} } }) => [
    ...[files?.allowRead, files?.denyRead, files?.allowWrite, files?.denyWrite, files?.deny]
      .flatMap((list) => list ?? [])
      .filter((item) => typeof item === 'string')
      .flatMap((item) => triedFor(policies, 'filesystem', item)),
    ...[network?.allowedDomains, network?.deniedDomains]
      .flatMap((list) => list ?? [])
      .flatMap((item) => triedFor(policies, 'network', item)),
  ]);
  const firsts = new Map(
    [...usual(), ...own]
      .filter(differs)
      .reverse()
      .map((one) => [[one.shift.action, one.was.claim, one.is.claim].join(), one]),
  );
  return [...firsts.values()].map(({ was, is, shift }) => ({
    direction: directionOf(shift.before, shift.after),
    summary: `In the sandbox, for ${code(shift.subject)}: ${clause(is.reason)}. Before, ${clause(was.reason)}.`,
    claim: is.claim,
    access: shift,
  }));
}
