// A list may be a Word file or a workbook, so a worker reads it. That keeps a second copy of the readers out of the page.
import type { Replacement } from "../core/read/replacementList.ts";

async function opened(file: File) {
  const { withLoader } = await import("../worker/client.ts");
  return { withLoader, bytes: new Uint8Array(await file.arrayBuffer()) };
}

export async function stoplistInFile(file: File): Promise<string[]> {
  const { withLoader, bytes } = await opened(file);
  return withLoader((loader) => loader.stoplistIn(bytes, file.name));
}

export async function replacementsInFile(file: File): Promise<Replacement[]> {
  const { withLoader, bytes } = await opened(file);
  return withLoader((loader) => loader.replacementsIn(bytes, file.name));
}

export async function phrasesInFile(file: File): Promise<string[]> {
  const { withLoader, bytes } = await opened(file);
  return withLoader((loader) => loader.phrasesIn(bytes, file.name));
}
