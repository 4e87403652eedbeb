import { featureOf, isOpaque, opaqueFeatureOf, readBash, type View } from '../../bash/index.ts';
import type { Checked, Finding, PartFinding } from '../finding.ts';
import { withFinding } from '../parts.ts';
import type { Policy } from '../policy.ts';
import { lineCaveats } from './caveats.ts';
import { runChecks } from './checks/check.ts';
import { onlyReads } from './checks/read-only.ts';
import { exactAllowRule } from './checks/rules.ts';
import { STOPS } from './checks/stops.ts';
import { combine } from './combine.ts';
import { directoryChangeOf } from './directory-change.ts';
import { isOpaqueLine, type Line, type Part } from './line.ts';

function lineOf(policy: Policy, text: string, view: View, exactRule?: Finding): Line {
  const [stop] = runChecks(STOPS, { policy, text, view, exactRule }, 1);
  const from = policy.behaviour.needsPlainLine && policy.hostApp ? featureOf(view, 'not-plain') : undefined;
  const notPlain = from && text.slice(from.start, from.start + 40).replace(/^[ \t]+/, '');
  const moves = directoryChangeOf(policy, text, isOpaqueLine({ stop }) ? [] : view.commands);
  return { policy, text, view, stop, resolves: false, exactRule, notPlain, moves };
}

/**
 * Older versions check a line with its own assignments put in. The newest check it as written, and put in the values
 * that they know only to see whether it must be stopped.
 */
function linesOf(policy: Policy, text: string): [Line, Line?] {
  const { home, cwd } = policy.directories;
  const exactRule = exactAllowRule(policy, text.trim());
  const line = (view: View) => lineOf(policy, text, view, exactRule);
  if (policy.behaviour.followsAssignments) return [line(readBash(text, home).resolved())];

  const reading = readBash(text, home, cwd);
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

export function checkBash(policy: Policy, text: string): Checked {
  const [line, resolved] = linesOf(policy, text);
  const combined = combine(line, resolved);
  return {
    finding: combined.finding,
    passedOver: combined.passedOver,
    parts: inOrder(combined.parts),
    caveats: lineCaveats(line, combined),
    changesThings: policy.mode === 'plan' && !onlyReads(line.view, policy.behaviour),
  };
}
