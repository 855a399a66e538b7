import { pipeline, Readable } from "node:stream";
import { setImmediate } from "node:timers/promises";
import { createGunzip, type ZlibOptions } from "node:zlib";
import { DamagedArchive, type Gunzip } from "../core/read/gzip.ts";

const INFLATED_SIZE = 1 << 21;
const PARSED_SIZE = 1 << 18;

/** zlib inflates on another thread, but only this one can give it more work: so it gets long tasks, and we short ones. */
export const nodeGunzip: Gunzip = async function* (packed) {
  // As objects, chunks that wait are not copied into one.
  const inflater = createGunzip({
    chunkSize: INFLATED_SIZE,
    readableObjectMode: true,
    readableHighWaterMark: 2,
  } as ZlibOptions);
  pipeline(Readable.from(packed, { highWaterMark: 2 }), inflater, () => {});
  try {
    for await (const chunk of inflater as AsyncIterable<Buffer>) {
      for (let at = 0; at < chunk.length; at += PARSED_SIZE) {
        // A Buffer's own `slice` and `indexOf` differ from a Uint8Array's, and one kind of array keeps the scanner fast.
        yield new Uint8Array(chunk.buffer, chunk.byteOffset + at, Math.min(PARSED_SIZE, chunk.length - at));
        await setImmediate();
      }
    }
  } catch (error) {
    throw (error as NodeJS.ErrnoException).code?.startsWith("Z_") ? new DamagedArchive() : error;
  }
};
