import { range, sort, sum } from "d3";
import type { Analysis } from "../measures/analysis.ts";
import { joinedIn, metadataOf } from "../metadata/columns.ts";
import { passageOrder } from "../metadata/passageOrder.ts";
import { valueTitle, workTitles } from "../metadata/titles.ts";
import { indexByNumber } from "../model/documents.ts";
import { Unavailable } from "../model/errors.ts";
import { conditionOf, splitCondition } from "../text/conditions.ts";
import { counted } from "../text/numbers.ts";
import { LISTED_SHARE, snippetOf } from "./documentRef.ts";
import { needShares, needTheta, topicIndex } from "./require.ts";
import type { Answers } from "./types.ts";
import { type Filtered, passageWeights, Witnesses } from "./witnesses.ts";
import { topicWorks } from "./works.ts";

const DRAWN_TOPICS = 6;
const LISTED_VALUES = 3;

/** A work is known by the number of any of its passages, so that its address holds no name. */
function workHolding(analysis: Analysis, number: number): number {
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

function metadataOfWork(analysis: Analysis, passages: number[]): [string, string][] {
  return metadataOf(analysis).columns.flatMap(({ name, cells }): [string, string][] => {
    const values = [...new Set(passages.map((passage) => cells[passage]).filter(Boolean))];
    if (values.length === 0) return [];
    return [[name, values.length > LISTED_VALUES ? counted(values.length, "value") : snippetOf(values.join("; "))]];
  });
}

/** `topic` is drawn too, however small it is here. Without a document, the work is the one that holds most of it. */
export function work(analysis: Analysis, choice: { document?: number; topic?: number }): Answers["work"] {
  const theta = needShares(analysis);
  const { numbers, lengths } = theta.documents;
  const joined = joinedIn(analysis);
  const largest = (topic?: number): number | undefined =>
    topic === undefined || !joined.works ? undefined : topicWorks(analysis, { topic }).at(0)?.document;
  const index = workHolding(analysis, choice.document ?? largest(choice.topic) ?? numbers[0]);
  const { names, workOf } = joined.works!;
  const { documents: passages, ...order } = passageOrder(joined, index);
  const shares = new Witnesses(analysis).meanShares(passages);
  const others = range(theta.size).filter((document) => workOf[document] !== index);
  const weightOf = passageWeights(theta);
  const [amounts, weight] = [theta.weightedSums(weightOf, others), sum(others, weightOf)];
  const asked = choice.topic === undefined ? undefined : topicIndex(analysis, choice.topic);
  // Among hundreds of topics even the largest is small, so those need only an even share.
  const leastShare = (rank: number): number => Math.min(LISTED_SHARE, rank < DRAWN_TOPICS ? 1 / shares.length : 1);
  const firstOf = (other: number): number | undefined =>
    other in names ? numbers[passageOrder(joined, other).documents[0]] : undefined;
  return {
    place: index + 1,
    works: names.length,
    passages: passages.map((passage) => numbers[passage]),
    order,
    tokens: lengths && sum(passages, (passage) => lengths[passage]),
    topics: sort(range(shares.length), (topic) => -shares[topic])
      .filter((topic, rank) => rank === 0 || topic === asked || shares[topic] >= leastShare(rank))
      .map((topic, rank) => ({
        id: analysis.model.topicIds[topic],
        share: shares[topic],
        elsewhere: weight > 0 ? amounts[topic] / weight : 0,
        course: rank < DRAWN_TOPICS || topic === asked ? passages.map((each) => theta.at(each, topic)) : undefined,
      })),
    previous: firstOf(index - 1),
    next: firstOf(index + 1),
    about: {
      title: workTitles(joined)!.shown[index],
      name: names[index],
      metadata: metadataOfWork(analysis, passages),
    },
  };
}

/** Some conditions on metadata, with each work in them called as the page calls it. */
export function titledConditions(analysis: Analysis, { where = [] }: Filtered): Answers["titledConditions"] {
  needTheta(analysis);
  const joined = joinedIn(analysis);
  const columns = joined.columns.map(({ name }) => name);
  return {
    about: where.map((condition) => {
      const [column, value] = splitCondition(condition, columns);
      return conditionOf(column, valueTitle(joined, column, value) ?? value);
    }),
  };
}
