// Keeps the list of releases in step with npm.
import { compareVersions } from '#core/versions';
import type { Release } from '#src/claims/evidence.ts';
import { doneWithCli } from './install.ts';
import { openCli } from './sandbox.ts';

/** Why a release cannot be run, if it cannot. A fault of the network or of this machine is thrown instead. */
export async function whyUnavailable(version: string): Promise<string | undefined> {
  const cli = await openCli(version).catch((error: Error) => {
    if (!/\b(E404|ETARGET)\b/.test(error.message)) throw error;
  });
  const started = (await cli?.run({ steps: [{ cli: ['--version'] }] }))?.processes[0];
  doneWithCli(version);
  if (!started) return 'npm has no Linux build of it.';
  return started.stdout.includes(version) ? undefined : 'Its Linux build does not start.';
}

/** The known releases and those published since the oldest of them. Any that was never seen to run is tried. */
export async function withPublished(
  known: Release[],
  published: Release[],
  tryOut = whyUnavailable,
): Promise<Release[]> {
  const releases = new Map(known.map((release) => [release.version, release]));
  for (const { version, date } of published) {
    const isKnown = releases.has(version) && !releases.get(version)?.unavailable;
    if (!isKnown && compareVersions(version, known[0]?.version ?? version) >= 0)
      releases.set(version, { version, date, unavailable: await tryOut(version) });
  }
  return [...releases.values()].sort((a, b) => compareVersions(a.version, b.version));
}
