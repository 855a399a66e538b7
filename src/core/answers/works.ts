import { groups, sum } from "d3";
import type { Analysis } from "../measures/analysis.ts";
import { joinedIn, worksOf } from "../metadata/columns.ts";
import { passageOrder } from "../metadata/passageOrder.ts";
import { passagesOf } from "../metadata/works.ts";
import { indexByNumber, type Theta } from "../model/theta.ts";
import { Unavailable } from "../model/errors.ts";
import { needTheta } from "./require.ts";
import { passageWeights } from "./witnesses.ts";

export const FEWEST_WORKS = 3;

/** A work is known by the number of any of its passages, so that its address holds no name. */
export function workHolding(analysis: Analysis, number: number): number {
  const document = indexByNumber(needTheta(analysis).documents).get(number);
  const { works } = joinedIn(analysis);
  if (!works)
    throw new Unavailable(
      "The documents are not counted as passages of works. A column called “work” in their metadata would gather them.",
    );
  if (document === undefined) throw new Unavailable(`There is no document ${number}, and so no work that holds it.`);
  return works.workOf[document];
}

export const passagesWith = (analysis: Analysis, number: number): number[] =>
  passageOrder(joinedIn(analysis), workHolding(analysis, number)).documents;

/** For each topic, whether one group of documents holds more than half of it, and far more than it holds of the corpus. */
export function areOfOneGroup(theta: Theta, parts: number[][]): boolean[] {
  const result = Array.from(theta.alpha, () => false);
  if (parts.length === 0) return result;
  const weightOf = passageWeights(theta);
  const totals = theta.weightedSums(weightOf);
  const whole = sum(totals);
  for (const passages of parts) {
    const amounts = theta.weightedSums(weightOf, passages);
    const ofCorpus = sum(amounts) / whole;
    const least = Math.max(0.5, Math.min(2 * ofCorpus, (1 + ofCorpus) / 2));
    amounts.forEach((amount, topic) => (result[topic] ||= amount > least * totals[topic]));
  }
  return result;
}

export function areOfOneWork(analysis: Analysis): boolean[] | undefined {
  if (!analysis.theta) return;
  const found = worksOf(analysis);
  return areOfOneGroup(analysis.theta, found && found.names.length >= FEWEST_WORKS ? passagesOf(found) : []);
}

/** The first passage of each work, of some documents in their order. */
export function oneFromEachWork(analysis: Analysis, documents: number[]): number[] {
  const workOf = worksOf(analysis)?.workOf;
  return workOf ? groups(documents, (document) => workOf[document]).map(([, [first]]) => first) : documents;
}
