// The reader's calls live here, in the page's memory. They are no part of the question, and so of no draft or link.
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Explanation, Failure } from '#core/view';
import type { AnyQuestion } from '../playground.ts';
import { inWorker } from '../worker/client.ts';
import type { LoadedHistory, ReaderMessage, Transcript } from './reader.ts';

interface State {
  loaded?: LoadedHistory;
  /** The one folder whose sessions count, if not all do. */
  project?: string;
  /** How much has been read, while reading goes on. */
  share?: number;
  problem?: string;
}

export function useHistory() {
  const [state, setState] = useState<State>({});
  const running = useRef<{ worker?: Worker }>();
  const update = (change: State) => setState((last) => ({ ...last, ...change }));

  function stop(change: State = {}) {
    running.current?.worker?.terminate();
    running.current = undefined;
    update({ share: undefined, problem: undefined, ...change });
  }

  function hear({ data }: MessageEvent<ReaderMessage>) {
    if ('share' in data) update(data);
    else if ('failure' in data) stop({ problem: data.failure });
    else if (data.loaded.projects.length > 0) stop({ ...data, project: undefined });
    else
      stop({
        problem: 'No tool call was found. Transcripts are the `.jsonl` files under `~/.claude/projects`.',
      });
  }

  /** What was loaded before stays until this has been read. */
  async function load(found: Promise<Transcript[]>) {
    stop({ share: 0 });
    const run: { worker?: Worker } = (running.current = {});
    try {
      const transcripts = await found;
      if (running.current !== run) return;
      run.worker = new Worker(new URL('./reader.ts', import.meta.url), { type: 'module' });
      run.worker.onmessage = (event: MessageEvent<ReaderMessage>) => running.current === run && hear(event);
      run.worker.onerror = () =>
        stop({ problem: 'The part of the page that reads transcripts did not load.' });
      run.worker.postMessage(transcripts);
    } catch (error) {
      const { name, message } = error as Error;
      if (running.current === run)
        stop(name === 'AbortError' ? {} : { problem: `That was not opened. ${message}` });
    }
  }

  return {
    ...{ ...state, load },
    cancel: () => stop(),
    forget: () => stop({ loaded: undefined, project: undefined }),
    choose: (project?: string) => update({ project }),
  };
}

export type LiveHistory = ReturnType<typeof useHistory>;

const PAUSE_MS = 250;

/** The answer to a question about the history. Edits made while the worker is busy become one question. */
export function useHistoryAnswer<Answer extends Explanation>(
  question: AnyQuestion,
  { loaded, project }: LiveHistory,
) {
  const text = loaded && JSON.stringify([question, project]);
  const [last, setLast] = useState<{ text?: string; loaded?: LoadedHistory; reply?: Answer | Failure }>({});
  const [isAsking, setAsking] = useState(false);
  const isCurrent = last.text === text && last.loaded === loaded;
  useEffect(() => {
    if (!loaded || isCurrent || isAsking) return undefined;
    const ask = async () => {
      setAsking(true);
      const reply = await inWorker('withHistory', { question, json: loaded.json, project });
      setLast({ text, loaded, reply: reply as Answer | Failure });
      setAsking(false);
    };
    const timer = setTimeout(ask, last.loaded === loaded ? PAUSE_MS : 0);
    return () => clearTimeout(timer);
  }, [text, loaded, isAsking]);
  const reply = last.loaded === loaded ? last.reply : undefined;
  return {
    isCurrent,
    answer: reply && !('error' in reply) ? reply : undefined,
    failure: reply && 'error' in reply ? reply.error.message : undefined,
  };
}
