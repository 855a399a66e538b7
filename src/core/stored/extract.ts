import { group } from "d3";
import Papa from "papaparse";
import type { ReadOptions } from "../model/readOptions.ts";
import { asMember, unpack, type Unpacked } from "../read/archives.ts";
import { chunksOf, collect, fromBytes, type InputFile } from "../read/input.ts";
import type { ZipEntry } from "../read/zip.ts";
import { folderOf, holdsAnyOf, liesIn } from "../text/paths.ts";
import { savedReader } from "./savedReader.ts";

type Inner = Pick<ZipEntry, "name" | "chunks">;

/** Nothing, unless the file is made of others. A workbook with several sheets gives each as a table of its own. */
async function filesWithin(name: string, unpacked: Unpacked, options: ReadOptions): Promise<Inner[] | undefined> {
  if (unpacked.kind === "archive") return unpacked.members;
  if (unpacked.kind !== "workbook") return;
  const { cellsOfSheets, readSheets } = await import("../read/tables/workbook.ts");
  const sheets = await cellsOfSheets(unpacked.entries);
  if (sheets.size === 1) return;
  const { readings, skipped } = await readSheets(unpacked.entries, options, true);
  const isOnlyTable = readings[0].within === undefined;
  return [...sheets]
    .filter(([sheet]) => !skipped.some((each) => each.sheet === sheet))
    .map(([sheet, rows]) => ({
      name: isOnlyTable ? name : `${name}/${sheet}`,
      chunks: () => chunksOf(fromBytes(sheet, new TextEncoder().encode(Papa.unparse(rows, { newline: "\n" })))),
    }));
}

function holderAmong(files: Set<string>, path: string): string | undefined {
  if (path === "") return;
  return files.has(path) ? path : holderAmong(files, folderOf(path));
}

/** The files that hold some parts, taken out of zips and projects so that nothing else within these is passed on. */
export async function* extract(file: InputFile, wanted: Map<string, ReadOptions>): AsyncIterable<InputFile> {
  const names = [...wanted.keys()];
  const inner = await unpack(asMember(file), { saved: savedReader }, (unpacked) =>
    filesWithin(file.name, unpacked, wanted.get(names[0])!),
  );
  if (!inner) {
    if (holdsAnyOf(names)(file.name)) yield file;
    return;
  }
  const members = new Set(inner.map(({ name }) => name));
  const byMember = group(wanted, ([name]) => holderAmong(members, name));
  // A project within a zip calls its own files by names that do not begin with the zip's.
  const unplaced = (byMember.get(undefined) ?? []).filter(([name]) => !liesIn(name, file.name));
  for (const member of inner) {
    const within = new Map([...(byMember.get(member.name) ?? []), ...unplaced]);
    if (within.size > 0) yield* extract(fromBytes(member.name, await collect(member.chunks(), "bundle")), within);
  }
}
