// Reads one set of files and hands the result to the model worker. It is then ended, and so is all that it allocated.

import { expose, transfer, wrap } from "comlink";
import { InputError } from "../core/model/errors.ts";
import type { ReadOptions } from "../core/model/readOptions.ts";
import type { SkippedFile } from "../core/model/contents.ts";
import { asMember, unpack, whyUnmeant } from "../core/read/archives.ts";
import { collect, fromBytes } from "../core/read/input.ts";
import type { ListOptions } from "../core/read/listFile.ts";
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

/** An error loses its remedy between threads, so one that has a remedy comes back as a value. */
const orQuestion =
  <Entry>(listIn: (bytes: Uint8Array, file: string, options: ListOptions) => Promise<Entry[]>) =>
  (bytes: Uint8Array, file: string, options: ReadOptions): Promise<Entry[] | SkippedFile> =>
    listIn(bytes, file, { inner: { [file]: options } }).catch((error: unknown) =>
      error instanceof InputError && error.place.remedy
        ? { ...error.place, file, reason: error.reason }
        : failed(error),
    );

/** Those that are smaller than `largest`, by their names in the zip. */
async function textsInZip(bytes: Uint8Array, zip: string, largest: number): Promise<{ name: string; text: string }[]> {
  const texts = [];
  const members = await unpack(asMember(fromBytes(zip, bytes)), {}, async (held) =>
    held.kind === "archive" ? held.members : [],
  );
  if (members.length === 0) return [{ name: zip, text: "" }];
  for (const member of members) {
    if (member.size >= largest || whyUnmeant(member.name)) continue;
    const text = new TextDecoder().decode(await collect(member.chunks(), "text"));
    texts.push({ name: member.name.slice(zip.length + 1), text });
  }
  return texts;
}

const loader = {
  textsInZip,
  findLibrariesBeside,
  stoplistIn: orQuestion(stoplistIn),
  phrasesIn: orQuestion(phrasesIn),
  replacementsIn: orQuestion(replacementsIn),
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
