// Reads one set of files and hands the result to the model worker. It is then ended, and so is all that it allocated.

import { expose, transfer, wrap } from "comlink";
import { phrasesIn } from "../core/read/phrases.ts";
import { replacementsIn } from "../core/read/replacements.ts";
import { stoplistIn } from "../core/read/stoplist.ts";
import type { Engine } from "./engine.ts";
import { gunzipThrough } from "./gunzip.ts";
import type { ReadLent } from "./lentFiles.ts";
import { findLibrariesBeside } from "./libraries.ts";
import { messageFor, type LentSource, type Received } from "./protocol.ts";
import { readSources } from "./readSources.ts";

function collectBuffers(value: unknown, buffers: Set<ArrayBuffer>): void {
  if (ArrayBuffer.isView(value)) buffers.add(value.buffer as ArrayBuffer);
  else if (typeof value === "object" && value !== null && !(Array.isArray(value) && typeof value[0] === "string")) {
    for (const inner of Object.values(value)) collectBuffers(inner, buffers);
  }
}

function failed(error: unknown): never {
  throw new Error(messageFor(error), { cause: error });
}

const loader = {
  findLibrariesBeside,
  stoplistIn: (bytes: Uint8Array, file: string) => stoplistIn(bytes, file).catch(failed),
  phrasesIn: (bytes: Uint8Array, file: string) => phrasesIn(bytes, file).catch(failed),
  replacementsIn: (bytes: Uint8Array, file: string) => replacementsIn(bytes, file).catch(failed),
  async read(
    sources: LentSource[],
    readLent: ReadLent,
    [toModels, toInflater]: MessagePort[],
    onProgress: (share: number) => void,
  ): Promise<Received> {
    const read = await readSources(sources, readLent, { gunzip: gunzipThrough(toInflater), onProgress }).catch(failed);
    const buffers = new Set<ArrayBuffer>();
    collectBuffers(read, buffers);
    return wrap<Engine>(toModels).receive(transfer(read, [...buffers]));
  },
};

export type Loader = typeof loader;
expose(loader);
