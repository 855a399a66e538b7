import { keysForFile } from "../core/read/fileOptions.ts";
import { settingKeys } from "../core/stored/settingKeys.ts";
import type { Call } from "./arguments.ts";
import type { DiskFile } from "./disk.ts";
import { renamedJoins, renamedOptions } from "./fileOptions.ts";
import { shortNames } from "./paths.ts";

export const urlPath = (name: string): string => name.split("/").map(encodeURIComponent).join("/");

/** The fragment that has the page fetch some files, and read them as the command was told to. */
export function fragmentFor(
  source: [key: string, value: string][],
  files: DiskFile[],
  { settings, options, ofFiles }: Call,
): URLSearchParams {
  const fragment = new URLSearchParams(source);
  const paths = files.map(({ path }) => path);
  // The page names each file by its path below the folder that all the files share.
  const nameInPage = shortNames(paths);
  const keys = settingKeys({ ...settings, joinBy: renamedJoins(settings.joinBy, paths, nameInPage) });
  for (const [key, values] of Object.entries(keys))
    for (const value of [values ?? []].flat()) fragment.append(key, value);
  for (const [key, value] of Object.entries(options)) if (value !== undefined) fragment.set(key, String(value));
  for (const { file, options: own } of paths.flatMap((path) => renamedOptions(ofFiles, path, nameInPage(path))))
    for (const [key, value] of keysForFile(file, own)) fragment.append(key, value);
  return fragment;
}
