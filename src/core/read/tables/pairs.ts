import { range } from "d3";
import { checkLimit } from "../../model/limits.ts";
import type { ReadOptions } from "../../model/readOptions.ts";
import { extentOf, isFraction, isWhole, type Row } from "../../text/cells.ts";
import { FIT, type Recogniser } from "./bestLayout.ts";
import { CellList } from "./cellList.ts";
import { DocumentColumns } from "./documentColumns.ts";
import { listedShares } from "./shares.ts";
import { brokenRow, numberAt, PAIRS_HEADER, type Layout } from "./table.ts";

const looksPaired = ({ cells }: Row): boolean => isWhole(cells[0]) && (extentOf(cells) <= 2 || isWhole(cells[2]));

function pairsIn(paired: Row[], isDeclared: boolean, options: ReadOptions): Layout {
  const described = new DocumentColumns({ rows: paired }, [0, 1]);
  const shares = new CellList();
  let lowest = Infinity;
  let highest = 0;
  return {
    add(row) {
      const end = extentOf(row.cells);
      if (end > 2 && end % 2 === 1) throw brokenRow(row, "its last topic has no share, so it may be cut off");
      for (let column = 2; column < end; column += 2) {
        if (!isWhole(row.cells[column])) throw brokenRow(row, `column ${column + 1} should hold a topic's number`);
        const topic = Number(row.cells[column]);
        checkLimit("topics", topic + (isDeclared ? 0 : 1), row.line);
        lowest = Math.min(lowest, topic);
        highest = Math.max(highest, topic);
        shares.add(described.names.length, topic, numberAt(row, column + 1));
      }
      described.add(row);
    },
    finish() {
      const { numbers, ...others } = described.finish();
      // Old versions of the Topic Modeling Tool count both topics and documents from 1.
      const first = isDeclared && lowest > 0 ? 1 : 0;
      const topicIds = range(first, highest + 1);
      for (let i = 0; i < shares.columns.length; i++) shares.columns.items[i] -= first;
      const fromZero = numbers.includes(0) ? numbers : numbers.map((number) => number - first);
      return listedShares(shares, topicIds, { ...others, numbers: fromZero }, options);
    },
  };
}

/** A document's number and name, then (topic, share) pairs: MALLET with a threshold, and topics-in-docs.csv. */
export const pairsLayout: Recogniser = (start, options) => {
  const { header, rows } = start;
  const paired = rows.filter(looksPaired);
  const isDeclared = PAIRS_HEADER.test(header?.[2]?.trim() ?? "") && 2 * paired.length >= rows.length;
  const hasPairs = paired.some(
    ({ cells }) => isFraction(cells[3]) && cells.every((cell, i) => i % 2 === 1 || !isFraction(cell)),
  );
  if (!isDeclared && (header || paired.length < 0.9 * rows.length || !hasPairs)) return;

  return { name: "pairs", fit: FIT.certain, read: () => pairsIn(paired, isDeclared, options) };
};
