import { platformGunzip, type Gunzip } from "./gzip.ts";
import type { InputFile } from "./input.ts";
import type { ZipEntry } from "./zipLibrary.ts";

export type { ZipEntry };

/** The files in a zip, without its folders. Only its directory is read, and the library is loaded only for a zip. */
export const zipEntries = async (file: InputFile, gunzip: Gunzip = platformGunzip): Promise<ZipEntry[]> =>
  (await import("./zipLibrary.ts")).readDirectory(file, gunzip);
