import { wrap } from "comlink";
import { DamagedArchive, platformGunzip, type Gunzip } from "../core/read/gzip.ts";
import { peek, type Chunks } from "../core/read/input.ts";
import type { Inflater } from "./inflater.worker.ts";
import { offer, take } from "./relay.ts";

/** A zip may hold thousands of small files, for which the way between threads is longer than the work. */
const LEAST_RELAYED = 1 << 16;

/** Unzips on the thread at the other end of the port. */
export function gunzipThrough(port: MessagePort): Gunzip {
  const inflate = wrap<Inflater>(port);
  return async function* (source) {
    const packed = await peek(source);
    if (packed.head.length < LEAST_RELAYED) {
      yield* platformGunzip(packed.chunks);
      return;
    }
    // An error loses its class between threads, so the source's own is kept here.
    let sourceFailure: unknown;
    async function* watched(): Chunks {
      try {
        yield* packed.chunks;
      } catch (error) {
        throw (sourceFailure = error);
      }
    }
    try {
      yield* take(await inflate(offer(watched())));
    } catch (error) {
      throw (
        sourceFailure ??
        (error instanceof Error && error.name === "InputError" ? new DamagedArchive(error.message) : error)
      );
    }
  };
}
