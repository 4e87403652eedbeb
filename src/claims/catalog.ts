import path from 'node:path';
import { Evidence } from './evidence.ts';
import { misses } from './expectation.ts';
import { readEntries } from './files.ts';
import { claimSchema, type ClaimSource, type Mark, type Recording } from './schema.ts';
import type { Surface } from './surfaces.ts';
import { whereSeen } from './where-seen.ts';

export interface VersionResult {
  version: string;
  recording: Recording;
  /** Empty when the recording meets the claim's expectation. */
  misses: string[];
}

export interface Claim extends ClaimSource {
  file: string;
  topic: string;
  mark: Mark;
  /** Oldest version first. Empty unless the claim has a probe. */
  results: VersionResult[];
  /** Where the newest version was seen to meet it. */
  surfaces: Surface[];
  /** Where the probe's twin in the terminal misses it. */
  terminalMisses: string[];
}

export interface Catalog {
  claims: Claim[];
  /** Each names its file. Any of them fails the build. */
  problems: string[];
}

/** Reads every claim and computes its mark from the evidence. */
export function readCatalog(root = '.'): Catalog {
  const problems: string[] = [];
  const evidence = new Evidence(root);
  const versions = evidence.versions();
  const claims = readEntries(path.join(root, 'content/claims'), claimSchema, problems).map(
    (source): Claim => {
      const topic = path.basename(source.file, '.yaml');
      if (!source.expect)
        return {
          ...source,
          topic,
          mark: source.whyUnprobed ? 'documented' : 'unconfirmed',
          results: [],
          surfaces: [],
          terminalMisses: [],
        };

      const probe = source.probe ?? source.id;
      const results = versions.flatMap((version) => {
        const recording = evidence.recording(version, probe);
        return recording ? [{ version, recording, misses: misses(source.expect, recording.observed) }] : [];
      });
      const unmet = whyNotMeasured(probe, results, versions.at(-1));
      const seen = whereSeen(
        source.expect,
        results.at(-1)?.recording,
        evidence.twin(versions.at(-1) ?? '', probe),
      );
      const problem =
        unmet ?? historyProblem(source, results) ?? terminalProblem(source, seen.terminalMisses);
      if (problem) problems.push(`${source.file}: ${source.id}: ${problem}`);
      return { ...source, probe, topic, mark: unmet ? 'unconfirmed' : 'measured', results, ...seen };
    },
  );
  return { claims, problems };
}

function whyNotMeasured(
  probe: string,
  results: VersionResult[],
  newest: string | undefined,
): string | undefined {
  const result = results.find(({ version }) => version === newest);
  if (!result)
    return `nothing is behind this claim: probe ${probe} has no recording on ${newest ?? 'any version'}`;
  return result.misses.length > 0
    ? `the recording on ${newest} contradicts it (${result.misses.join('; ')})`
    : undefined;
}

function historyProblem({ earlier }: ClaimSource, results: VersionResult[]): string | undefined {
  const differing = results.findLast((result) => result.misses.length > 0);
  if (differing && !earlier)
    return `${differing.version} differs (${differing.misses.join('; ')}): say how in \`earlier\``;
  return earlier && !differing ? 'it has `earlier`, but every recorded version meets it' : undefined;
}

function terminalProblem({ inTerminal }: ClaimSource, missed: string[]): string | undefined {
  if (missed.length > 0 && !inTerminal)
    return `the terminal differs (${missed.join('; ')}): say how in \`inTerminal\``;
  return inTerminal && missed.length === 0
    ? 'it has `inTerminal`, but no recording there differs'
    : undefined;
}

export interface Change {
  claim: Claim;
  /** The last version measured before the change. */
  from: string;
  to: VersionResult;
}

/** Each point at which a claim starts or stops holding, between neighbouring versions. */
export function changesOf(claim: Claim): Change[] {
  return claim.results.flatMap((to, index) => {
    const before = claim.results[index - 1];
    const changed = before && (before.misses.length === 0) !== (to.misses.length === 0);
    return changed ? [{ claim, from: before.version, to }] : [];
  });
}
