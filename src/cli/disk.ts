import { createReadStream } from "node:fs";
import { open, readdir, stat } from "node:fs/promises";
import { join } from "node:path";
import { InputError } from "../core/model/errors.ts";
import { checkLimit } from "../core/model/limits.ts";
import type { ReadOptions } from "../core/model/readOptions.ts";
import { innerOptions, type OptionOfFile } from "../core/read/fileOptions.ts";
import { collect, fromBytes, type InputFile } from "../core/read/input.ts";
import type { ListOptions } from "../core/read/listFile.ts";

export interface DiskFile {
  path: string;
  /** Absent for a pipe. */
  size?: number;
}

const REASONS: Record<string, string> = {
  ENOENT: "There is no such file or folder.",
  EACCES: "You do not have permission to read it.",
};

async function filesAt(path: string, isNamed: boolean): Promise<DiskFile[]> {
  const found = await stat(path).catch((error: NodeJS.ErrnoException) => {
    if (isNamed) throw new InputError(REASONS[error.code ?? ""] ?? error.message, { file: path });
  });
  if (found?.isFile()) return [{ path, size: found.size }];
  if (!found?.isDirectory()) return isNamed ? [{ path }] : [];
  if (!isNamed) return [];
  const files: DiskFile[] = [];
  const entries = await readdir(path, { withFileTypes: true });
  for (const entry of entries.sort((a, b) => (a.name < b.name ? -1 : 1))) {
    // Links to folders are not followed, since they can form a loop. Hidden folders hold no model.
    if (entry.isDirectory() && entry.name.startsWith(".")) continue;
    for (const file of await filesAt(join(path, entry.name), entry.isDirectory())) files.push(file);
  }
  return files;
}

/** The files that the paths name, and those within the folders among them. */
export async function listFiles(paths: string[]): Promise<DiskFile[]> {
  const files = (await Promise.all([...new Set(paths)].map((path) => filesAt(path, true)))).flat();
  if (paths.length > 0 && files.length === 0) throw new InputError("The folder is empty.", { file: paths[0] });
  return files;
}

export async function asInput({ path, size }: DiskFile): Promise<InputFile> {
  if (size === undefined) return fromBytes(path, await collect(createReadStream(path), "bundle"));
  return {
    name: path,
    size,
    async read(start, end) {
      const file = await open(path);
      try {
        const bytes = new Uint8Array(Math.max(0, Math.min(end, size) - start));
        return bytes.subarray(0, (await file.read(bytes, 0, bytes.length, start)).bytesRead);
      } finally {
        await file.close();
      }
    },
  };
}

/** Reads the list of words that a flag names, if it was given. */
export async function readList<Item>(
  path: string | undefined,
  listIn: (bytes: Uint8Array, file: string, options: ListOptions) => Promise<Item[]>,
  { options, ofFiles }: { options: ReadOptions; ofFiles: OptionOfFile[] },
): Promise<Item[] | undefined> {
  if (path === undefined) return;
  const [file] = await listFiles([path]);
  if ((await stat(path)).isDirectory())
    throw new InputError("This is a folder. Name the file that holds the list.", { file: path });
  const input = await asInput(file);
  checkLimit("ownList", input.size);
  return listIn(await input.read(0, input.size), path, { options, inner: innerOptions(path, ofFiles, options) });
}
