import type { SourceFile } from "../worker/protocol.ts";

const source = (name: string, blob: Blob): SourceFile => ({ name, blob, options: {} });

/** Two files of one name, from different folders, must stay two files. */
function distinct(files: SourceFile[]): SourceFile[] {
  const counts = new Map<string, number>();
  return files.map((file) => {
    const count = (counts.get(file.name) ?? 0) + 1;
    counts.set(file.name, count);
    return count === 1 ? file : { ...file, name: `${count}/${file.name}` };
  });
}

export const pickedFiles = (files: Iterable<File>): SourceFile[] =>
  distinct(Array.from(files, (file) => source(file.webkitRelativePath || file.name, file)));

async function filesIn(entry: FileSystemEntry): Promise<SourceFile[]> {
  if (entry.isFile) {
    const file = await new Promise<File>((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject));
    return [source(entry.fullPath.slice(1), file)];
  }
  if (entry.name.startsWith(".")) return [];
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const files: SourceFile[] = [];
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
    if (batch.length === 0) return files.sort((a, b) => (a.name < b.name ? -1 : 1));
    for (const inner of await Promise.all(batch.map(filesIn))) for (const file of inner) files.push(file);
  }
}

/** The items must be taken before the first wait, since the browser then empties the list. */
export async function droppedFiles({ items }: DataTransfer): Promise<SourceFile[]> {
  const found = Array.from(items, async (item) => {
    const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
    return entry?.isDirectory ? filesIn(entry) : file ? [source(file.name, file)] : [];
  });
  return distinct((await Promise.all(found)).flat());
}
