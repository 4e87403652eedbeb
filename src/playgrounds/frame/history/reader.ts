// A worker that streams transcripts, and keeps only their calls. Ending it is how reading is cancelled.
import { TranscriptReader, type History } from '#core/history';

export interface Transcript {
  path: string;
  file: File;
}

export interface LoadedHistory extends Omit<History, 'calls'> {
  /** The calls as JSON, which passes between threads at the cost of a copy. */
  json: string;
  /** The folders in which sessions started, each with its calls, the busiest first. */
  projects: [folder: string, calls: number][];
}

export type ReaderMessage = { share: number } | { loaded: LoadedHistory } | { failure: string };

const post = (message: ReaderMessage) => postMessage(message);

async function read(transcripts: Transcript[]): Promise<LoadedHistory> {
  const reader = new TranscriptReader();
  const total = transcripts.reduce((sum, { file }) => sum + file.size, 0);
  let [done, posted] = [0, 0];
  async function* textOf(file: File) {
    const [bytes, decoder] = [file.stream().getReader(), new TextDecoder()];
    for (let piece = await bytes.read(); !piece.done; piece = await bytes.read()) {
      yield decoder.decode(piece.value, { stream: true });
      done += piece.value.length;
      if (done - posted > total / 200) post({ share: (posted = done) / total });
    }
  }
  for (const { path, file } of transcripts)
    await reader.read(path, textOf(file)).catch((error: Error) => {
      throw error instanceof DOMException || error instanceof TypeError
        ? new Error(
            `${file.name} could not be read. A session that is still running may have changed it: pick it again.`,
          )
        : error;
    });
  const { calls, ...counts } = reader.history();
  const projects = new Map<string, number>();
  for (const { projectRoot = '', times } of calls)
    projects.set(projectRoot, (projects.get(projectRoot) ?? 0) + times);
  return { ...counts, json: JSON.stringify(calls), projects: [...projects].sort(([, a], [, b]) => b - a) };
}

addEventListener('message', ({ data }: MessageEvent<Transcript[]>) => {
  read(data).then(
    (loaded) => post({ loaded }),
    (error: Error) => post({ failure: error.message }),
  );
});
