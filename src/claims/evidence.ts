import fs from 'node:fs';
import path from 'node:path';
import { gunzipSync } from 'node:zlib';
import { compareVersions } from '#core/versions';
import { filesIn } from './files.ts';
import { recordingSchema, type Recording } from './schema.ts';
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

function readRecording(file: string): Recording | undefined {
  return fs.existsSync(file) ? recordingSchema.parse(JSON.parse(fs.readFileSync(file, 'utf8'))) : undefined;
}

/** Reads `content/evidence/`. Only the probe runner writes there. */
export class Evidence {
  readonly folder: string;

  constructor(root = '.') {
    this.folder = path.join(root, 'content/evidence');
  }

  versions(): string[] {
    return fs.existsSync(this.folder) ? fs.readdirSync(this.folder).sort(compareVersions) : [];
  }

  recordingFile(version: string, probe: string): string {
    return path.join(this.folder, version, 'probes', `${probe}.json`);
  }

  recording(version: string, probe: string): Recording | undefined {
    return readRecording(this.recordingFile(version, probe));
  }

  /** The same probe's runs in the terminal. */
  twinFile(version: string, probe: string): string {
    return path.join(this.folder, version, 'terminal', `${probe}.json`);
  }

  twin(version: string, probe: string): Recording | undefined {
    return readRecording(this.twinFile(version, probe));
  }

  recordedProbes(version: string): string[] {
    return filesIn(path.join(this.folder, version, 'probes'), '.json').map((file) =>
      path.basename(file, '.json'),
    );
  }

  /** The path of a seed's files, without `.jsonl.gz` (the cases) or `.json` (the first try). */
  seedStem({ version, surface, kind, seed }: Seed): string {
    return path.join(this.folder, version, 'questions', surface, `${kind}.${seed}`);
  }

  caseFiles(version: string): string[] {
    return filesIn(path.join(this.folder, version, 'questions'), '.jsonl.gz');
  }

  /** Oldest first. */
  firstTries(version: string): FirstTry[] {
    return filesIn(path.join(this.folder, version, 'questions'), '.json')
      .map((file) => ({
        ...(JSON.parse(fs.readFileSync(file, 'utf8')) as FirstTry),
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
