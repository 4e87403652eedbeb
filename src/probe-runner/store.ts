import fs from 'node:fs';
import path from 'node:path';
import { gzipSync } from 'node:zlib';
import { compareVersions } from '#core/versions';
import { Evidence, type Case, type FirstTry, type Release, type Shelf } from '#src/claims/evidence.ts';
import type { Recording } from '#src/claims/recording.ts';

const evidence = new Evidence();

/** Written aside and renamed, so that an interruption never leaves half a file. */
function writeWhole(file: string, content: string | Buffer): void {
  const staged = `.cache/staged-${process.pid}`;
  for (const target of [file, staged]) fs.mkdirSync(path.dirname(target), { recursive: true });
  fs.writeFileSync(staged, content);
  fs.renameSync(staged, file);
}

const listed = (lines: string[], indent: string) => lines.map((line) => `\n${indent}${line}`).join(',');

/** A line for each outcome, so that a diff shows what changed. */
export function storeRecording({ probe, input, dates, outcomes }: Recording, shelf: Shelf): void {
  const json = JSON.stringify;
  const runs = Object.keys(input.runs).flatMap((run) => {
    const spans = outcomes[run]?.map((span) => json(span));
    return spans ? `${json(run)}: [${listed(spans, '      ')}\n    ]` : [];
  });
  const byRelease = Object.entries(dates).sort(([a], [b]) => compareVersions(a, b));
  const head = Object.entries({ probe, input, dates: Object.fromEntries(byRelease) });
  const lines = [
    ...head.map(([key, value]) => `"${key}": ${json(value)}`),
    `"outcomes": {${listed(runs, '    ')}\n  }`,
  ];
  writeWhole(evidence.recordingFile(probe, shelf), `{${listed(lines, '  ')}\n}\n`);
}

/** Removes the recordings of every other probe. */
export function keepOnly(probes: { id: string }[], shelf: Shelf): void {
  for (const probe of evidence.recordedProbes(shelf))
    if (!probes.some(({ id }) => id === probe)) fs.rmSync(evidence.recordingFile(probe, shelf));
}

export function storeReleases(releases: Release[]): void {
  const lines = releases.map((release) => JSON.stringify(release));
  writeWhole(evidence.releasesFile, `[${listed(lines, '  ')}\n]\n`);
}

export function storeCases(file: string, cases: Case[]): void {
  writeWhole(file, gzipSync(cases.map((one) => `${JSON.stringify(one)}\n`).join(''), { level: 9 }));
}

export function storeFirstTry(result: FirstTry): void {
  writeWhole(`${evidence.seedStem(result)}.json`, `${JSON.stringify(result, null, 2)}\n`);
}

/** A file of `playground-core/versions/`, with a line for each entry. */
export function storeForCore(name: string, entries: object): void {
  const lines = Object.entries(entries).map(([key, value]) => `"${key}": ${JSON.stringify(value)}`);
  writeWhole(`playground-core/versions/${name}.json`, `{${listed(lines, '  ')}\n}\n`);
}
