import { min } from "d3";
import { Growable } from "../../model/growable.ts";
import { LIMITS } from "../../model/limits.ts";
import { wordLists } from "../../model/ranking.ts";
import { rowCount, rowSums, type SparseRows } from "../../model/sparse.ts";
import type { ParsedFile, TopicWords } from "../../model/contents.ts";
import { divideRows } from "./cellList.ts";

/** The counts, if the weights are whole numbers plus one constant, as MALLET's are. */
function countsIn(weights: SparseRows, beta: number): SparseRows | undefined {
  const [columns, values] = [new Growable(Uint32Array), new Growable(Uint32Array)];
  const offsets = new Uint32Array(weights.offsets.length);
  for (let row = 0; row < rowCount(weights); row++) {
    for (let i = weights.offsets[row]; i < weights.offsets[row + 1]; i++) {
      const count = Math.round(weights.values[i] - beta);
      if (Math.abs(weights.values[i] - beta - count) > 1e-6 || count > LIMITS.tokens.most) return;
      if (count === 0) continue;
      columns.push(weights.columns[i]);
      values.push(count);
    }
    offsets[row + 1] = values.length;
  }
  return values.length > 0 ? { offsets, columns: columns.finish(), values: values.finish() } : undefined;
}

/** Tells from the numbers whether a table of words holds counts, probabilities, or only the top of either. */
export function topicWordsFrom(
  topicIds: number[],
  vocabulary: string[],
  rows: SparseRows,
  isDense = rows.values.length === topicIds.length * vocabulary.length,
): ParsedFile {
  const table = { kind: "topic-word table", topicIds } as const;
  const sums = rowSums(rows);
  const words: TopicWords = { vocabulary, rows, kind: "probabilities" };
  if (sums.every((total) => Math.abs(total - 1) <= 0.01)) return { ...table, words };

  if (!isDense || sums.every((total) => total <= 1.01)) {
    const notice = "The table holds only part of each topic's weight, so it gives the top words and no measures.";
    return { ...table, keys: wordLists({ words }, LIMITS.topWords.most), notices: [notice] };
  }
  const beta = rows.values.length === topicIds.length * vocabulary.length ? min(rows.values)! : 0;
  const counts = countsIn(rows, beta);
  if (counts) return { ...table, beta: beta || undefined, words: { vocabulary, rows: counts, kind: "counts" } };

  divideRows(rows, sums);
  return { ...table, words, notices: ["Each topic's weights were divided by their sum to give probabilities."] };
}
