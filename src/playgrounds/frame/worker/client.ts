import { LIMITS, type Failure } from '#core/view';
import type { Request, Tasks, WorkerMessage } from './worker.ts';

const NOT_LOADED =
  'The part of the page that works out answers did not load. Check your connection and type again.';

/** A worker that starts on demand and takes one request at a time. */
class Lane {
  #worker: Worker | undefined;
  #queue: Promise<unknown> | undefined;

  start(): Worker {
    if (!this.#worker) {
      this.#worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
      this.#worker.addEventListener('error', () => this.#stop());
    }
    return this.#worker;
  }

  ask(request: Request): Promise<object> {
    // An idle worker gets the request at once, and so works while the page renders.
    const reply = this.#queue ? this.#queue.then(() => this.#send(request)) : this.#send(request);
    this.#queue = reply;
    void reply.then(() => this.#queue === reply && (this.#queue = undefined));
    return reply;
  }

  #stop(): void {
    this.#worker?.terminate();
    this.#worker = undefined;
  }

  /**
   * Only the time inside a reader's regular expression is limited, so a slow start or a big file is never cut off.
   * An expression cannot be interrupted: its worker is ended, and a new one is asked again and told to refuse it.
   */
  #send(request: Request): Promise<object> {
    return new Promise((resolve) => {
      const worker = this.start();
      let timer: ReturnType<typeof setTimeout> | undefined;

      const retryWithout = (pattern: string) => {
        this.#stop();
        resolve(this.#send({ ...request, slowPatterns: [...request.slowPatterns, pattern] }));
      };

      worker.onerror = () => resolve({ error: { message: NOT_LOADED, field: [] } });
      worker.onmessage = (event: MessageEvent<string>) => {
        const data = JSON.parse(event.data) as WorkerMessage;
        clearTimeout(timer);
        if ('reply' in data) return resolve(data.reply);
        const pattern = data.running;
        if (pattern === null) return;
        // If this thread was the busy one, word of the expression's end is queued: the second timer lets it in.
        const expire = () => (timer = setTimeout(() => retryWithout(pattern), 5));
        timer = setTimeout(expire, LIMITS.regexMilliseconds);
      };
      worker.postMessage(request);
    });
  }
}

/** Verdicts have a worker to themselves, so that a keystroke never waits behind the audit of a large file. */
const [verdicts, everythingElse] = [new Lane(), new Lane()];
/** So does a history, which takes seconds. It starts only once one is loaded. */
const histories = new Lane();

/** Called when a reader first goes to a playground, so that the workers are ready by the first keystroke. */
export function startWorkers(): void {
  verdicts.start();
  everythingElse.start();
}

/** Runs a task off the page's thread. It never rejects: what goes wrong is a `Failure`. */
export function inWorker<Name extends keyof Tasks>(task: Name, input: Parameters<Tasks[Name]>[0]) {
  startWorkers();
  const lane = task === 'answer' ? verdicts : task === 'withHistory' ? histories : everythingElse;
  return lane.ask({ task, input, slowPatterns: [] }) as Promise<ReturnType<Tasks[Name]> | Failure>;
}
