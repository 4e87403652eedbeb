import fs from 'node:fs';
import path from 'node:path';
import { gunzipSync } from 'node:zlib';
import { filesIn } from './files.ts';
import { recordingSchema, type Recording } from './recording.ts';
import { questionOn, surfaceSchema, type Surface } from './surfaces.ts';

/** A generated question and what the real CLI did with it. */
export interface Case {
  question: { kind: string; version: string } & Record<string, unknown>;
  observed: Record<string, unknown>;
}

/** One set of questions, put to one version on one surface. `kind` names their generator. */
export interface Seed {
  kind: string;
  surface: Surface;
  version: string;
  seed: number;
}

/** How the core did on a seed's questions the first time it met them. */
export interface FirstTry extends Seed {
  recordedAt: string;
  total: number;
  agreed: number;
}

const surfaceOfFile = (file: string) => surfaceSchema.parse(path.basename(path.dirname(file)));

/** A published release. `unavailable` says why it cannot be installed and run. */
export interface Release {
  version: string;
  date: string;
  unavailable?: string;
}

/** Where a probe is recorded: as it was written, or run again in the terminal. */
export type Shelf = 'probes' | 'terminal';

function readJson(file: string): unknown {
  return fs.existsSync(file) ? JSON.parse(fs.readFileSync(file, 'utf8')) : undefined;
}

/** Reads `content/evidence/`. Only the probe runner writes there. */
export class Evidence {
  readonly folder: string;
  readonly releasesFile: string;

  constructor(root = '.') {
    this.folder = path.join(root, 'content/evidence');
    this.releasesFile = path.join(this.folder, 'releases.json');
  }

  /** Oldest first. */
  releases(): Release[] {
    return (readJson(this.releasesFile) ?? []) as Release[];
  }

  /** The releases that can be run, oldest first. */
  versions(): string[] {
    return this.releases().flatMap(({ version, unavailable }) => (unavailable ? [] : version));
  }

  recordingFile(probe: string, shelf: Shelf = 'probes'): string {
    return path.join(this.folder, shelf, `${probe}.json`);
  }

  recording(probe: string, shelf?: Shelf): Recording | undefined {
    return recordingSchema.optional().parse(readJson(this.recordingFile(probe, shelf)));
  }

  recordedProbes(shelf: Shelf = 'probes'): string[] {
    return filesIn(path.join(this.folder, shelf), '.json').map((file) => path.basename(file, '.json'));
  }

  /** The path of a seed's files, without `.jsonl.gz` (the cases) or `.json` (the first try). */
  seedStem({ version, surface, kind, seed }: Seed): string {
    return path.join(this.folder, 'questions', version, surface, `${kind}.${seed}`);
  }

  caseFiles(version: string): string[] {
    return filesIn(path.join(this.folder, 'questions', version), '.jsonl.gz');
  }

  /** Oldest first. */
  firstTries(version: string): FirstTry[] {
    return filesIn(path.join(this.folder, 'questions', version), '.json')
      .map((file) => ({
        ...(readJson(file) as FirstTry),
        surface: surfaceOfFile(file),
      }))
      .sort((a, b) => a.recordedAt.localeCompare(b.recordedAt));
  }
}

export function readCases(file: string): Case[] {
  const lines = gunzipSync(fs.readFileSync(file)).toString('utf8').trim().split('\n');
  return lines
    .map((line) => JSON.parse(line) as Case)
    .map(({ question, observed }) => ({ question: questionOn(surfaceOfFile(file), question), observed }));
}
