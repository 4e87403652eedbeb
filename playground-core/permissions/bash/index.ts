import { code } from '../../base/index.ts';
import { featureOf, isOpaque, opaqueFeatureOf, readBash, type View } from '../../bash/index.ts';
import { builtIn, type Checked, type Finding, type PartFinding, restricts } from '../finding.ts';
import { overruledBy, withFinding } from '../parts.ts';
import type { Policy } from '../policy.ts';
import { AUTO_ALLOWED, whyNotAutoAllowed } from './auto-allow.ts';
import { lineCaveats, lineDoubts } from './caveats.ts';
import { runChecks } from './checks/check.ts';
import { onlyReads } from './checks/read-only.ts';
import { exactAllowRule } from './checks/rules.ts';
import { STOPS } from './checks/stops.ts';
import { combine } from './combine.ts';
import { directoryChangeOf, withoutIdleCd } from './directory-change.ts';
import { isOpaqueLine, type Line, type Part } from './line.ts';
import { isExported } from './safe-variables.ts';

function lineOf(policy: Policy, text: string, view: View, autoAllows: boolean, exactRule?: Finding): Line {
  const [stop] = runChecks(STOPS, { policy, text, view, exactRule }, 1);
  const from = policy.behaviour.needsPlainLine && policy.hostApp ? featureOf(view, 'not-plain') : undefined;
  const notPlain = from && text.slice(from.start, from.start + 40).replace(/^[ \t]+/, '');
  const moves = directoryChangeOf(policy, text, isOpaqueLine({ stop }) ? [] : view.commands);
  return { policy, text, view, stop, resolves: false, exactRule, notPlain, moves, autoAllows };
}

/**
 * Older versions check a line with its own assignments put in. The newest check it as written, and put in the values
 * that they know only to see whether it must be stopped.
 */
function linesOf(policy: Policy, text: string, autoAllows: boolean): [Line, Line?] {
  const { home, cwd } = policy.directories;
  const exactRule = exactAllowRule(policy, withoutIdleCd(policy, text).trim());
  const line = (view: View) => lineOf(policy, text, view, autoAllows, exactRule);
  if (policy.behaviour.followsAssignments) return [line(readBash(text, home).resolved())];

  const reading = readBash(text, home, policy.behaviour.knowsPwd ? cwd : undefined);
  const written = line(reading.written());
  const view = reading.resolved();
  if (view === written.view || opaqueFeatureOf(view)) return [written];
  const resolved = line(view);
  const opaque = written.view.features.filter(isOpaque).map(({ start, end }) => text.slice(start, end));
  return [
    { ...written, resolves: !resolved.stop && opaque.length > 0 && !/pwd/i.test(opaque.join()) },
    resolved,
  ];
}

/** A command ends where one nested in it begins, so that parts never overlap. */
function inOrder(parts: Part[]): PartFinding[] {
  return parts
    .toSorted((a, b) => a.start - b.start)
    .map(({ finding, text, start, end }, index, sorted) =>
      withFinding({ text, start, end: Math.min(end, sorted[index + 1]?.start ?? end) }, finding),
    );
}

/** The newest versions ask the shell what it exports, and no longer allow a line that changes one of those. */
function changeOfExport(
  { policy, view, exactRule, autoAllows }: Line,
  { decision }: Finding,
): Finding | undefined {
  if (decision !== 'allow' || exactRule || !policy.behaviour.checksExports) return undefined;
  const name = view.assigned.find((one) => isExported(one, autoAllows));
  return name === undefined
    ? undefined
    : builtIn(
        'ask',
        `The line changes ${code(name)}, which the shell exports.`,
        'bash-exported-variables-prompt',
      );
}

/** What the sandbox's auto-allow makes of a finding that it is free to lift. */
function underSandbox(line: Line, finding: Finding): Pick<Checked, 'finding' | 'notes'> {
  const { policy, text } = line;
  const isAboutCommand = finding.cause === 'critical-path' || finding.rule?.text.startsWith('Bash');
  const holds =
    restricts(finding) &&
    finding.cause !== 'blocked-read' &&
    (policy.behaviour.autoAllowKeepsFileRules || isAboutCommand);
  if (!line.autoAllows || holds || finding.decision === 'allow') return { finding };
  const why = whyNotAutoAllowed(line, readBash(text, policy.directories.home).resolved());
  if (!why) return { finding: AUTO_ALLOWED };
  return {
    finding,
    notes: [
      {
        text: `The sandbox does not skip the prompt, because ${why}.`,
        claim: 'sandbox-auto-allow-exceptions',
      },
    ],
  };
}

export function checkBash(policy: Policy, text: string, autoAllows: boolean): Checked {
  const [line, resolved] = linesOf(policy, text, autoAllows);
  const combined = combine(line, resolved);
  const { finding, notes } = underSandbox(line, changeOfExport(line, combined.finding) ?? combined.finding);
  const parts = inOrder(combined.parts);
  return {
    finding,
    notes,
    passedOver: combined.passedOver,
    parts: finding === combined.finding ? parts : overruledBy(finding, parts),
    caveats: lineCaveats(line, { ...combined, finding }),
    doubts: lineDoubts(line, finding),
    changesThings: policy.mode === 'plan' && !onlyReads(line.view, policy.behaviour),
  };
}
