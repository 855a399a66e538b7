import { InputError } from "../model/errors.ts";
import { chunksOfStream, type Chunks } from "./input.ts";

/** Unpacks a gzip stream, and throws `DamagedArchive` if it is cut off or its checksum is wrong. */
export type Gunzip = (packed: Chunks) => Chunks;

export class DamagedArchive extends InputError {
  constructor(reason = "The compressed data is damaged or cut off. Download or copy the file again.") {
    super(reason);
  }
}

const SEVERAL_MEMBERS =
  "The compressed data is damaged or cut off: download or copy the file again. " +
  "If it was made by joining gzip files, unpack it and open the result.";

/** A browser inflates each piece whole, so small pieces bound what a hostile file can make it allocate. */
const PIECE_SIZE = 1 << 16;

export const platformGunzip: Gunzip = async function* (packed) {
  const { readable, writable } = new DecompressionStream("gzip");
  const writer = writable.getWriter();
  let sourceFailure: unknown;
  const feed = async (): Promise<void> => {
    for await (const chunk of packed) {
      for (let at = 0; at < chunk.length; at += PIECE_SIZE) {
        const piece = chunk.subarray(at, at + PIECE_SIZE) as Uint8Array<ArrayBuffer>;
        if (await writer.write(piece).catch(() => true)) return;
      }
    }
    await writer.close().catch(() => {});
  };
  void feed().catch((error: unknown) => writer.abort((sourceFailure = error)));
  try {
    yield* chunksOfStream(readable);
  } catch {
    throw sourceFailure ?? new DamagedArchive(SEVERAL_MEMBERS);
  }
};
