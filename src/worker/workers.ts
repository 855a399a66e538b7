import type { Engine } from "./engine.ts";
import type { Received, SourceToRead } from "./protocol.ts";
import type { Trainer } from "./trainer.ts";

/** The threads, as the page sees them. */
export interface Workers {
  /** Starts them ahead of the first reading. A failure is met when they are used. */
  standBy(): Promise<void>;
  /** Stops them, and frees all that they hold. */
  end(): void;
  read(sources: SourceToRead[], signal: AbortSignal, onProgress: (share: number) => void): Promise<Received>;
  engine<Method extends keyof Engine>(
    method: Method,
    ...args: Parameters<Engine[Method]>
  ): Promise<Awaited<ReturnType<Engine[Method]>>>;
}

export type RemoteTrainer = Pick<Trainer, "train" | "stop"> & { end(): void };

/** Threads whose code is fetched when they are first used, since it is no part of the start page's script. */
export function workersOnDemand(onEnd: (message: string) => void): Workers {
  let connected: Promise<Workers> | undefined;
  const connect = (): Promise<Workers> =>
    (connected ??= import("./client.ts").then(
      ({ connectWorkers }) => connectWorkers(onEnd),
      () => {
        throw new Error("A part of the page could not be fetched. Check the connection, and reload the page.");
      },
    ));
  return {
    standBy: () =>
      connect().then(
        (workers) => workers.standBy(),
        () => {},
      ),
    end: () =>
      void connected?.then(
        (workers) => workers.end(),
        () => {},
      ),
    read: async (...args) => (await connect()).read(...args),
    engine: (method, ...args) => connect().then((workers) => workers.engine(method, ...args)),
  };
}
