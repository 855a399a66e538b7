// Finds the texts that a table's cells name.
import { AMBIGUOUS, lastFolderOf, NameIndex, readableName } from "../../../text/names.ts";
import { baseName, folderOf } from "../../../text/paths.ts";
import { stemOf } from "./wholeFiles.ts";
import type { Column, FoundText } from "./sourceTypes.ts";

export const ID_HEADER =
  /^((doc(ument)?|text|file|item|article)[ _.-]?)?(id|no|nr|number|key|name)$|^(file|doc(ument)?|path)$/i;

/** A cell names a text more surely the more of its path it has. */
interface Hit {
  row: number;
  /** Or `AMBIGUOUS`. */
  text: number;
  depth: number;
}

const LONGEST_KEY = 2_000;

/** Reference managers list several attachments in a cell, and BibTeX wraps each as “title:path:type”. */
const pathsIn = (cell: string): string[] =>
  cell
    .split(/(?<=\.[a-z\d]{2,5}(?::[^:;]{0,60})?)\s*[;\n]\s*/i)
    .map((path) => /^[^:]*:(.*\.[a-z\d]{2,5}):[^:]*$/i.exec(path)?.[1].replace(/\\([_&%#:;])/g, "$1") ?? path);

/** A spreadsheet drops leading zeros, and a file's name cannot have a DOI's slash. */
const loosely = (name: string): string =>
  name
    .normalize()
    .toLowerCase()
    .replace(/^(\d+)\.0$/, "$1")
    .replace(/[^\p{L}\p{M}\d]+/gu, " ")
    .replace(/(?<!\d)0+(?=\d)/g, "")
    .trim();

function positionsOf(keys: string[]): Map<string, number> {
  const positions = new Map<string, number>();
  keys.forEach((key, position) => key && positions.set(key, positions.has(key) ? AMBIGUOUS : position));
  return positions;
}

function sharedDepth(a: string, b: string): number {
  const [ours, theirs] = [a, b].map((path) =>
    readableName(path)
      .normalize()
      .toLowerCase()
      .split(/[/\\]+/)
      .reverse(),
  );
  let depth = 1;
  while (depth < ours.length && ours[depth] === theirs[depth]) depth++;
  return depth;
}

export class TextFinder {
  private readonly paths: string[];
  private readonly folders: Set<string>;
  private readonly exact: NameIndex;
  private readonly loose: Map<string, number>;
  /** By the only number in each name, as in letter_007. */
  private readonly numbered: Map<string, number>;

  constructor(texts: FoundText[]) {
    this.paths = texts.map(({ name, file, isWholeFile }) => (isWholeFile ? file : name));
    this.folders = new Set(["", ...this.paths.map(lastFolderOf)]);
    this.exact = new NameIndex(this.paths);
    const stems = texts.map(({ name, file, isWholeFile }) => loosely(isWholeFile ? stemOf(baseName(file)) : name));
    this.loose = positionsOf(stems);
    this.numbered = positionsOf(
      stems.map((stem, text) => (texts[text].isWholeFile ? (/^\D*(\d+)\D*$/.exec(stem)?.[1] ?? "") : "")),
    );
  }

  hitsOf({ name, cells }: Column, fileOf?: (row: number) => string): Hit[] {
    const keys = cells.flatMap((cell, row) =>
      cell && cell.length < LONGEST_KEY ? pathsIn(cell).map((key) => ({ key, row })) : [],
    );
    const places = this.exact.findAll(keys.map(({ key }) => key));
    const isId = ID_HEADER.test(name);
    return keys.flatMap(({ key, row }, index) => {
      const exact = places[index];
      // A table means the file in its own folder.
      const beside = exact === AMBIGUOUS && fileOf ? `${folderOf(fileOf(row))}/${key}` : "";
      const near = beside ? (this.exact.find(beside) ?? AMBIGUOUS) : AMBIGUOUS;
      if (near !== AMBIGUOUS) return [{ row, text: near, depth: sharedDepth(beside, this.paths[near]) }];
      // Of many files called Full Text.pdf, it names one that was not given.
      if (exact === AMBIGUOUS && !this.folders.has(lastFolderOf(key))) return [];
      if (exact !== undefined)
        return [{ row, text: exact, depth: exact < 0 ? 0 : sharedDepth(key, this.paths[exact]) }];
      const loose = loosely(key);
      const text =
        this.loose.get(loose) ?? this.loose.get(loosely(stemOf(key))) ?? (isId ? this.numbered.get(loose) : undefined);
      return text === undefined ? [] : [{ row, text, depth: 0 }];
    });
  }
}
