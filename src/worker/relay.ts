// Carries chunks from one thread to another, a megabyte or more at a time and ahead of need.

import { proxy, transfer, type ProxyMarked } from "comlink";
import type { Chunks } from "../core/read/input.ts";
import { handOver, isHandedOver } from "../core/read/release.ts";

const BATCH_SIZE = 1 << 20;
const BATCHES_AHEAD = 8;

/** Gives the next chunks, and none at the end. */
export type Offered = () => Promise<Uint8Array[]>;

/** Chunks that were handed over are moved, and any others are copied. */
export function offer(chunks: Chunks): Offered & ProxyMarked {
  const iterator = chunks[Symbol.asyncIterator]();
  async function gather(): Promise<Uint8Array[]> {
    const batch: Uint8Array[] = [];
    for (let size = 0; size < BATCH_SIZE; size += batch.at(-1)!.length) {
      const next = await iterator.next();
      if (next.done) break;
      batch.push(isHandedOver(next.value) ? next.value : next.value.slice());
    }
    return transfer(
      batch,
      batch.map(({ buffer }) => buffer),
    );
  }
  let latest = Promise.resolve<Uint8Array[]>([]);
  return proxy(() => (latest = latest.then(gather)));
}

export async function* take(offered: Offered): Chunks {
  function request(): Promise<Uint8Array[]> {
    const batch = offered();
    // A failure surfaces when its batch is awaited.
    batch.catch(() => {});
    return batch;
  }
  const coming = Array.from({ length: BATCHES_AHEAD }, request);
  for (let batch; (batch = await coming.shift()!).length > 0;) {
    coming.push(request());
    yield* batch.map(handOver);
  }
}
