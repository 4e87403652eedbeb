// Judges past calls, each in the folder where it ran.
import { absolutePath, groupBy, unlessRefused, type Call } from '../../base/index.ts';
import { subjectOf } from '../../catalog/index.ts';
import {
  isMeasured,
  policyAt,
  settle,
  type Policy,
  type Session,
  type Settled,
} from '../../permissions/index.ts';
import type { PastCall } from './past-call.ts';

/** A transcript does not name its home directory, but a folder under one does. */
const HOME = /^(\/(home|Users|[a-z]\/Users)\/[^/]+|\/root)(?=\/|$)/;

/** The calls that ran in each folder, with the settings as they hold there. */
export function* byPlace(
  history: PastCall[],
  sessions: { session: Session; policy: Policy }[],
): Generator<{ calls: PastCall[]; policies: Policy[] }> {
  for (const calls of groupBy(history, ({ projectRoot, cwd }) => `${projectRoot}\n${cwd}`).values()) {
    const [past] = calls;
    const policies = sessions.map(({ session, policy }) => {
      const projectRoot = absolutePath(
        past?.projectRoot ?? policy.directories.projectRoot,
        policy.directories,
      );
      const home = HOME.exec(projectRoot)?.[0] ?? policy.directories.home;
      const cwd = absolutePath(past?.cwd ?? '.', { home, cwd: projectRoot });
      return policyAt(session, policy, { home, projectRoot, cwd });
    });
    yield { calls, policies };
  }
}

/** A session's own plan and scratch files, for which Claude Code may make exceptions that are not measured. */
const SESSION_FILES = /\/\.claude\/plans\/[^/]+\.md$|\/tmp\/claude(-\d+)?\/-/;

/** Nothing for a call that cannot be judged. */
export function settlePast(policy: Policy, call: Call): Settled | undefined {
  const settled = unlessRefused(() => settle(policy, call));
  const isKnown =
    isMeasured(call.tool) &&
    !(settled?.final.decision === 'ask' && SESSION_FILES.test(subjectOf(call) ?? ''));
  return isKnown || settled?.finding.rule ? settled : undefined;
}
