import { range, sort, sum } from "d3";
import * as v from "valibot";
import type { Analysis } from "../../measures/analysis.ts";
import { joinedIn, metadataOf } from "../../metadata/columns.ts";
import { passageOrder } from "../../metadata/passageOrder.ts";
import { workTitles } from "../../metadata/titles.ts";
import { counted } from "../../text/counts.ts";
import { LISTED_SHARE, snippetOf } from "../documentRef.ts";
import { needShares, topicIndex } from "../require.ts";
import type { Marks } from "../schemas.ts";
import { count, list, number, numbers, text } from "../../schemas/v1/basics.ts";
import type { Answers } from "../types.ts";
import { passageWeights, Witnesses } from "../witnesses.ts";
import { workHolding } from "../works.ts";
import { topicWorks } from "./allWorks.ts";

export const schemas = ({ revealing }: Marks) => ({
  work: v.object({
    /** Its place among the works, from 1, and how many there are. */
    place: count,
    works: count,
    /** The numbers of its documents, from the first passage to the last. */
    passages: v.pipe(v.array(count), v.minLength(1)),
    /** What that order rests on: a column, or else the numbers in their names, which some or all may lack. */
    order: v.object({ column: v.optional(text), unnumbered: count }),
    tokens: v.optional(number),
    /** The largest first. Those that are drawn have their share of each passage. */
    topics: list({ id: count, share: number, elsewhere: number, course: v.optional(numbers) }),
    /** The first passages of the works before and after it. */
    previous: v.optional(count),
    next: v.optional(count),
    about: revealing(v.object({ title: text, name: text, metadata: v.array(v.tuple([text, text])) })),
  }),
});

const DRAWN_TOPICS = 6;
const LISTED_VALUES = 3;

function metadataOfWork(analysis: Analysis, passages: number[]): [string, string][] {
  return metadataOf(analysis).columns.flatMap(({ name, cells }): [string, string][] => {
    const values = [...new Set(passages.map((passage) => cells[passage]).filter(Boolean))];
    if (values.length === 0) return [];
    return [[name, values.length > LISTED_VALUES ? counted(values.length, "value") : snippetOf(values.join("; "))]];
  });
}

/** `topic` is drawn too, however small it is here. Without a document, the work is the one that holds most of it. */
function work(analysis: Analysis, choice: { document?: number; topic?: number }): Answers["work"] {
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

export const answerers = { work };

declare module "../types.ts" {
  interface Answers extends AnswersOf<typeof schemas> {}
  interface Choices extends ChoicesOf<typeof answerers> {}
}
