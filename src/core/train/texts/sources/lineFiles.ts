// Plain files with a text on each line: MALLET's import file, or bare lines.
import { mean, quantile, sum } from "d3";
import { sampleOfTexts, textTableIn, usualLength } from "../../../corpus/textTables.ts";
import { timesEach } from "../../../text/tally.ts";
import type { Part } from "../../../model/contents.ts";
import { baseName } from "../../../text/paths.ts";
import { stemOf } from "./wholeFiles.ts";
import { isTabbed } from "./sourceTables.ts";
import type { FoundText } from "./sourceTypes.ts";

const FEWEST_LINES = 5;
const FEWEST_WORDS = 3;
/** So many lines of prose would not all begin with different words. */
const TELLING_LINES = 20;
const WIDEST_PAGE = 130;

const filledLines = ({ lines }: Part): string[] => lines!.filter((line) => line.trim() !== "");
const shareOf = (lines: string[], test: (line: string) => boolean): number =>
  mean(lines, (line) => Number(test(line))) ?? 0;
const areDistinct = (names: string[]): boolean => new Set(names).size === names.length;

/** Without tabs, only distinct names and repeated labels tell an import file from prose. */
function areSpacedFields(lines: string[]): boolean {
  const fields = lines.map((line) => line.slice(0, 500).split(/,?\s+/, 2));
  const names = fields.map(([name]) => name);
  const uses = timesEach(fields.map(([, label]) => label));
  const areLabels =
    2 * uses.size <= lines.length && 10 * sum(uses.values(), (count) => Number(count === 1)) <= lines.length;
  const areIds = lines.length >= TELLING_LINES || names.every((name) => /[\d_/]|\.\w/.test(name));
  return areLabels && areIds && areDistinct(names) && !names.some((name) => /[,;"]/.test(name));
}

/** Name, label and text. */
export function isImportFile(part: Part): boolean {
  const lines = filledLines(part);
  if (part.extraction || lines.length < 2) return false;
  const sample = sampleOfTexts(lines);
  const hasFields = isTabbed(lines)
    ? shareOf(sample, (line) => line.split("\t").length === 3) > 0.5
    : areSpacedFields(lines);
  return hasFields && usualLength(textTableIn({ ...part, lines: sample }, "import file")!.texts) >= FEWEST_WORDS;
}

/** Verses and turns of speech have three fields too. But they lie among other documents, and their numbers recur. */
export function importFilesAmong(parts: Part[]): Part[] {
  if (parts.length === 1) return parts.filter(isImportFile);
  const imports = parts.filter((part) => isTabbed(part.lines!) && isImportFile(part));
  const names = imports.flatMap(filledLines).map((line) => line.split("\t", 1)[0]);
  const areNames = areDistinct(names) && shareOf(names, (name) => /^\W*\d+[:.]\d/.test(name)) < 0.5;
  return areNames && 2 * imports.length >= parts.length ? imports : [];
}

/** Its lines fill a page's width, and its sentences end anywhere in them. */
function isWrapped(lines: string[]): boolean {
  const width = quantile(lines, 0.9, ({ length }) => length)!;
  return (
    width <= WIDEST_PAGE &&
    shareOf(lines, ({ length }) => length >= 0.8 * width) > 0.6 &&
    shareOf(lines, (line) => /[.!?,;]\s|[。，]./.test(line)) > 0.2 &&
    shareOf(lines, (line) => /[.!?。]\W*$/.test(line)) < 0.5
  );
}

/** Blank lines part the paragraphs of one text. A stray few do not. */
export function isOneToALine(part: Part): boolean {
  const lines = filledLines(part);
  const gaps = sum(part.lines!, (line, index) =>
    Number(index > 0 && line.trim() !== "" && !part.lines![index - 1].trim()),
  );
  const sample = sampleOfTexts(lines);
  return (
    lines.length >= FEWEST_LINES &&
    50 * gaps <= Math.max(50, lines.length) &&
    usualLength(sample) >= FEWEST_WORDS &&
    !isWrapped(sample)
  );
}

export function textsOfImportFile(part: Part): FoundText[] {
  const { texts, names, columns } = textTableIn({ ...part, lines: filledLines(part) }, "import file")!;
  return texts.map((text, row) => ({
    name: names![row] || `${stemOf(baseName(part.file))}-${row + 1}`,
    text,
    metadata: new Map(columns.map(({ name, cells }) => [name, cells[row]])),
    file: part.file,
  }));
}

/** Each is named by its file and its line. */
export function textsOfLines({ file, lines }: Part): FoundText[] {
  const stem = stemOf(baseName(file));
  return lines!.flatMap((text, line) =>
    text.trim() ? [{ name: `${stem}-${line + 1}`, text, metadata: new Map(), file }] : [],
  );
}
