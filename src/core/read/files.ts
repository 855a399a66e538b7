// Reads all the files that come together: first all but the documents, and then those that belong.
import { group } from "d3";
import { isModelKind, type Part, type SkippedFile } from "../model/contents.ts";
import { readableName } from "../text/names.ts";
import { baseName, folderOf } from "../text/paths.ts";
import { assembled } from "./assemble.ts";
import type { InputFile } from "./input.ts";
import { readInput, type DocumentTurn } from "./inputReader.ts";
import type { FileToRead, Platform, ReadFiles } from "./platform.ts";
import { familyOf, TextTotal } from "./textTotal.ts";

/** Fewer are a paper and a README. */
const FEWEST_TEXTS = 5;

const stemOf = (path: string): string => baseName(path).replace(/\.\w+$/, "");

/** Those of some documents that only lie beside a model. Reading them would slow its opening. */
function straysAmong(documents: string[], parts: Part[]): Set<string> {
  if (documents.length >= FEWEST_TEXTS || !parts.some(({ kind }) => isModelKind(kind))) return new Set();
  const isNamed = (stem: string): boolean =>
    parts.some(({ names }) => names?.some((name) => stemOf(readableName(name)) === stem));
  return new Set(documents.filter((document) => !isNamed(stemOf(document))));
}

const FEWEST_SIBLINGS = 5;

/** Where there is no model, a damaged file among many texts of its kind is one of them, and must not stop the rest. */
function amongTexts({ parts, skipped }: ReadFiles): SkippedFile[] {
  if (!skipped.some(({ cause }) => cause === "damage") || parts.some(({ kind }) => isModelKind(kind))) return skipped;
  const texts = group(
    parts.filter(({ lines }) => lines),
    ({ file }) => familyOf(file),
  );
  const isText = ({ file, cause }: SkippedFile): boolean =>
    cause === "damage" && (texts.get(familyOf(file))?.length ?? 0) >= FEWEST_SIBLINGS;
  return skipped.map((file) => (isText(file) ? { ...file, cause: undefined } : file));
}

export async function readFiles(files: FileToRead[], platform: Platform = {}): Promise<ReadFiles> {
  const size = files.reduce((sum, { file }) => sum + file.size, 0);
  const result: ReadFiles = { parts: [], skipped: [] };
  const total = new TextTotal();
  total.expect(files.map(({ file }) => file));
  let [before, shown] = [0, 0];

  /** Gives the documents in the file that wait. */
  async function readOne(
    input: number,
    turnOf: (document: string) => DocumentTurn,
    waited?: string[],
  ): Promise<string[]> {
    const { file, only } = files[input];
    let done = 0;
    const read: InputFile["read"] = async (start, end) => {
      const bytes = await file.read(start, end);
      shown = Math.max(shown, before + Math.min((done += bytes.length), file.size));
      platform.onProgress?.(shown / (size || 1));
      return bytes;
    };
    const watched = { ...files[input], file: { name: file.name, size: file.size, read }, only: waited ?? only };
    const own = await readInput(watched, platform, total, turnOf);
    const wanted = only && new Set(only);
    const isWanted = ({ file: name }: { file: string }): boolean =>
      !wanted || wanted.has(name) || wanted.has(folderOf(name)) || name === file.name;
    for (const part of own.parts.filter(isWanted)) result.parts.push({ ...part, input });
    for (const skipped of own.skipped.filter(isWanted)) result.skipped.push({ ...skipped, input });
    if (own.waiting.length === 0) before += file.size;
    return own.waiting;
  }

  const waiting: string[][] = [];
  for (const input of files.keys()) waiting.push(await readOne(input, () => "waits"));
  const strays = platform.wantsTexts ? new Set() : straysAmong(waiting.flat(), result.parts);
  for (const [input, documents] of waiting.entries())
    if (documents.length > 0) await readOne(input, (name) => (strays.has(name) ? "is a stray" : "is read"), documents);
  return assembled({ parts: result.parts, skipped: amongTexts(result) });
}
