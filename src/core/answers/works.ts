import { sum } from "d3";
import type { Analysis } from "../measures/analysis.ts";
import { categoriesOf } from "../metadata/categories.ts";
import { type Column, joinedIn, metadataOf, worksOf } from "../metadata/columns.ts";
import { workTitles } from "../metadata/titles.ts";
import { passagesOf, worksBy } from "../metadata/works.ts";
import { Unavailable } from "../model/errors.ts";
import { topPositions } from "../model/ranking.ts";
import type { WorkRule } from "../model/settings.ts";
import type { Theta } from "../model/theta.ts";
import { holdsTime } from "../model/time.ts";
import { needTheta, topicIndex } from "./require.ts";
import type { Answers } from "./types.ts";
import { passageWeights } from "./witnesses.ts";

const NAMED_WORKS = 3;
const FEWEST_WORKS = 3;
const MANY_WORKS = 12;
const LISTED_WORKS = 5;

/** Gender or party names no works: a column that does has many values, or a few whose passages stand together. */
function mayNameWorks(column: Column): boolean {
  const cells = categoriesOf(column).labels.filter(Boolean);
  const values = new Set(cells).size;
  const stretches = sum(cells, (cell, index) => Number(cell !== cells[index - 1]));
  return !holdsTime(column) && (values >= MANY_WORKS || (values >= FEWEST_WORKS && stretches === values));
}

export function works(analysis: Analysis): Answers["works"] {
  const { size, documents } = needTheta(analysis);
  const found = worksOf(analysis);
  const { columns } = metadataOf(analysis);
  const offered = columns.filter((column) => found?.rule === `column:${column.name}` || mayNameWorks(column));
  // Where the works are stated, a guess from the documents' names could only be wrong.
  const isStated = found?.rule !== "names" && offered.some(({ name }) => /^work$/i.test(name));
  const rules: WorkRule[] = [
    ...(isStated ? [] : (["names"] as const)),
    "folders",
    ...offered.map(({ name }): WorkRule => `column:${name}`),
  ];
  return {
    rule: found?.rule ?? "none",
    count: found?.names.length ?? size,
    documents: size,
    choices: rules
      .flatMap((rule) => worksBy(analysis.model, columns, rule) ?? [])
      .map(({ rule, names }) => ({ rule, count: names.length })),
    isWeighted: documents.lengths !== undefined,
    about: workTitles(joinedIn(analysis))?.shown.slice(0, NAMED_WORKS),
  };
}

/** For each topic, whether one group of documents holds more than half of it, and far more than it holds of the corpus. */
export function areOfOneGroup(theta: Theta, groups: number[][]): boolean[] {
  const result = Array.from(theta.alpha, () => false);
  if (groups.length === 0) return result;
  const weightOf = passageWeights(theta);
  const totals = theta.weightedSums(weightOf);
  const whole = sum(totals);
  for (const passages of groups) {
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

export function topicWorks(analysis: Analysis, choice: { topic: number }): Answers["topicWorks"] {
  const theta = needTheta(analysis);
  const found = worksOf(analysis);
  if (!found) throw new Unavailable("The documents are not passages of works.");
  const topic = topicIndex(analysis, choice.topic);
  const weightOf = passageWeights(theta);
  const amounts = passagesOf(found).map((passages) =>
    sum(passages, (document) => weightOf(document) * theta.at(document, topic)),
  );
  const total = sum(amounts);
  return topPositions(amounts, LISTED_WORKS)
    .filter((work) => amounts[work] > 0)
    .map((work) => ({
      share: amounts[work] / total,
      passages: passagesOf(found)[work].length,
      document: theta.documents.numbers[passagesOf(found)[work][0]],
      about: workTitles(joinedIn(analysis))!.shown[work],
    }));
}

/** The first passage of each work, of some documents in their order. */
export function oneFromEachWork(analysis: Analysis, documents: number[]): number[] {
  const workOf = worksOf(analysis)?.workOf;
  const seen = new Set<number>();
  return workOf ? documents.filter((document) => !seen.has(workOf[document]) && seen.add(workOf[document])) : documents;
}
