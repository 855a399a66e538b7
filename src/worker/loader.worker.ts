// Reads one set of files and hands the result to the model worker. It is then ended, and so is all that it allocated.

import { expose, transfer, wrap } from "comlink";
import { readFiles } from "../core/read/files.ts";
import { gunzipThrough } from "./gunzip.ts";
import type { ModelWorker } from "./model.worker.ts";
import { failureOf, toRead, type Failure, type SourceFile } from "./protocol.ts";

function collectBuffers(value: unknown, buffers: Set<ArrayBuffer>): void {
  if (ArrayBuffer.isView(value)) buffers.add(value.buffer as ArrayBuffer);
  else if (typeof value === "object" && value !== null && !(Array.isArray(value) && typeof value[0] === "string")) {
    for (const inner of Object.values(value)) collectBuffers(inner, buffers);
  }
}

const loader = {
  async read(
    id: number,
    files: SourceFile[],
    [toModels, toInflater]: MessagePort[],
    onProgress: (share: number) => void,
  ): Promise<{ failure?: Failure }> {
    try {
      const { refusal, ...read } = await readFiles(toRead(files), { gunzip: gunzipThrough(toInflater), onProgress });
      for (const { name, blob } of files.filter(({ isLink }) => isLink)) {
        const { readLink } = await import("../core/stored/link.ts");
        read.parts.push({ ...readLink(await blob.text()), file: name });
      }
      const buffers = new Set<ArrayBuffer>();
      collectBuffers(read, buffers);
      const plainRefusal = refusal && { reason: refusal.reason, place: refusal.place };
      await wrap<ModelWorker>(toModels).receive(id, transfer(read, [...buffers]), plainRefusal);
      return {};
    } catch (error) {
      return failureOf(error);
    }
  },
};

export type Loader = typeof loader;
expose(loader);
