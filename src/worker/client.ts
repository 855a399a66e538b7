import { createEndpoint, proxy, transfer, wrap, type Remote } from "comlink";
import InflaterThread from "./inflater.worker.ts?worker";
import type { Loader } from "./loader.worker.ts";
import LoaderThread from "./loader.worker.ts?worker";
import type { ModelWorker } from "./model.worker.ts";
import ModelThread from "./model.worker.ts?worker";
import type { Failure, SourceFile } from "./protocol.ts";

const NOT_STARTED = "The part of the page that reads files could not start. Check the connection, and reload the page.";

let running: { remote: Remote<ModelWorker>; failed: Promise<never> } | undefined;

/** A worker that fails to load never answers, so every wait for one is raced against this. */
function failureIn(thread: Worker): Promise<never> {
  const failed = new Promise<never>((_, reject) =>
    thread.addEventListener("error", () => reject(new Error(NOT_STARTED))),
  );
  failed.catch(() => {});
  return failed;
}

function start(): NonNullable<typeof running> {
  const thread = new ModelThread();
  thread.addEventListener("error", () => (running = undefined));
  return { remote: wrap<ModelWorker>(thread), failed: failureIn(thread) };
}

export const modelWorker = (): Remote<ModelWorker> => (running ??= start()).remote;

/** Reads files on threads of their own, and leaves the result with the model worker under `id`. */
export async function readInWorker(
  id: number,
  files: SourceFile[],
  signal: AbortSignal,
  onProgress: (share: number) => void,
): Promise<{ failure?: Failure }> {
  const threads = [new LoaderThread(), new InflaterThread()];
  const [loader, inflater] = [wrap<Loader>(threads[0]), wrap(threads[1])];
  const { remote, failed } = (running ??= start());
  const aborted = new Promise<never>((_, reject) =>
    signal.addEventListener("abort", () => reject(new Error("Cancelled"))),
  );
  const read = async (): Promise<{ failure?: Failure }> => {
    const ports = await Promise.all([remote, inflater].map((each) => each[createEndpoint]()));
    return loader.read(id, files, transfer(ports, ports), proxy(onProgress));
  };
  try {
    return await Promise.race([read(), aborted, failed, ...threads.map(failureIn)]);
  } finally {
    for (const thread of threads) thread.terminate();
  }
}
