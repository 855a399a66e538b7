import type { Theta } from "../model/theta.ts";
import type { DocumentTopics } from "../model/contents.ts";

export type TrendMeasure = "theta" | "r" | "tokens";

/** Every topic's value for one bin's documents. */
export const OF_BIN: Record<TrendMeasure, (theta: Theta, members: number[], counts: DocumentTopics) => Float64Array> = {
  theta: (theta, members) => theta.weightedSums(() => 1, members).map((weight) => weight / members.length),
  r(theta, members) {
    const counts = new Float64Array(theta.alpha.length);
    for (const document of members) counts[theta.leaders.topics[document]]++;
    return counts;
  },
  tokens({ alpha }, members, { rows, lengths }) {
    const counts = new Float64Array(alpha.length);
    let total = 0;
    for (const document of members) {
      total += lengths![document];
      for (let i = rows.offsets[document]; i < rows.offsets[document + 1]; i++)
        counts[rows.columns[i]] += rows.values[i];
    }
    return counts.map((count) => count / total);
  },
};
