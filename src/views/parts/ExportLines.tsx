import { GENSIM, R_MODEL, SCIKIT_LEARN } from "../../core/read/recipes.ts";
import { useSummary } from "../../state/study.ts";

/** For a run whose files do not name their tool, and which lacks one of the two tables. */
export function ExportLines() {
  const { tool, has, available } = useSummary();
  if ((tool !== "other" && tool !== "unknown") || (has.words && available.includes("w"))) return null;
  return (
    <details className="tools export-lines">
      <summary>How to write the tables in R or Python</summary>
      <pre tabIndex={0}>{R_MODEL}</pre>
      <pre tabIndex={0}>{["import pandas as pd", GENSIM, SCIKIT_LEARN].join("\n\n")}</pre>
      <p className="soft">
        From tomotopy or any other tool, save two CSV files: one with a row for each document and a column for each
        topic, and one with a row for each topic and a column for each word.
      </p>
    </details>
  );
}
