// Joins arriving tables to a run's documents. A corrected table takes the place of the one that it corrects.
import { range } from "d3";
import { joinTable, nameIndexOf, type JoinedTable } from "../metadata/joinTable.ts";
import { joinedMetadata } from "../metadata/joined.ts";
import { readJoin } from "../metadata/readJoin.ts";
import type { Join } from "../model/corpus.ts";
import { quote } from "../model/errors.ts";
import { TEXTS_FILE } from "../model/training.ts";
import type { Model, Part } from "../model/contents.ts";
import { readableName } from "../text/names.ts";
import { counted } from "../text/counts.ts";
import { baseName } from "../text/paths.ts";
import { withCorpus } from "./apply.ts";
import { refuseTexts, type Reviser } from "./reviser.ts";
import { textColumnsIn } from "./textTables.ts";

const valueColumns = ({ table, report }: JoinedTable): string[] =>
  table.columns.map(({ name }) => name).filter((name) => name !== report.by);

const cellsOf = ({ table, rowOf }: JoinedTable, name: string): string[] => {
  const cells = table.columns.find((column) => column.name === name)?.cells ?? [];
  return Array.from(rowOf, (row) => cells[row] ?? "");
};

/** Whether a table has every column of another, for every document that the other has a row for. */
const covers = (table: JoinedTable, other: JoinedTable): boolean =>
  valueColumns(other).every((name) => table.report.columns.includes(name)) &&
  other.rowOf.every((row, document) => row < 0 || table.rowOf[document] >= 0);

/** Tables of one name in two folders may as well be about different documents. */
const isSameFile = (a: JoinedTable, b: JoinedTable): boolean =>
  baseName(a.table.file) === baseName(b.table.file) &&
  a.rowOf.some((row, document) => row >= 0 && b.rowOf[document] >= 0);

const isVersionOf = (a: JoinedTable, b: JoinedTable): boolean => isSameFile(a, b) || covers(a, b) || covers(b, a);

function differencesOf({ names, documents }: Model, kept: JoinedTable, lost: JoinedTable): string[] {
  const nameOf = (at: number): string =>
    names?.[at] ? quote(readableName(names[at])) : `Document ${documents!.numbers[at]}`;
  return [...new Set([kept, lost].flatMap(valueColumns))].flatMap((name) => {
    if (!lost.report.columns.includes(name)) return [`Only the table in use has the column ${quote(name)}.`];
    if (!kept.report.columns.includes(name)) return [`Only the other table has the column ${quote(name)}.`];
    const [ours, theirs] = [cellsOf(kept, name), cellsOf(lost, name)];
    const differing = range(ours.length).filter((document) => ours[document] !== theirs[document]);
    if (differing.length === 0) return [];
    const [first] = differing;
    return [
      `The column ${quote(name)} differs for ${counted(differing.length, "document")}. ${nameOf(first)} has ${quote(ours[first])} in the table in use, and ${quote(theirs[first])} in the other.`,
    ];
  });
}

/** Another version of what a run was trained on is material for another run. */
function isMaterial({ corpus: { recipe, texts }, refusedTexts }: Reviser, { id, file, metadata }: Part): boolean {
  if (!recipe || !texts) return false;
  const prose = textColumnsIn(metadata!.columns);
  const hasItsColumn = metadata!.columns.some(({ name }) => name === recipe.textColumn);
  return refusedTexts.has(id!) || hasItsColumn || (prose.length > 0 && baseName(file) === TEXTS_FILE);
}

/** Whether the name of the key's column is that of a document, or a work, that would otherwise have no row. */
function hasNoHeader({ names = [] }: Model, { works, rowOf }: JoinedTable, key: string): boolean {
  const found = nameIndexOf(works?.names ?? names).find(key) ?? -1;
  return found >= 0 && rowOf[works ? works.workOf.indexOf(found) : found] < 0;
}

export function reviseTable(reviser: Reviser, part: Part): void {
  const { run, pool, corpus, keys, reasons } = reviser;
  const id = part.id!;
  if (!reviser.isAsked && isMaterial(reviser, part))
    return refuseTexts(reviser, part, "The run keeps the texts that it was trained on, and their rows.");
  const model = withCorpus(run, corpus, pool);
  const { tables, columns } = joinedMetadata(model, {});
  const table = { ...part.metadata!, file: part.file };
  const join: Join = { file: id, ...readJoin(model, table, columns, { key: keys[id] }) };
  if (join.footing === "open") {
    const isOfTexts =
      reviser.refusedTexts.has(id) || (model.texts && !model.documents && textColumnsIn(table.columns).length > 0);
    if (!isOfTexts) reviser.corpus = { ...corpus, metadata: [...corpus.metadata, join] };
    return;
  }
  const joined = joinTable(model, table, join, columns);
  if (join.isChecked && hasNoHeader(model, joined, join.choice)) {
    const fault = `Its first row is that of ${quote(join.choice)}, so its columns have no names.`;
    reasons.set(id, `${fault} Add a row of names above it.`);
    return;
  }
  const others = tables.filter((other) => other.table.join && other.report.matched > 0);
  const partOf = (other: JoinedTable): Part => pool.get(other.table.join!.file)!;
  const wasHeld = (other: JoinedTable): boolean =>
    reviser.before.metadata.some(({ file }) => file === partOf(other).id);
  const holder = reviser.yields(part) && others.find((other) => wasHeld(other) && isVersionOf(joined, other));
  if (holder) {
    reasons.set(id, `The run keeps ${holder.table.file}.`);
    reviser.rivalries.push({ kept: partOf(holder), lost: part, differences: differencesOf(model, holder, joined) });
    return;
  }
  const corrected = others.filter((other) => {
    const [isCovered, isNamesake] = [covers(joined, other), isSameFile(joined, other)];
    // Tables that come together are both meant, unless one is plainly a copy of the other.
    return wasHeld(other) ? isCovered || isNamesake : isCovered && isNamesake;
  });
  for (const other of corrected) {
    reasons.set(partOf(other).id!, `${part.file} is used in its place.`);
    reviser.rivalries.push({ kept: part, lost: partOf(other), differences: differencesOf(model, joined, other) });
  }
  const staying = corpus.metadata.filter(({ file }) => !corrected.some((other) => partOf(other).id === file));
  reviser.corpus = { ...corpus, metadata: [...staying, join] };
}
