import { sum } from "d3";
import { rowCount, type SparseRows } from "../model/sparse.ts";
import type { Analysis } from "./analysis.ts";
import { logGamma } from "./logGamma.ts";

const SMALL_COUNTS = 256;

/** lnΓ(prior + n) − lnΓ(prior). Most counts are small, so those are worked out once. */
function logRising(prior: number): (count: number) => number {
  const base = logGamma(prior);
  const small = Float64Array.from({ length: SMALL_COUNTS }, (_, count) => logGamma(prior + count) - base);
  return (count) => (count < SMALL_COUNTS ? small[count] : logGamma(prior + count) - base);
}

/** The log-probability of rows of counts, each drawn from a Dirichlet whose priors add up to `total`. */
function logEvidence(rows: SparseRows, total: number, cell: (column: number, count: number) => number): number {
  const { offsets, columns, values } = rows;
  const whole = logRising(total);
  let result = 0;
  for (let row = 0; row < rowCount(rows); row++) {
    let length = 0;
    for (let i = offsets[row]; i < offsets[row + 1]; i++) {
      result += cell(columns[i], values[i]);
      length += values[i];
    }
    result -= whole(length);
  }
  return result;
}

/** ln P(words, topics) per token, as MALLET prints it. Only a state has it. */
export function logLikelihood({ given, alpha, beta }: Analysis): number | undefined {
  const { tokens, documents, words } = given;
  if (!tokens || !documents || !words || !alpha || beta === undefined) return;
  const ofTopic = Array.from(alpha, (prior) => logRising(prior));
  const ofWord = logRising(beta);
  const total =
    logEvidence(documents.rows, sum(alpha), (topic, count) => ofTopic[topic](count)) +
    logEvidence(words.rows, beta * words.vocabulary.length, (_, count) => ofWord(count));
  return total / tokens.offsets.at(-1)!;
}
