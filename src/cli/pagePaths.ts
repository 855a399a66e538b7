// Where the built page lies, and the names by which it knows the user's files.
import { readFile } from "node:fs/promises";
import { dirname, join, relative, resolve, sep } from "node:path";

export const PAGE_FOLDER = join(import.meta.dirname, "..", "page");

export const readStandalonePage = (): Promise<string> => readFile(join(PAGE_FOLDER, "standalone.html"), "utf8");

export const urlPath = (name: string): string => name.split("/").map(encodeURIComponent).join("/");

/** Names files by their path below the folder that all the given paths share. */
export function shortNames(paths: string[]): (path: string) => string {
  let shared = dirname(resolve(paths[0] ?? "."));
  const isOutside = (path: string): boolean => relative(shared, dirname(resolve(path))).startsWith("..");
  while (paths.some(isOutside)) shared = dirname(shared);
  return (path) => relative(shared, resolve(path)).replaceAll(sep, "/");
}
