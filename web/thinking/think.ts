import type { Question, Reply, Report, TaskInput, TaskName, TaskResult } from "./tasks.ts";

interface ThinkOptions {
  onProgress?: Report;
  /** Stops the work at once, and rejects with the signal's reason. */
  signal?: AbortSignal;
}

/** One worker is kept between questions, so that a computer's tables are built once. */
let idle: Worker | null = null;

function takeWorker(): Worker {
  const worker = idle ?? new Worker(new URL("./thinker.ts", import.meta.url), { type: "module" });
  idle = null;
  return worker;
}

/** Runs one of `TASKS` off the main thread. Questions asked at the same time each get a worker. */
export function think<Name extends TaskName>(
  name: Name,
  input: TaskInput<Name>,
  { onProgress, signal }: ThinkOptions = {},
): Promise<TaskResult<Name>> {
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    const worker = takeWorker();
    const listening = new AbortController();
    const whileAsked = { signal: listening.signal };

    // A search never yields, so ending its worker is the only way to stop it. A worker also remembers a failed import.
    function fail(reason: unknown) {
      listening.abort();
      worker.terminate();
      reject(reason);
    }

    function hear({ data }: MessageEvent<Reply>) {
      if ("progress" in data) return onProgress?.(data.progress);
      if ("error" in data) return fail(new Error(data.error));
      listening.abort();
      idle?.terminate();
      idle = worker;
      resolve(data.result as TaskResult<Name>);
    }

    worker.addEventListener("message", hear, whileAsked);
    worker.addEventListener("error", () => fail(new Error("The thinking worker could not start.")), whileAsked);
    signal?.addEventListener("abort", () => fail(signal.reason), whileAsked);
    worker.postMessage({ name, input } satisfies Question);
  });
}
