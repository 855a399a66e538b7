// Which of a table's columns could hold its texts.
import { sort, sum } from "d3";
import { isLongProse, isTableOfPassages, sampleOfTexts, usualLength } from "../../../corpus/textTables.ts";
import { memo } from "../../../model/memo.ts";
import { isPlaceholder } from "./databases.ts";
import type { Column, Table } from "./sourceTypes.ts";

export interface TextColumn extends Column {
  /** Titles stand for anything that is short, and not called a text. */
  holds: "texts" | "abstracts" | "titles";
}

const TEXT =
  /^((full|raw|plain|clean(ed)?|article|tweet|review|comment|self|ocr|body)?(texts?|texte|texto|testo|tekst)|contents?|body|documents?|passage|transcript|speech|tweet|review|response|answer|message|post|headlines?(text)?)$/;
const ABSTRACT = /^(abstracts?(note|text)?|ab|summary|résumé|resumen|resumo|zusammenfassung)$/;
const TITLE = /^((article|document)?title|ti)$/;
/** Lists and notes about a text, which are often longer than it. */
const APPARATUS =
  /references|citation|bibliography|^authors?|affiliation|address|keywords?|tags$|^funding|attachments?$|^(url|link|path|file(name|path)?|notes|extra|rights|cr|au|af|c1|c3|rp|fu|fx|de)$/;

const FEWEST_WORDS = 3;
/** A column that is called a text gives way only to one that is so many times as long. */
const NAMED_WEIGHT = 4;

function candidateOf({ part, columns, database }: Table, column: Column) {
  const header = column.name.toLowerCase().replace(/[\s_.-]/g, "");
  const filled = column.cells.filter((cell) => !isPlaceholder(cell));
  const sample = sampleOfTexts(filled);
  const isGiven = column.name === (isTableOfPassages(columns) ? "text" : part.extraction?.textColumn);
  const isAbstract = ABSTRACT.test(header);
  const isNamed = isAbstract || TEXT.test(header) || columns.length === 1;
  const isTitle = TITLE.test(header);
  // File names and addresses have several words too, but no spaces.
  const words = usualLength(sample.map((cell) => (/^[!-~]*$/.test(cell) ? "" : cell)));
  const isShortText = (isNamed || isTitle) && words >= 2;
  const isVaried = words >= FEWEST_WORDS && 2 * new Set(sample).size > sample.length;
  const isLong = words > 0 && isLongProse(sample);
  if (filled.length === 0 || !(isGiven || isShortText || isVaried || isLong)) return [];
  const isApparatus = !isGiven && APPARATUS.test(header);
  const isFull = isGiven || isNamed || (isLong && !isApparatus && !database);
  const holds: TextColumn["holds"] = isAbstract ? "abstracts" : isFull ? "texts" : "titles";
  const rank = [isGiven, database && isNamed, isFull, isTitle, !isApparatus, true].findIndex(Boolean);
  const weight = sum(filled, ({ length }) => length) * (isNamed ? NAMED_WEIGHT : 1);
  return [{ column: { ...column, holds }, rank, weight, isApparatus }];
}

/** The likeliest first. */
export const textColumnsOfTable = memo((table: Table): TextColumn[] => {
  const candidates = sort(
    table.columns.flatMap((column) => candidateOf(table, column)),
    ({ rank }) => rank,
    ({ weight }) => -weight,
  );
  const isOffered = ({ isApparatus, column }: (typeof candidates)[number]): boolean =>
    !isApparatus || isLongProse(column.cells.filter(Boolean));
  return candidates.filter(isOffered).map(({ column }) => column);
});
