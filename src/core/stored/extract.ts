import { group } from "d3";
import Papa from "papaparse";
import type { ReadOptions } from "../model/settings.ts";
import { packedFormatOf } from "../read/documents/recognise.ts";
import { chunksOf, collect, fromBytes, HEAD_SIZE, startsWith, type Chunks, type InputFile } from "../read/input.ts";
import { zipEntries, type ZipEntry } from "../read/zip.ts";
import { folderOf, holdsAnyOf, liesIn } from "../text/paths.ts";
import { savedReader } from "./savedReader.ts";

interface Inner {
  name: string;
  chunks(): Chunks;
}

/** A workbook with several sheets gives each as a table of its own, so that the others stay behind. */
async function sheetsWithin(
  { name }: InputFile,
  entries: ZipEntry[],
  options: ReadOptions,
): Promise<Inner[] | undefined> {
  const { cellsOfSheets, readSheets } = await import("../read/tables/workbook.ts");
  const sheets = await cellsOfSheets(entries);
  if (sheets.size === 1) return;
  const { readings, skipped } = await readSheets(entries, options, true);
  const isOnlyTable = readings[0].within === undefined;
  return [...sheets]
    .filter(([sheet]) => !skipped.some((each) => each.sheet === sheet))
    .map(([sheet, rows]) => ({
      name: isOnlyTable ? name : `${name}/${sheet}`,
      chunks: () => chunksOf(fromBytes(sheet, new TextEncoder().encode(Papa.unparse(rows, { newline: "\n" })))),
    }));
}

const asInner = ({ name, entry }: { name: string; entry: ZipEntry }): Inner => ({ name, chunks: () => entry.chunks() });

/** The files within a file, or nothing if it is not an archive. */
async function filesWithin(file: InputFile, options: ReadOptions): Promise<Inner[] | undefined> {
  const start = await file.read(0, Math.min(file.size, HEAD_SIZE));
  if (!startsWith(start, 0x50, 0x4b, 3)) {
    return (await savedReader.readText(file.name, new TextDecoder().decode(start), chunksOf(file)))?.files.map(asInner);
  }
  const entries = await zipEntries(file);
  if (packedFormatOf(file.name, entries)) return;
  if (entries.some(({ name }) => name === "xl/workbook.xml")) return sheetsWithin(file, entries, options);
  const saved = await savedReader.readZip(file.name, entries);
  return (saved?.files ?? entries.map((entry) => ({ entry, name: `${file.name}/${entry.name}` }))).map(asInner);
}

function holderAmong(files: Set<string>, path: string): string | undefined {
  if (path === "") return;
  return files.has(path) ? path : holderAmong(files, folderOf(path));
}

/** The files that hold some parts, taken out of zips and projects so that nothing else within these is passed on. */
export async function* extract(file: InputFile, wanted: Map<string, ReadOptions>): AsyncIterable<InputFile> {
  const names = [...wanted.keys()];
  const inner = await filesWithin(file, wanted.get(names[0])!);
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
