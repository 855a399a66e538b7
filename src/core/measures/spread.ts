import type { Thresholds } from "../model/settings.ts";
import type { Theta } from "../model/theta.ts";
import type { DocumentTopics } from "../model/contents.ts";
import { logOfCount } from "./statistics.ts";

/** How a topic's tokens lie over the documents that have any of them. */
export interface Spread {
  present: number;
  tokens: number;
  /** Σ n ln n over its counts in those documents. */
  countLogSum: number;
  /** Documents in which it has the most tokens. */
  first: number;
  /** Documents whose share reaches each of the thresholds. */
  reaching: [count: number, high: number, low: number];
}

export function spreadsOf(theta: Theta, counts: DocumentTopics, thresholds: Thresholds): Spread[] {
  const { offsets, columns, values } = counts.rows;
  // An estimate has counts, but keeps the shares of its table.
  const isCounted = counts === theta.documents;
  const [count, high, low] = thresholds;
  const all = Array.from(theta.alpha, (): Spread => ({
    present: 0,
    tokens: 0,
    countLogSum: 0,
    first: 0,
    reaching: [0, 0, 0],
  }));
  for (let document = 0; document < theta.size; document++) {
    const total = theta.total(document);
    let largest = offsets[document];
    for (let i = largest; i < offsets[document + 1]; i++) {
      const spread = all[columns[i]];
      const tokens = values[i];
      const share = isCounted ? (theta.alpha[columns[i]] + tokens) / total : theta.at(document, columns[i]);
      spread.present++;
      spread.tokens += tokens;
      spread.countLogSum += tokens * logOfCount(tokens);
      if (share >= count) spread.reaching[0]++;
      if (share >= high) spread.reaching[1]++;
      if (share >= low) spread.reaching[2]++;
      if (tokens > values[largest]) largest = i;
    }
    if (largest < offsets[document + 1]) all[columns[largest]].first++;
  }
  return all;
}
