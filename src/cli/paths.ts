import { dirname, join, relative, resolve, sep } from "node:path";
import { fileURLToPath } from "node:url";

export const PAGE_FOLDER = join(dirname(fileURLToPath(import.meta.url)), "..", "page");

/** Names files by their path below the folder that all the given paths share. */
export function shortNames(paths: string[]): (path: string) => string {
  let shared = dirname(resolve(paths[0] ?? "."));
  const isOutside = (path: string): boolean => relative(shared, dirname(resolve(path))).startsWith("..");
  while (paths.some(isOutside)) shared = dirname(shared);
  return (path) => relative(shared, resolve(path)).replaceAll(sep, "/");
}
