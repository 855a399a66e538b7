import { expose } from "comlink";
import { newEngine } from "./engine.ts";
import { findLibrariesBeside } from "./libraries.ts";

/** The browser frees the lock when this thread ends, however it ends, and that is how the page finds out. */
const holdLock = (name: string): Promise<void> =>
  new Promise(
    (resolve, reject) => void navigator.locks.request(name, () => new Promise(() => resolve())).catch(reject),
  );

const worker = { ...newEngine(), holdLock, findLibrariesBeside };

export type ModelWorker = typeof worker;

expose(worker);
