// Files that are one text each.
import { rollup, sort } from "d3";
import type { Part } from "../../../model/contents.ts";
import { counted } from "../../../text/counts.ts";
import type { Account, FoundText } from "./sourceTypes.ts";
import { some } from "./wording.ts";

export const stemOf = (path: string): string =>
  path.replace(/(\.tei(?=\.xml))?(\.([a-z][a-z\d]{0,4}|markdown))?(\.gz)?$/i, "");

/** The steps of each path below the folder that they all share. */
export function stepsBelowShared(files: string[]): string[][] {
  const paths = files.map((file) => file.split(/[/\\]/));
  const isShared = (step: number): boolean =>
    paths.every((path) => step < path.length - 1 && path[step] === paths[0][step]);
  let shared = 0;
  while (paths.length > 0 && isShared(shared)) shared++;
  return paths.map((path) => path.slice(shared));
}

/** Each is named by its path below the shared folder. It keeps its extension only if that alone tells it from another. */
export function textsOfDocuments(parts: Part[], { readings }: Account): FoundText[] {
  const paths = stepsBelowShared(parts.map(({ file }) => file)).map((steps) => steps.join("/"));
  const spellings = rollup(paths, (own) => new Set(own).size, stemOf);
  const hasTwin = (path: string): boolean => spellings.get(stemOf(path))! > 1;
  const twins = sort(paths.filter(hasTwin));
  if (twins.length > 0)
    readings.push(
      `${counted(twins.length, "file")} differ from another only in their extension, and are texts of their own: ${some(twins)}.`,
    );
  const texts = parts.map(({ file, lines, extraction }, index) => ({
    name: hasTwin(paths[index]) ? paths[index] : stemOf(paths[index]),
    text: lines!.join("\n"),
    metadata: new Map(extraction?.fields),
    isCounts: extraction?.isCounts,
    file,
    isWholeFile: true,
  }));
  // Systems list a folder in different orders, and the order decides the run.
  return sort(
    texts,
    ({ name }) => name,
    ({ text }) => text,
  );
}
