import { range, sum } from "d3";
import type { Analysis } from "../measures/analysis.ts";
import { indexByNumber, type Theta } from "../model/theta.ts";
import { NameIndex } from "../text/names.ts";
import type { Answers } from "./types.ts";

/** A link is kept if it is this much of either topic. */
const SMALLEST_LINK = 0.1;

/** Pairs of indexes of the same document in both models. Numbers count only if nearly all of them pair up. */
function sharedDocuments(
  a: Analysis,
  b: Analysis,
  first: Theta,
  second: Theta,
): { pairs: number[][]; isByName: boolean } {
  const pairsBy = (find: (document: number) => number | undefined): number[][] =>
    range(first.size)
      .map((document) => [document, find(document) ?? -1])
      .filter(([, other]) => other >= 0);
  const [names, otherNames] = [a.model.names, b.model.names];
  if (names && otherNames) {
    const index = new NameIndex(otherNames);
    const pairs = pairsBy((document) => index.find(names[document]));
    if (pairs.length > 0 || new Set(names).size === names.length) return { pairs, isByName: true };
  }
  const [numbers, otherNumbers] = [first.documents.numbers, second.documents.numbers];
  const pairs = pairsBy((document) => indexByNumber(second.documents).get(numbers[document]));
  const isSameCorpus =
    pairs.length >= 0.95 * Math.max(first.size, second.size) && Math.abs(numbers.at(-1)! - otherNumbers.at(-1)!) <= 2;
  return { pairs: isSameCorpus ? pairs : [], isByName: false };
}

/** Σ θ θ′ over the pairs. Each θ is a prior plus a sparse count, so the product is summed in its four parts. */
export function flowMatrix(first: Theta, second: Theta, pairs: number[][]): Float64Array[] {
  const [ours, theirs] = [first.documents.rows, second.documents.rows];
  const matrix = Array.from(first.alpha, () => new Float64Array(second.alpha.length));
  const [ourCounts, theirCounts] = [first, second].map(({ alpha }) => new Float64Array(alpha.length));
  let priors = 0;
  for (const [document, other] of pairs) {
    const weight = 1 / (first.total(document) * second.total(other));
    priors += weight;
    for (let j = theirs.offsets[other]; j < theirs.offsets[other + 1]; j++)
      theirCounts[theirs.columns[j]] += theirs.values[j] * weight;
    for (let i = ours.offsets[document]; i < ours.offsets[document + 1]; i++) {
      const [row, count] = [matrix[ours.columns[i]], ours.values[i] * weight];
      ourCounts[ours.columns[i]] += count;
      for (let j = theirs.offsets[other]; j < theirs.offsets[other + 1]; j++)
        row[theirs.columns[j]] += count * theirs.values[j];
    }
  }
  return matrix.map((row, k) =>
    row.map(
      (counts, j) =>
        counts + ourCounts[k] * second.alpha[j] + first.alpha[k] * (theirCounts[j] + second.alpha[j] * priors),
    ),
  );
}

export function flow(a: Analysis, b: Analysis): Answers["comparison"]["flow"] {
  if (!a.theta || !b.theta) return;
  const { pairs, isByName } = sharedDocuments(a, b, a.theta, b.theta);
  if (pairs.length === 0) return;
  const matrix = flowMatrix(a.theta, b.theta, pairs);
  const rowSums = matrix.map((row) => sum(row));
  const columnSums = matrix[0].map((_, j) => sum(matrix, (row) => row[j]));
  const links = matrix.flatMap((row, k) =>
    range(row.length)
      .filter((j) => Math.max(row[j] / rowSums[k], row[j] / columnSums[j]) >= SMALLEST_LINK)
      .map((j) => ({
        a: a.model.topicIds[k],
        b: b.model.topicIds[j],
        weight: row[j],
        ofA: row[j] / rowSums[k],
        ofB: row[j] / columnSums[j],
      })),
  );
  return { documents: pairs.length, isByName, links };
}
