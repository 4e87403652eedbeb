import path from 'node:path';
import { nameOfRange } from '#core/versions';
import { Evidence } from './evidence.ts';
import { readEntries } from './files.ts';
import { holds, rangesOf, type Range } from './ranges.ts';
import type { Recording } from './recording.ts';
import { claimSchema, type ClaimSource, type Mark } from './schema.ts';
import type { Surface } from './surfaces.ts';
import { whereSeen } from './where-seen.ts';

export interface Claim extends ClaimSource {
  file: string;
  topic: string;
  mark: Mark;
  recording?: Recording;
  /** Oldest first. Empty unless the claim has a recording. */
  ranges: Range[];
  /** Where the newest release was seen to meet it. */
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
  const newest = versions.at(-1) ?? '';
  const claims = readEntries(path.join(root, 'content/claims'), claimSchema, problems).map(
    (source): Claim => {
      const topic = path.basename(source.file, '.yaml');
      if (!source.expect)
        return {
          ...source,
          topic,
          mark: source.whyUnprobed ? 'documented' : 'unconfirmed',
          ranges: [],
          surfaces: [],
          terminalMisses: [],
        };

      const probe = source.probe ?? source.id;
      const recording = evidence.recording(probe);
      const ranges = (recording ? rangesOf(source.expect, recording, versions) : []).map((range) => ({
        ...range,
        note: source.earlier?.[range.from],
      }));
      const unmet = whyNotMeasured(probe, ranges.at(-1), newest);
      const seen = whereSeen(source.expect, newest, recording, evidence.recording(probe, 'terminal'));
      const problem = unmet ?? historyProblem(source, ranges) ?? terminalProblem(source, seen.terminalMisses);
      if (problem) problems.push(`${source.file}: ${source.id}: ${problem}`);
      const mark = unmet ? 'unconfirmed' : 'measured';
      return { ...source, probe, topic, mark, recording, ranges, ...seen };
    },
  );
  return { claims, problems };
}

function whyNotMeasured(probe: string, last: Range | undefined, newest: string): string | undefined {
  if (!last?.ran.includes(newest))
    return `nothing is behind this claim: probe ${probe} has no recording of its runs on ${newest}`;
  return holds(last)
    ? undefined
    : `the recording contradicts it since ${last.from} (${last.misses.join('; ')})`;
}

function historyProblem({ earlier = {} }: ClaimSource, ranges: Range[]): string | undefined {
  const vague = ranges.find(({ from, to, ran }) => !ran.includes(from) || !ran.includes(to));
  if (vague) return `an end of the range ${nameOfRange(vague)} was not run: npm run probe`;
  const differing = ranges.filter((range) => !holds(range));
  const unexplained = differing.filter(({ note }) => !note);
  if (unexplained.length > 0)
    return `say in \`earlier\` what happens on ${unexplained.map((range) => `${nameOfRange(range)} (${range.misses.join('; ')})`).join(' and on ')}`;
  const stray = Object.keys(earlier).find((version) => !differing.some(({ from }) => from === version));
  return stray && `\`earlier\` has a note for ${stray}, but no range that differs starts there`;
}

function terminalProblem({ inTerminal }: ClaimSource, missed: string[]): string | undefined {
  if (missed.length > 0 && !inTerminal)
    return `the terminal differs (${missed.join('; ')}): say how in \`inTerminal\``;
  return inTerminal && missed.length === 0
    ? 'it has `inTerminal`, but no recording there differs'
    : undefined;
}
