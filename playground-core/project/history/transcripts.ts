// From Claude Code's transcripts to the calls in them. The command and the browser share this.
import { absolutePath, foldersDownTo, isWithin, LIMITS, refuseOver, type Call } from '../../base/index.ts';
import { callsIn, isBulk, isKnown } from './entry.ts';
import { LineSplitter } from './lines.ts';
import type { PastCall } from './past-call.ts';

export interface History {
  calls: PastCall[];
  files: number;
  /** Lines that are cut, too long, or of no known type. */
  skippedLines: number;
  /** Calls that an earlier line or file held too. */
  repeats: number;
}

interface Sighting {
  call: Call;
  /** The session's id, or the file's path where the line has none. */
  session: string;
  cwd?: string;
  /** The first folder that its file names, and the one after which its project's folder is named. */
  opening?: string;
  named?: string;
}

const posix = (path: string) => absolutePath(path, { home: '/', cwd: '/' });

/** A transcript lies under a folder that is named after the one in which its session started. */
function namedFolder(file: string, cwd: string): string | undefined {
  const names = new Set(file.split(/[\\/]/));
  return foldersDownTo(cwd).findLast((folder) => names.has(folder.replace(/[^a-zA-Z0-9]/g, '-')));
}

function parsed(line: string | null): unknown {
  try {
    return line && JSON.parse(line.trim());
  } catch {
    return undefined;
  }
}

export class TranscriptReader {
  readonly #counts = { files: 0, skippedLines: 0, repeats: 0 };
  /** Equal calls share one object, and a number. */
  readonly #distinct = new Map<string, { call: Call; number: number }>();
  readonly #sightings = new Map<string, Sighting>();
  /** By session. A subagent's own file opens wherever the shell was. */
  readonly #starts = new Map<string, string>();
  #characters = 0;

  /** `path` is the file's own, with as many of its folders as are known. */
  async read(path: string, text: AsyncIterable<string>): Promise<void> {
    const splitter = new LineSplitter(LIMITS.transcriptLineCharacters);
    const file: Pick<Sighting, 'opening' | 'named'> = {};
    const take = (line: string | null) => {
      if (line && file.opening && isBulk(line)) return;
      const entry = parsed(line);
      if (!isKnown(entry)) return void (line?.trim() === '' || this.#counts.skippedLines++);
      const session = typeof entry.sessionId === 'string' ? entry.sessionId : path;
      const cwd = typeof entry.cwd === 'string' && entry.cwd ? posix(entry.cwd) : undefined;
      if (cwd && !file.opening) Object.assign(file, { opening: cwd, named: namedFolder(path, cwd) });
      if (file.opening && entry.isSidechain !== true && !this.#starts.has(session))
        this.#starts.set(session, file.opening);
      for (const { id, ...call } of callsIn(entry))
        this.#add(id ?? entry.uuid, { call, session, cwd, ...file });
    };
    this.#counts.files++;
    for await (const piece of text) splitter.take(piece).forEach(take);
    splitter.rest().forEach(take);
  }

  #add(id: unknown, sighting: Sighting): void {
    const text = JSON.stringify(sighting.call);
    const known = this.#distinct.get(text) ?? { call: sighting.call, number: this.#distinct.size };
    if (known.number === this.#distinct.size) {
      this.#distinct.set(text, known);
      refuseOver(
        (this.#characters += text.length),
        LIMITS.historyCharacters,
        'The history',
        'characters of calls',
      );
    }
    const key = `${known.number} ${typeof id === 'string' ? id : `#${this.#sightings.size}`}`;
    const earlier = this.#sightings.get(key);
    if (earlier) this.#counts.repeats++;
    // A resumed session's copy says that every call ran in the folder where it was resumed.
    if (!earlier || (earlier.cwd === earlier.opening && sighting.cwd !== sighting.opening))
      this.#sightings.set(key, { ...sighting, call: known.call });
    refuseOver(this.#sightings.size, LIMITS.historyCalls, 'The history', 'calls');
  }

  history(): History {
    const visited = new Set([...this.#sightings.values()].map(({ session, cwd }) => `${session} ${cwd}`));
    const calls = new Map<string, PastCall>();
    for (const [key, { call, session, cwd, opening, named }] of this.#sightings) {
      const start = named ?? this.#starts.get(session) ?? opening;
      // A session that has left its folder has moved to another checkout, such as a worktree.
      const projectRoot =
        cwd && start && !isWithin(cwd, start)
          ? foldersDownTo(cwd).find((folder) => visited.has(`${session} ${folder}`))
          : start;
      const place = `${parseInt(key)} ${projectRoot}\n${cwd}`;
      const same = calls.get(place);
      if (same) same.times++;
      else calls.set(place, { ...call, projectRoot, cwd: cwd === projectRoot ? undefined : cwd, times: 1 });
    }
    return { calls: [...calls.values()], ...this.#counts };
  }
}
