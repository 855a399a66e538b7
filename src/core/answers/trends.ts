import { range } from "d3";
import type { Analysis } from "../measures/analysis.ts";
import { binsOf, MOST_CATEGORIES } from "../metadata/bins.ts";
import { categoriesOf } from "../metadata/categories.ts";
import { joinedIn, metadataOf, worksOf } from "../metadata/columns.ts";
import { filterOf } from "../metadata/filter.ts";
import { valueTitle } from "../metadata/titles.ts";
import { Unavailable } from "../model/errors.ts";
import { defined } from "../model/scores.ts";
import type { Theta } from "../model/theta.ts";
import type { DocumentTopics } from "../model/types.ts";
import { needTheta, needTokens, topicIndex } from "./require.ts";
import type { Answers } from "./types.ts";
import { type Filtered, Witnesses } from "./witnesses.ts";

export const TREND_MEASURES = ["theta", "r", "tokens"] as const;
export type TrendMeasure = (typeof TREND_MEASURES)[number];

export function metadata(analysis: Analysis): Answers["metadata"] {
  needTheta(analysis);
  const { columns, joins } = metadataOf(analysis);
  if (columns.length + joins.length === 0) {
    throw new Unavailable(
      "This needs metadata. Add a CSV or xlsx with a row for each document: its name, and columns such as year or author.",
      "metadata",
    );
  }
  return {
    columns: columns.map((column) => {
      const { name, cells, type, unread, strays, question, choices, unclearDate } = column;
      const categories = type === "category" ? categoriesOf(column) : undefined;
      return {
        name,
        type,
        unread,
        strays: strays.length,
        categories: categories && new Set(categories.values.flat()).size,
        values: categories?.reading,
        isUnclear: question !== undefined,
        question,
        choices,
        about: { unclearDate, stray: cells[strays[0]] },
      };
    }),
    joins,
  };
}

/** Every topic's value for one bin's documents. */
const OF_BIN: Record<TrendMeasure, (theta: Theta, members: number[], counts: DocumentTopics) => Float64Array> = {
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

/** If each category is a work of its own, the number of a passage of each. The bin of all the others has none. */
function worksAsBins(analysis: Analysis, members: number[][]): number[] {
  const workOf = worksOf(analysis)?.workOf;
  const named = members.slice(0, MOST_CATEGORIES);
  const areWorks =
    workOf &&
    named.every((own) => own.every((document) => workOf[document] === workOf[own[0]])) &&
    new Set(named.map(([first]) => workOf[first])).size === named.length;
  return areWorks ? named.map(([first]) => needTheta(analysis).documents.numbers[first]) : [];
}

/** For one topic, or else for all. */
export function trends(
  analysis: Analysis,
  choice: { column: string; measure: TrendMeasure; bins?: number; topic?: number } & Filtered,
): Answers["trends"] {
  const theta = needTheta(analysis);
  const { measure } = choice;
  if (measure === "tokens" && !analysis.counts) needTokens(analysis);
  const witnesses = measure === "theta" ? new Witnesses(analysis) : undefined;
  const { bins, members, isOrdered, isDate } = binsOf(analysis, choice.column, choice.bins, choice.where);
  const placed = members.flat();
  const withValue = new Set(placed).size;
  const missing = range(theta.size).filter(filterOf(analysis, choice.where)).length - withValue;
  const samples = witnesses?.unit === "work" ? members.map((each) => witnesses.sample(each)) : undefined;
  const values =
    samples?.map(({ size, means }) => (size > 0 ? means : means.fill(NaN))) ??
    members.map((each) => OF_BIN[measure](theta, each, analysis.counts!));
  const weights =
    measure === "r" && theta.documents.complete ? members.map((each) => theta.weightedSums(() => 1, each)) : undefined;
  const works = isOrdered ? [] : worksAsBins(analysis, members);
  const { topicIds } = analysis.model;
  const topics = choice.topic === undefined ? [...topicIds.keys()] : [topicIndex(analysis, choice.topic)];
  return {
    isOrdered,
    isDate,
    missing,
    binsOverlap: placed.length > withValue || undefined,
    works: samples?.map(({ size }) => size),
    bins: bins.map((bin, index) => ({
      ...bin,
      documents: members[index].length,
      title: isOrdered ? undefined : valueTitle(joinedIn(analysis), choice.column, bin.label),
      work: works.at(index),
    })),
    series: topics.map((topic) => ({
      id: topicIds[topic],
      values: values.map((bin) => defined(bin[topic])),
      weighted: weights?.map((bin) => bin[topic]),
    })),
  };
}
