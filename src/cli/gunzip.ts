import { pipeline, Readable } from "node:stream";
import { createGunzip } from "node:zlib";
import { DamagedArchive, type Gunzip } from "../core/read/gzip.ts";

/** zlib inflates the next chunk on another thread while this one is parsed. */
export const nodeGunzip: Gunzip = async function* (packed) {
  const inflater = createGunzip({ chunkSize: 1 << 20 });
  pipeline(Readable.from(packed, { highWaterMark: 2 }), inflater, () => {});
  try {
    // A Buffer's own `slice` and `indexOf` differ from a Uint8Array's, and one kind of array keeps the scanner fast.
    for await (const chunk of inflater as AsyncIterable<Buffer>) {
      yield new Uint8Array(chunk.buffer, chunk.byteOffset, chunk.length);
    }
  } catch (error) {
    throw (error as NodeJS.ErrnoException).code?.startsWith("Z_") ? new DamagedArchive() : error;
  }
};
