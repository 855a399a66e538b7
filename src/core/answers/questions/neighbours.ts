import { sum } from "d3";
import * as v from "valibot";
import type { Analysis } from "../../measures/analysis.ts";
import { likenessOf, wordedTopics } from "../likeness.ts";
import { topicIndex } from "../require.ts";
import { topicShares } from "../schemas.ts";
import type { Answers } from "../types.ts";

export const schemas = () => ({
  neighbours: v.object({
    byWords: v.optional(topicShares),
    usesTopWords: v.boolean(),
    byDocuments: v.optional(topicShares),
  }),
});

const SHOWN = 6;

function neighbours(analysis: Analysis, { topic: id }: { topic: number }): Answers["neighbours"] {
  const { theta, model } = analysis;
  const topic = topicIndex(analysis, id);
  const nearest = (others: number[], shareOf: (other: number) => number) =>
    others
      .filter((other) => other !== topic)
      .map((other) => ({ id: model.topicIds[other], share: shareOf(other) }))
      .filter(({ share }) => share > 0)
      .sort((a, b) => b.share - a.share)
      .slice(0, SHOWN);

  const answer: Answers["neighbours"] = { usesTopWords: !analysis.phi };
  const worded = wordedTopics(analysis);
  if (worded.length > 0)
    answer.byWords = worded.includes(topic) ? nearest(worded, likenessOf(analysis, analysis).of(topic)) : [];
  if (theta && !theta.documents.isClustered) {
    // The mix of topics in the documents, each weighted by how much of it is this topic.
    const own = theta.ofTopic(topic);
    const together = theta.weightedSums((document) => own[document]);
    const total = sum(own);
    answer.byDocuments = nearest([...together.keys()], (other) => together[other] / total);
  }
  return answer;
}

export const answerers = { neighbours };

declare module "../types.ts" {
  interface Answers extends AnswersOf<typeof schemas> {}
  interface Choices extends ChoicesOf<typeof answerers> {}
}
