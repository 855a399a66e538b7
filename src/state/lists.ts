// A list may be a Word file or a workbook, so a worker reads it. That keeps a second copy of the readers out of the page.
import type { Remote } from "comlink";
import { InputError } from "../core/model/errors.ts";
import type { ReadOptions } from "../core/model/readOptions.ts";
import type { SkippedFile } from "../core/model/contents.ts";
import type { Loader } from "../worker/loader.worker.ts";

type ListIn<Entry> = (bytes: Uint8Array, file: string, options: ReadOptions) => Promise<Entry[] | SkippedFile>;

const inFile =
  <Entry>(readerOf: (loader: Remote<Loader>) => ListIn<Entry>) =>
  async (file: File, options: ReadOptions): Promise<Entry[]> => {
    const { withLoader } = await import("../worker/client.ts");
    const bytes = new Uint8Array(await file.arrayBuffer());
    const list = await withLoader((loader) => readerOf(loader)(bytes, file.name, options));
    if (Array.isArray(list)) return list;
    throw new InputError(list.reason, list);
  };

export const stoplistInFile = inFile((loader) => loader.stoplistIn);
export const replacementsInFile = inFile((loader) => loader.replacementsIn);
export const phrasesInFile = inFile((loader) => loader.phrasesIn);
