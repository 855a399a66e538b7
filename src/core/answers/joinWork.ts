// A join shows its work: what matched, what is left over on either side, and some documents beside their rows.
import { range } from "d3";
import { joinTable, type JoinedTable } from "../metadata/joinTable.ts";
import { quote } from "../model/errors.ts";
import type { JoinWork } from "../model/readingKinds.ts";
import type { Model } from "../model/contents.ts";
import { readableName } from "../text/names.ts";
import { whole } from "../text/numbers.ts";
import { counted } from "../text/counts.ts";
import { snippetOf } from "./documentRef.ts";
import { plainText } from "./excerpter.ts";

const SAMPLES = 3;
const SHOWN_LENGTH = 70;
const SHOWN_CELLS = 5;

const startOf = (text: string): string => snippetOf(text, SHOWN_LENGTH);

const suchAs = (names: string[] = []): string =>
  names.length > 0 ? ` (such as ${names.slice(0, SAMPLES).map(quote).join(", ")})` : "";

function joinWork(model: Model, { table, rowOf, works, report }: JoinedTable): JoinWork {
  const { rows, matched, unmatched, duplicates, documentsWithout, about } = report;
  const nameOf = (document: number): string =>
    readableName(model.names?.[document] || `Document ${model.documents!.numbers[document]}`);
  const documents = range(rowOf.length);
  const joined = documents.filter((document) => rowOf[document] >= 0);
  const without = documents.filter((document) => rowOf[document] < 0).slice(0, 1_000);
  const lacking = new Set(without.map((document) => (works ? works.names[works.workOf[document]] : nameOf(document))));
  const unit = works ? "work" : "document";
  const sampled = new Set(range(SAMPLES).flatMap((at) => joined[Math.floor((at * joined.length) / SAMPLES)] ?? []));
  return {
    findings: [
      `${whole(matched)} of ${counted(rows, "row")} ${matched === 1 ? "matches" : "match"} a ${unit}.`,
      `Rows left over: ${whole(unmatched)}${suchAs(about?.unmatched)}.`,
      ...(duplicates > 0 ? [`Second rows for one ${unit}: ${whole(duplicates)}${suchAs(about?.duplicates)}.`] : []),
      `${works ? "Works" : "Documents"} with no row: ${whole(documentsWithout)}${suchAs([...lacking])}.`,
    ],
    pairs: Array.from(sampled, (document) => ({
      name: nameOf(document),
      words: startOf(plainText(model, document)),
      row: table.columns
        .slice(0, SHOWN_CELLS)
        .map(({ name, cells }) => `${name}: ${startOf(cells[rowOf[document]])}`)
        .join(" · "),
    })),
  };
}

const MOST_PREVIEWED = 2;

/** Where a question has few answers, what each would give. */
export function joinsByKey(model: Model, joined: JoinedTable): Record<string, JoinWork> {
  const { choice, footing, alternatives } = joined.table.join!;
  if (footing !== "open") return { [choice]: joinWork(model, joined) };
  const keys = alternatives.length <= MOST_PREVIEWED ? alternatives : [];
  return Object.fromEntries(keys.map((key) => [key, joinWork(model, joinTable(model, joined.table, { choice: key }))]));
}
