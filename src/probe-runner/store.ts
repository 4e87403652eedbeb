import fs from 'node:fs';
import path from 'node:path';
import { gzipSync } from 'node:zlib';
import { Evidence, type Case, type FirstTry } from '#src/claims/evidence.ts';
import type { Recording } from '#src/claims/schema.ts';

const evidence = new Evidence();

/** Written aside and renamed, so that an interruption never leaves half a file. */
function writeWhole(file: string, content: string | Buffer): void {
  const staged = `.cache/staged-${process.pid}`;
  for (const target of [file, staged]) fs.mkdirSync(path.dirname(target), { recursive: true });
  fs.writeFileSync(staged, content);
  fs.renameSync(staged, file);
}

export function storeRecording(
  recording: Recording,
  file = evidence.recordingFile(recording.version, recording.probe),
): void {
  const lines = Object.entries(recording).map(([key, value]) => {
    const text =
      key === 'observed' ? JSON.stringify(value, null, 2).replaceAll('\n', '\n  ') : JSON.stringify(value);
    return `  "${key}": ${text}`;
  });
  writeWhole(file, `{\n${lines.join(',\n')}\n}\n`);
}

const pending = new Evidence('.cache/pending');

/** Keeps a finished recording outside the evidence, so that an interrupted run can be resumed. */
export function keepPending(recording: Recording): Recording {
  writeWhole(pending.recordingFile(recording.version, recording.probe), JSON.stringify(recording));
  return recording;
}

export function pendingRecording(version: string, probe: string): Recording | undefined {
  return pending.recording(version, probe);
}

export function removeRecording(version: string, probe: string): void {
  fs.rmSync(evidence.recordingFile(version, probe));
  fs.rmSync(evidence.twinFile(version, probe), { force: true });
}

export function storeCases(file: string, cases: Case[]): void {
  writeWhole(file, gzipSync(cases.map((one) => `${JSON.stringify(one)}\n`).join(''), { level: 9 }));
}

export function storeFirstTry(result: FirstTry): void {
  writeWhole(`${evidence.seedStem(result)}.json`, `${JSON.stringify(result, null, 2)}\n`);
}

/** Tells the core which versions have recordings. */
export function storeVersionList(): void {
  const list = evidence.versions().map((version) => `"${version}"`);
  writeWhole('playground-core/versions/measured.json', `[${list.join(', ')}]\n`);
}
