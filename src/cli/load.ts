import { joinFiles } from "../core/join/join.ts";
import { analyse, type Analysis } from "../core/measures/analysis.ts";
import { readFiles, type FileToRead } from "../core/read/files.ts";
import type { InputFile } from "../core/read/input.ts";
import type { Call } from "./arguments.ts";
import { asInput, listFiles } from "./disk.ts";
import { nodeGunzip } from "./gunzip.ts";
import { withProgress } from "./messages.ts";

export async function load(
  { paths, options, settings }: Call,
  rename = (file: InputFile): InputFile => file,
): Promise<{ analysis: Analysis; files: FileToRead[] }> {
  const inputs = await Promise.all((await listFiles(paths)).map(asInput));
  const files = inputs.map((file) => ({ file: rename(file), options }));
  const read = await withProgress((onProgress) => readFiles(files, { gunzip: nodeGunzip, onProgress }));
  return { analysis: analyse(joinFiles(read), settings), files };
}
