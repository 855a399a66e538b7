// A list may be a Word file or a workbook, so a worker reads it. That keeps a second copy of the readers out of the page.
import type { withLoader } from "../worker/client.ts";

type Loader = Parameters<Parameters<typeof withLoader>[0]>[0];

async function listIn<List>(file: File, read: (loader: Loader, bytes: Uint8Array) => Promise<List>): Promise<List> {
  const { withLoader } = await import("../worker/client.ts");
  const bytes = new Uint8Array(await file.arrayBuffer());
  return withLoader((loader) => read(loader, bytes));
}

export const stoplistInFile = (file: File) => listIn(file, (loader, bytes) => loader.stoplistIn(bytes, file.name));
export const phrasesInFile = (file: File) => listIn(file, (loader, bytes) => loader.phrasesIn(bytes, file.name));
export const replacementsInFile = (file: File) =>
  listIn(file, (loader, bytes) => loader.replacementsIn(bytes, file.name));
