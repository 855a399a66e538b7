import { range } from "d3";
import * as v from "valibot";
import type { Analysis } from "../../measures/analysis.ts";
import { binsOf, MOST_CATEGORIES } from "../../metadata/bins.ts";
import { joinedIn, worksOf } from "../../metadata/columns.ts";
import { filterOf } from "../../metadata/filter.ts";
import { valueTitle } from "../../metadata/titles.ts";
import { defined } from "../../model/scores.ts";
import { needTheta, needTokens, topicIndex } from "../require.ts";
import { flag, numberOrNull, type Marks } from "../schemas.ts";
import { count, list, number, numbers, text } from "../../schemas/v1/basics.ts";
import { OF_BIN, type TrendMeasure } from "../trendMeasures.ts";
import type { Answers } from "../types.ts";
import { type Filtered, Witnesses } from "../witnesses.ts";

export const schemas = ({ revealing, metadataValue }: Marks) => ({
  trends: v.pipe(
    v.object({
      isOrdered: v.boolean(),
      isDate: v.boolean(),
      missing: count,
      /** Where the bins are works, `title` is what the page calls each, and `work` the number of a passage of it. */
      bins: list({
        label: text,
        from: number,
        to: number,
        documents: count,
        title: revealing(text),
        work: v.optional(count),
      }),
      series: list({ id: count, values: v.array(numberOrNull), weighted: v.optional(numbers) }),
      /** The number in each bin, where the values are means over works. */
      works: v.optional(v.array(count)),
      /** Some documents list several values, and lie in the bin of each. */
      binsOverlap: flag,
    }),
    v.check(({ bins, series }) => series.every(({ values }) => values.length === bins.length)),
    // The labels of ordered bins are only an axis.
    v.transform((answer) =>
      answer.isOrdered
        ? answer
        : { ...answer, bins: answer.bins.map((bin) => ({ ...bin, label: v.parse(metadataValue, bin.label) })) },
    ),
  ),
});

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

export const answerers = { trends };

declare module "../types.ts" {
  interface Answers extends AnswersOf<typeof schemas> {}
  interface Choices extends ChoicesOf<typeof answerers> {}
}
