// What differs between two policies, other than their rules.
import { canonical, code, DEFAULT_DIRECTORIES, isWithin, type Call, type ClaimId } from '../../base/index.ts';
import { policyInMode, type Policy } from '../../permissions/index.ts';
import { bashCall } from '../audit/samples.ts';
import type { Difference, Direction } from './answer.ts';
import { readCall, writeCall } from './everyday.ts';
import { both, onlyIn, type Pair } from './sides.ts';

export interface Facet {
  /** One side's policy, with this much of the other's. */
  swap: (policy: Policy, other: Policy) => Policy;
  summary: (direction: Direction) => string;
  claim?: ClaimId;
  /** The settings keys that it speaks for, once a call has shown it. */
  keys?: string[];
  /** Calls that may show it. */
  calls?: Call[];
  /** The direction that it has whether or not a call shows that. */
  certainly?: Direction;
}

function modeFacets(policies: Pair<Policy>): Facet[] {
  const [before, after] = both(policies, (policy) => policyInMode(policy).mode);
  const swap: Facet['swap'] = (policy, { mode, disabledModes, builtInMode }) => ({
    ...policy,
    mode,
    disabledModes,
    builtInMode,
  });
  const named = policies[1].isUnchosen
    ? `No mode is chosen any more, where sessions started in ${code(before)} mode.`
    : undefined;
  const summary = () =>
    named ?? `Sessions start in ${code(after)} mode, where they started in ${code(before)} mode.`;
  const isSame =
    before === after &&
    (after !== 'plan' || !policies[0].disabledModes.auto === !policies[1].disabledModes.auto);
  const ofPlan = () => 'Whether the classifier decides in `plan` mode has changed.';
  return isSame
    ? []
    : [
        {
          swap,
          summary: before === after ? ofPlan : summary,
          claim: 'default-mode-setting',
          keys: ['permissions.defaultMode'],
        },
      ];
}

/** A question that names no mode is about `default` mode, so no call shows this. */
export function startInAuto(policies: Pair<Policy>): Difference[] {
  const [before, after] = both(policies, (policy) =>
    policy.isUnchosen ? policy.builtInMode : policyInMode(policy).mode,
  );
  const isUnseen = (side: 0 | 1) => policies[side].isUnchosen && [before, after][side] === 'auto';
  if (before === after || !(isUnseen(0) || isUnseen(1))) return [];
  const claim = 'terminal-starts-in-auto';
  if (isUnseen(0))
    return before === 'auto' && after === 'default'
      ? [{ direction: 'stricter', summary: 'The terminal no longer starts in `auto` mode.', claim }]
      : [];
  const summary =
    'With no mode chosen, the terminal now starts in `auto` mode, where a classifier takes the place of most prompts.';
  return [{ direction: before === 'default' ? 'looser' : 'other', summary, claim }];
}

function directoryFacets(policies: Pair<Policy>): Facet[] {
  const only = onlyIn(
    both(policies, ({ workingDirectories }) => workingDirectories),
    String,
  );
  return only.flatMap((folders, side) =>
    folders
      .filter((folder) => !policies[1 - side]?.workingDirectories.some((other) => isWithin(folder, other)))
      .map((folder): Facet => {
        const path = isWithin(DEFAULT_DIRECTORIES.home, folder)
          ? `${DEFAULT_DIRECTORIES.home}/notes.md`
          : `${folder}/example.txt`;
        return {
          swap: (policy, { workingDirectories }) => ({
            ...policy,
            workingDirectories: [
              ...policy.workingDirectories.filter((one) => one !== folder),
              ...workingDirectories.filter((one) => one === folder),
            ],
          }),
          summary: (direction) =>
            `${code(folder)} is ${side ? 'now' : 'no longer'} a working directory, ${
              (direction === 'looser') === (side === 1)
                ? 'in which reading needs no rule'
                : 'from which relative deny and ask rules also count'
            }.`,
          claim: 'additional-directories',
          calls: [readCall(path), writeCall(path)],
          certainly: side ? 'looser' : 'stricter',
        };
      }),
  );
}

function sandboxFacets(policies: Pair<Policy>): Facet[] {
  const [before, after] = both(policies, ({ sandbox }) => sandbox);
  const excluded = both(policies, ({ sandbox }) => sandbox?.excluded.map(({ text }) => text).sort() ?? []);
  const [was, is] = both([before, after], (one, side) =>
    canonical(one && [one.autoAllows, one.mayLeave, excluded[side]]),
  );
  if (was === is) return [];
  const autoAllows = both([before, after], (one) => one?.autoAllows === true);
  return [
    {
      swap: (policy, { sandbox }) => ({ ...policy, sandbox }),
      summary: (direction) =>
        autoAllows[direction === 'looser' ? 1 : 0] && autoAllows[0] !== autoAllows[1]
          ? `The sandbox ${autoAllows[1] ? 'now' : 'no longer'} lets commands run without a prompt (\`autoAllowBashIfSandboxed\`).`
          : direction === 'looser'
            ? 'With this change to the sandbox, some commands no longer prompt.'
            : 'With this change to the sandbox, some commands prompt that did not.',
      claim: 'sandbox-auto-allow',
      keys: ['sandbox.autoAllowBashIfSandboxed'],
      calls: excluded.flat().map((text) => bashCall(text.replace(/:\*$/, '').replaceAll('*', 'example'))),
    },
  ];
}

const SWITCH_KEYS: Record<keyof Policy['switches'], string> = {
  blocksReads: 'permissions.blockReadsOutsideWorkingDirectories',
  blocksWrites: 'permissions.blockWritesOutsideWorkingDirectories',
  deniesPrompts: 'permissions.denyInsteadOfPrompting',
  fetchRulesSkipAsk: 'permissions.webFetchAllowRulesSkipAsk',
  plansWithClassifier: 'useAutoModeDuringPlan',
  classifiesAllShell: 'autoMode.classifyAllShell',
};

function switchFacets([before, after]: Pair<Policy>): Facet[] {
  return (Object.keys(SWITCH_KEYS) as (keyof typeof SWITCH_KEYS)[])
    .filter((name) => before.switches[name] !== after.switches[name])
    .map((name) => ({
      swap: (policy, { switches }) => ({
        ...policy,
        switches: { ...policy.switches, [name]: switches[name] },
      }),
      summary: () => `${code(SWITCH_KEYS[name])} is ${after.switches[name] ? 'now' : 'no longer'} in force.`,
      keys: [SWITCH_KEYS[name]],
    }));
}

function launchFacets([before, after]: Pair<Policy>): Facet[] {
  const failure = after.launchFailure ?? before.launchFailure;
  if (!failure || (before.launchFailure && after.launchFailure)) return [];
  const summary = () =>
    after.launchFailure
      ? failure.text
      : 'Claude Code starts again, where the managed settings kept it from starting.';
  return [
    { swap: (policy, { launchFailure }) => ({ ...policy, launchFailure }), summary, claim: failure.claim },
  ];
}

export const facetsOf = (policies: Pair<Policy>): Facet[] =>
  [launchFacets, modeFacets, directoryFacets, sandboxFacets, switchFacets].flatMap((find) => find(policies));
