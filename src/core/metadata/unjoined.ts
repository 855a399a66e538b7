import { counted } from "../text/numbers.ts";
import type { JoinReport } from "./join.ts";

/** Why no row of a table met a document, and what would help. */
export function whyUnjoined({ rows, documentsWithout, hasOnlyRowNumbers }: JoinReport): string {
  const counts = `The table has ${counted(rows, "row")} and the model has ${counted(documentsWithout, "document")}.`;
  if (hasOnlyRowNumbers && rows !== documentsWithout) {
    return (
      `${counts} The documents’ names are only row numbers, so one dropped document would give all later ones the wrong row. ` +
      "Save the metadata of just the documents that the model kept, or give both tables real names."
    );
  }
  const cause = hasOnlyRowNumbers
    ? "The documents’ names are only row numbers, and no column holds just those numbers."
    : "No column holds the documents’ names. If the model has none, add a document-topic table or a file of texts that has them.";
  return `${counts} ${cause} If row n is document n, join them in row order.`;
}
