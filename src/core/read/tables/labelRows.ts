import { VERDICTS, type Decisions, type FirstVerdicts, type Verdict } from "../../model/decisions.ts";
import { InputError, quote } from "../../model/errors.ts";
import { unguarded } from "../../text/csv.ts";
import { listed } from "../../text/counts.ts";
import { FIT, type Recogniser } from "./bestLayout.ts";
import { findLabelColumns, type LabelColumns } from "./labelColumns.ts";
import { brokenRow, checkWidth, topicIn, type Layout } from "./table.ts";

const MOST_NAMED = 8;

function unusedNotices(header: string[], columns: number[]): string[] {
  const names = columns
    .slice(0, MOST_NAMED)
    .map((column) => (header[column] ? quote(header[column]) : `${column + 1}`));
  if (columns.length > MOST_NAMED) names.push(`${columns.length - MOST_NAMED} more`);
  if (names.length === 0) return [];
  return [names.length === 1 ? `The column ${names[0]} was not used.` : `The columns ${listed(names)} were not used.`];
}

function labelsIn(header: string[], columns: LabelColumns): Layout {
  const { topic, label, verdict, independent, note, theme, words, unused } = columns;
  const decisions: Decisions = { topics: {}, stoplist: [] };
  const firstVerdicts: FirstVerdicts = {};
  const labelledWords: Record<string, string> = {};
  const filled = new Set<number>();
  return {
    add(row) {
      checkWidth(row, topic + 1, header.length);
      const cell = (column: number): string => unguarded((row.cells[column] ?? "").trim());
      const id = topicIn(row, cell(topic));
      if (decisions.topics[id]) throw brokenRow(row, `topic ${id} has a row already`);
      const verdictIn = (column: number): Verdict | "" => {
        const judged = VERDICTS.find((each) => each === cell(column).toLowerCase());
        if (judged || cell(column) === "") return judged ?? "";
        const reason = `${quote(cell(column))} is not a verdict. Use one of: ${VERDICTS.join(", ")}.`;
        throw new InputError(reason, { line: row.line });
      };
      firstVerdicts[id] = verdictIn(independent);
      decisions.topics[id] = {
        label: cell(label),
        verdict: verdictIn(verdict),
        note: cell(note),
        ...(theme >= 0 && { theme: cell(theme) }),
      };
      labelledWords[id] = cell(words);
      for (const column of unused) if (cell(column) !== "") filled.add(column);
    },
    finish() {
      const lost = unused.filter((column) => filled.has(column));
      return {
        kind: "labels",
        decisions,
        ...(independent >= 0 && { firstVerdicts }),
        labelledWords,
        notices: unusedNotices(header, lost),
      };
    },
  };
}

/** A row for each topic, with its label, verdict, note or theme. */
export const labelsLayout: Recogniser = ({ header, rows }) => {
  const columns = header && findLabelColumns(header, rows);
  return columns && { name: "labels", fit: FIT.certain, read: () => labelsIn(header, columns) };
};
