// The workers' code is inline, so that they can start again when the page's server has gone.
import { createEndpoint, proxy, transfer, wrap, type Remote } from "comlink";
import InflaterThread from "./inflater.worker.ts?worker&inline";
import { lend } from "./lentFiles.ts";
import type { Loader } from "./loader.worker.ts";
import LoaderThread from "./loader.worker.ts?worker&inline";
import type { ModelWorker } from "./model.worker.ts";
import ModelThread from "./model.worker.ts?worker&inline";
import { withoutBlobs, type Received, type SourceToRead } from "./protocol.ts";
import type { Workers } from "./workers.ts";

const NOT_STARTED = "A part of the page could not start. Reload the page.";
const ENDED = "The part of the page that holds the model has stopped, perhaps because the browser ran out of memory.";

/** The libraries that workers fetch lie beside this script, unless the page is a single file. */
const OWN_ADDRESS = import.meta.env.MODE === "single" ? undefined : import.meta.url;

/** A failure to race against, which is no error if nothing is waiting for it. */
function failureAt(target: EventTarget, event: string, message: string): Promise<never> {
  const failed = new Promise<never>((_, reject) => target.addEventListener(event, () => reject(new Error(message))));
  failed.catch(() => {});
  return failed;
}

/** A worker that fails to load never answers, so every wait for one is raced against this. */
export const failureIn = (thread: Worker): Promise<never> => failureAt(thread, "error", NOT_STARTED);

export const cancellation = (signal: AbortSignal): Promise<never> => failureAt(signal, "abort", "Cancelled");

/** A worker that is ended sends no event. A page that may not use locks never learns of it. */
async function endOf(remote: Remote<ModelWorker>): Promise<never> {
  const name = `topicscope ${Math.random()}`;
  await remote.holdLock(name).catch(() => new Promise(() => {}));
  await navigator.locks.request(name, () => {}).catch(() => new Promise(() => {}));
  throw new Error(ENDED);
}

/** For a small job that needs the readers of files, which only the loader has. */
export async function withLoader<Result>(call: (loader: Remote<Loader>) => Promise<Result>): Promise<Result> {
  const thread = new LoaderThread({ name: "loader" });
  const loader = wrap<Loader>(thread);
  void loader.findLibrariesBeside(OWN_ADDRESS);
  try {
    return await Promise.race([call(loader), failureIn(thread)]);
  } finally {
    thread.terminate();
  }
}

function startReaders() {
  const threads = [new LoaderThread({ name: "loader" }), new InflaterThread({ name: "inflater" })];
  return { threads, failures: threads.map(failureIn) };
}

/** The model worker, started when it is first needed and again after it has ended. */
export function connectWorkers(onEnd: (message: string) => void): Workers {
  let running: { thread: Worker; remote: Remote<ModelWorker>; calls: Set<(error: Error) => void> } | undefined;
  /** Only the first reading finds its threads waiting, so that none lies idle beside a model. */
  let waiting: ReturnType<typeof startReaders> | undefined;
  let hasRead = false;

  function start(): NonNullable<typeof running> {
    const thread = new ModelThread({ name: "model" });
    const started = { thread, remote: wrap<ModelWorker>(thread), calls: new Set<(error: Error) => void>() };
    void started.remote.findLibrariesBeside(OWN_ADDRESS);
    Promise.race([failureIn(thread), endOf(started.remote)]).catch((error: Error) => {
      running = undefined;
      thread.terminate();
      onEnd(error.message);
      for (const fail of started.calls) fail(error);
    });
    return started;
  }

  function withWorker<Result>(call: (remote: Remote<ModelWorker>) => Promise<Result>): Promise<Result> {
    const { remote, calls } = (running ??= start());
    return new Promise((resolve, reject) => {
      calls.add(reject);
      void call(remote)
        .then(resolve, reject)
        .finally(() => calls.delete(reject));
    });
  }

  /** Reads on threads of their own, which end with the reading and take all that it allocated with them. */
  async function read(
    sources: SourceToRead[],
    signal: AbortSignal,
    onProgress: (share: number) => void,
  ): Promise<Received> {
    const { threads, failures } = waiting ?? startReaders();
    waiting = undefined;
    hasRead = true;
    const reading = withWorker(async (remote) => {
      const ports = await Promise.all([remote, wrap(threads[1])].map((each) => each[createEndpoint]()));
      const loader = wrap<Loader>(threads[0]);
      void loader.findLibrariesBeside(OWN_ADDRESS);
      return loader.read(
        withoutBlobs(sources),
        lend(sources.map(({ blob }) => blob)),
        transfer(ports, ports),
        proxy(onProgress),
      );
    });
    try {
      return await Promise.race([reading, cancellation(signal), ...failures]);
    } finally {
      for (const thread of threads) thread.terminate();
    }
  }

  return {
    read,
    async standBy() {
      if (!hasRead) waiting ??= startReaders();
      await withWorker((remote) => remote.lacking([])).catch(() => {});
    },
    end() {
      for (const thread of waiting?.threads ?? []) thread.terminate();
      waiting = undefined;
      running?.thread.terminate();
      for (const fail of running?.calls ?? []) fail(new Error("Cancelled"));
    },
    engine: (method, ...args) =>
      withWorker((remote) => (remote[method] as unknown as (...all: unknown[]) => Promise<never>)(...args)),
  };
}
