import { range } from "d3";
import { MEASURES } from "../../measures/list.ts";
import { VERDICTS } from "../../model/decisions.ts";
import { NOTE_KINDS } from "../../model/scores.ts";
import { isNumeric, topicId, type Row } from "../../text/cells.ts";

interface Column {
  index: number;
  name: string;
  /** Without the blank ones. */
  cells: string[];
}

/** `Topic #`, `topic_no.` and `Note (optional)` become `topic`, `topic no` and `note`. */
const plainName = (header: string): string =>
  header
    .replace(/(?<=\S\s*)\([^()]*\)/g, "")
    .replace(/[^\p{L}\p{N}]+/gu, " ")
    .trim()
    .toLowerCase();

const TOPIC = /^topics? ?(id|no|nr|num|number|index)?$/;
const WORDS = /^(top|key)? ?(\d+ )?(words|terms)$/;
// Of each list, the first pattern that fits a column wins.
const LABEL = [/^(topic ?)?labels?$/, /\blabels?\b/];
const NAME = [/^(topic ?)?(name|title)s?$/];
const VERDICT = [/^verdicts?$/, /\bverdicts?\b/];
const NOTE = [/^note$/, /^notes$/, /\b(note|comment|remark)s?\b/, /^(topic ?)?descriptions?$/];
const DOCUMENT_OR_WORD = /^(doc(ument)? ?(name|id|no|number|index)?|file ?(name|path)?|path|term|word|token|feature)$/;
const MEASURE_NAMES = new Set(MEASURES.flatMap(({ key, name, short = name }) => [key, short].map(plainName)));
/** Past this width, a table with no label or verdict has a column for each word. */
const MOST_COLUMNS = 50;

const isAmong = (list: readonly string[], text: string): boolean => list.includes(text);
const holdsNoteKinds = ({ cells }: Column): boolean =>
  cells.every((cell) => cell.split(" ").every((kind) => isAmong(NOTE_KINDS, kind)));
const holdsVerdicts = ({ cells }: Column): boolean =>
  cells.length > 0 && cells.every((cell) => isAmong(VERDICTS, cell.toLowerCase()));
/** Neither `Topic 3` nor `speech.txt` is a name that someone gave to a topic. */
const holdsNames = ({ cells }: Column): boolean =>
  cells.some((cell) => topicId(cell) === undefined && !/^\S+\.\w{2,4}$/.test(cell));

/** A chart's own CSV has such names as `4 ship sea boat`, which nobody decided on. */
const repeatsIds = ({ cells }: Column, topic?: Column): boolean =>
  cells.every((cell, row) => cell.startsWith(`${topic?.cells[row]} `));

const best = (columns: Column[], patterns: RegExp[]): Column | undefined =>
  patterns.flatMap((pattern) => columns.filter(({ name }) => pattern.test(name))).at(0);

/** A few faulty or doubled rows are slips to point out. Many make it a table of something else. */
function hasRowPerTopic({ cells }: Column, isSure: boolean): boolean {
  const ids = cells.map((cell) => topicId(cell)).filter((id) => id !== undefined);
  const doubled = ids.length - new Set(ids).size;
  return isSure
    ? 2 * ids.length >= Math.max(1, cells.length) && doubled <= Math.max(1, ids.length / 4)
    : ids.length > 0 && ids.length === cells.length && doubled === 0;
}

export type LabelColumns = NonNullable<ReturnType<typeof findLabelColumns>>;

/** In a table that has a row for each topic and says something about it: the place of each column, or -1. */
export function findLabelColumns(header: string[], rows: Row[]) {
  const names = header.map(plainName);
  if (names.some((name) => DOCUMENT_OR_WORD.test(name))) return;
  if (!names.some((name) => TOPIC.test(name) || name === "id")) return;
  // In a matrix of weights, "label" and "note" are words of the vocabulary.
  if (header.length > 2 && rows.every(({ cells }) => range(1, header.length).every((i) => isNumeric(cells[i])))) return;

  const columns = names.map((name, index) => ({
    index,
    name,
    cells: rows.map(({ cells }) => cells[index]?.trim() ?? "").filter(Boolean),
  }));
  const words = best(columns, [WORDS]);
  const isExport = words !== undefined || names.includes("note");
  const isOurs = (column: Column): boolean =>
    MEASURE_NAMES.has(column.name) || (isExport && column.name === "notes" && holdsNoteKinds(column));
  const free = new Set(columns.filter((column) => column !== words && !isOurs(column)));
  const take = (patterns: RegExp[], fits: (column: Column) => boolean = () => true): Column | undefined => {
    const column = best([...free].filter(fits), patterns);
    if (column) free.delete(column);
    return column;
  };

  const theme = take([/^themes?$/, /\btheme\b/]);
  const note = take(NOTE);
  const independent = take([/^independent verdict$/], () => names.includes("verdict"));
  const verdict = take(VERDICT) ?? take([/^(decision|status)$/], holdsVerdicts);
  // A table of documents may have an id and a label too, but no verdict.
  const topic = take(verdict ? [TOPIC, /^id$/] : [TOPIC]);
  const labelled = take(LABEL);
  const label = labelled ?? take(NAME, (column) => holdsNames(column) && !repeatsIds(column, topic));
  // Documents have names and notes as well, so those alone need every row to fit.
  const isSure = Boolean(labelled ?? verdict) || note?.name === "note";
  if (!topic || !(label ?? verdict ?? note ?? theme) || !hasRowPerTopic(topic, isSure)) return;
  if (!isSure && header.length > MOST_COLUMNS) return;

  const at = (column?: Column): number => column?.index ?? -1;
  // R and pandas write row numbers in a first column with no name.
  const unused = [...free].map(at).filter((index) => index > 0 || header[0] !== "");
  return {
    topic: topic.index,
    label: at(label),
    verdict: at(verdict),
    /** What the coder judged alone, where that is not the verdict as it stands. */
    independent: at(independent),
    note: at(note),
    theme: at(theme),
    words: at(words),
    /** Columns that are not read, apart from those that our own exports add. */
    unused,
  };
}
