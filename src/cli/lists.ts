import { stat } from "node:fs/promises";
import { InputError } from "../core/model/errors.ts";
import { checkLimit } from "../core/model/limits.ts";
import { asInput, listFiles } from "./disk.ts";

/** Reads the stoplist or the table of replacements that a flag names. */
export async function readList<List>(
  path: string,
  listIn: (bytes: Uint8Array, file: string) => Promise<List>,
): Promise<List> {
  const [file] = await listFiles([path]);
  if ((await stat(path)).isDirectory())
    throw new InputError("This is a folder. Name the file that holds the list.", { file: path });
  const input = await asInput(file);
  checkLimit("ownList", input.size);
  return listIn(await input.read(0, input.size), path);
}
