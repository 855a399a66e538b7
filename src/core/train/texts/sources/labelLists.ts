// A plain list of the other files with a label for each, such as the cats.txt of NLTK's corpora.
import { sampleOfTexts } from "../../../corpus/textTables.ts";
import type { Part } from "../../../model/contents.ts";
import { baseName } from "../../../text/paths.ts";
import type { Table } from "./sourceTypes.ts";

const FEWEST_FILES = 5;
const LONGEST_LABEL = 200;

export function labelListsAmong(parts: Part[]): Map<Part, Table> {
  const lists = new Map<Part, Table>();
  if (parts.length <= FEWEST_FILES) return lists;
  const files = new Set(parts.map(({ file }) => baseName(file)));
  const split = (line: string): string[] => /^(\S*)\s*(.*)/s.exec(line.trim())!.slice(1);
  // A bare number may be that of a verse.
  const isEntry = ([name, label]: string[]): boolean =>
    files.has(baseName(name)) && /\D/.test(name) && label.length < LONGEST_LABEL;
  for (const part of parts) {
    const { lines = [], extraction } = part;
    if (extraction || 2 * lines.length < parts.length) continue;
    const sample = sampleOfTexts(lines).map(split);
    if (sample.filter(isEntry).length < 0.8 * sample.length) continue;
    const rows = lines.map(split).filter(([name]) => name);
    const columns = ["file", "label"].map((name, column) => ({ name, cells: rows.map((row) => row[column]) }));
    lists.set(part, {
      part,
      columns,
      remarks: ["lists files, and the rest of each line is taken as the file’s label."],
    });
  }
  return lists;
}
