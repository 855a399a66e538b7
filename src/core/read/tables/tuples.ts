import { range } from "d3";
import { quote } from "../../model/errors.ts";
import { checkLimit } from "../../model/limits.ts";
import { isMissing } from "../../text/cells.ts";
import { FIT, type Recogniser } from "./bestLayout.ts";
import { CellList } from "./cellList.ts";
import { DocumentColumns } from "./documentColumns.ts";
import { holdsTopicShares, topicSharesIn } from "./python.ts";
import { listedShares } from "./shares.ts";
import { brokenRow, checkWidth, most, type Layout } from "./table.ts";

/** Cells of `(topic, share)`, or a list of them in one cell, as from gensim's get_document_topics. */
export const tuplesLayout: Recogniser = (start, options) => {
  const { header, rows } = start;
  if (!most(rows, ({ cells }) => cells.some(holdsTopicShares))) return;
  const read = (): Layout => {
    const width = header?.length ?? Math.max(...rows.map(({ cells }) => cells.length));
    // A column that is empty in the first rows may hold a later document's last topic.
    const others = range(width).filter((column) => {
      const filled = rows.map(({ cells }) => cells[column]).filter((cell) => !isMissing(cell));
      return filled.length > 0 ? !filled.some(holdsTopicShares) : !/^\d*$/.test(header?.[column] ?? "");
    });
    const described = new DocumentColumns(start, others);
    const shares = new CellList();
    let highest = 0;
    return {
      add(row) {
        if (header) checkWidth(row, 1, width);
        for (const [column, cell] of row.cells.entries()) {
          if (others.includes(column) || isMissing(cell)) continue;
          const pairs = topicSharesIn(cell);
          if (!pairs) throw brokenRow(row, `${quote(cell)} should hold topics with their shares`);
          for (const { topic, share } of pairs) {
            checkLimit("topics", topic + 1, row.line);
            highest = Math.max(highest, topic);
            shares.add(described.names.length, topic, share);
          }
        }
        described.add(row);
      },
      finish: () => ({ ...listedShares(shares, range(highest + 1), described.finish(), options), tool: "other" }),
    };
  };
  return { name: "pairs", fit: FIT.certain, read };
};
