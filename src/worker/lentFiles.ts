// In WebKit, a worker of a page that was opened from a disk cannot read a Blob. So the page reads for it.
import { proxy, transfer } from "comlink";
import type { InputFile } from "../core/read/input.ts";
import { handOver } from "../core/read/release.ts";

/** Reads a part of one of some files, which are known by their position. */
export type ReadLent = (file: number, start: number, end: number) => Promise<Uint8Array>;

export const lend = (blobs: Blob[]): ReadLent =>
  proxy(async (file: number, start: number, end: number) => {
    const buffer = await blobs[file]
      .slice(start, end)
      .arrayBuffer()
      .catch((error: DOMException) => {
        // Only a plain error keeps its name on the way to another thread.
        throw Object.assign(new Error(error.message), { name: error.name });
      });
    return transfer(new Uint8Array(buffer), [buffer]);
  });

export const borrow = (read: ReadLent, file: number, name: string, size: number): InputFile => ({
  name,
  size,
  read: (start, end) => read(file, start, end).then(handOver),
});
