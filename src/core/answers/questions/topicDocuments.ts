import * as v from "valibot";
import type { Analysis } from "../../measures/analysis.ts";
import { rankedSlice } from "../../measures/statistics.ts";
import { worksOf } from "../../metadata/columns.ts";
import { memo } from "../../model/memo.ts";
import type { Theta } from "../../model/theta.ts";
import { bandOf } from "../documentLists.ts";
import { documentRef, mainTopics } from "../documentRef.ts";
import { topicExcerpter } from "../excerpter.ts";
import { needShares, needTheta, topicIndex } from "../require.ts";
import { documentRefSchema, topicShares, type Marks } from "../schemas.ts";
import { count, list, number, numbers } from "../../schemas/v1/basics.ts";
import { HISTOGRAM_BINS, PAGE_SIZE, type Paging } from "../sizes.ts";
import type { Answers } from "../types.ts";

export function schemas(marks: Marks) {
  const row = { document: documentRefSchema(marks), share: number };
  const exemplar = v.optional(v.object({ ...row, topics: topicShares }));
  return {
    topicDocuments: v.object({ total: count, rows: list(row) }),
    exemplars: v.object({ surest: exemplar, leastSure: exemplar, outside: exemplar }),
    histogram: v.object({ inside: numbers, outside: numbers }),
  };
}

const LEFT_OUT = -1;

interface Choice {
  topic: number;
  minLength?: number;
}

const sharesOf = /* @__PURE__ */ memo((theta: Theta, topic: number) => theta.ofTopic(topic));

/** The topic's share of each document, or `LEFT_OUT` for one that is too short. */
function eligibleShares(analysis: Analysis, { topic, minLength = 0 }: Choice): Float64Array {
  const theta = needTheta(analysis);
  const lengths = analysis.counts?.lengths;
  const shares = sharesOf(theta, topicIndex(analysis, topic));
  return lengths && minLength > 1
    ? shares.map((share, document) => (lengths[document] >= minLength ? share : LEFT_OUT))
    : shares;
}

function keepBestOfEachWork(analysis: Analysis, shares: Float64Array): void {
  const best = new Map<number, number>();
  worksOf(analysis)?.workOf.forEach((work, document) => {
    const rival = best.get(work);
    const isBest = rival === undefined || shares[document] > shares[rival];
    if (rival !== undefined) shares[isBest ? rival : document] = LEFT_OUT;
    if (isBest) best.set(work, document);
  });
}

/** `bin` narrows the list to one bar of the histogram. */
function topicDocuments(
  analysis: Analysis,
  choice: Choice & Paging & { bin?: number; count?: number; onePerWork?: boolean },
): Answers["topicDocuments"] {
  const { page = 0, bin, count = PAGE_SIZE } = choice;
  const shares = eligibleShares(analysis, choice).slice();
  const { isClustered } = needTheta(analysis).documents;
  const isListed = (share: number): boolean =>
    (bin === undefined || bandOf(share) === bin) && !(isClustered && share === 0);
  // With millions of documents, `map` and `reduce` take several times as long as these loops.
  for (let document = 0; document < shares.length; document++)
    if (!isListed(shares[document])) shares[document] = LEFT_OUT;
  if (choice.onePerWork) keepBestOfEachWork(analysis, shares);
  let total = 0;
  for (let document = 0; document < shares.length; document++) if (shares[document] !== LEFT_OUT) total++;
  const shown = choice.isWhole
    ? rankedSlice(shares, 0, total)
    : rankedSlice(shares, page * count, Math.min(count, total - page * count));
  const excerpter = choice.isWhole ? undefined : topicExcerpter(analysis, topicIndex(analysis, choice.topic));
  return {
    total,
    rows: shown.map((document) => ({ document: documentRef(analysis, document, excerpter), share: shares[document] })),
  };
}

/** Weatherson's three documents. Among equals the first is taken. */
function exemplars(analysis: Analysis, choice: Choice): Answers["exemplars"] {
  const shares = eligibleShares(analysis, choice);
  const leaders = needShares(analysis).leaders.topics;
  const topic = topicIndex(analysis, choice.topic);
  const find = (isInside: boolean, direction: number): Answers["exemplars"]["surest"] => {
    let best = -1;
    for (let document = 0; document < shares.length; document++) {
      if (shares[document] <= 0 || (leaders[document] === topic) !== isInside) continue;
      if (best < 0 || direction * shares[document] > direction * shares[best]) best = document;
    }
    return best < 0
      ? undefined
      : {
          document: documentRef(analysis, best, topicExcerpter(analysis, topic)),
          share: shares[best],
          topics: mainTopics(analysis, best),
        };
  };
  return { surest: find(true, 1), leastSure: find(true, -1), outside: find(false, 1) };
}

function histogram(analysis: Analysis, choice: Choice): Answers["histogram"] {
  const leaders = needShares(analysis).leaders.topics;
  const topic = topicIndex(analysis, choice.topic);
  const [inside, outside] = [0, 1].map(() => Array.from({ length: HISTOGRAM_BINS }, () => 0));
  eligibleShares(analysis, choice).forEach((share, document) => {
    if (share !== LEFT_OUT) (leaders[document] === topic ? inside : outside)[bandOf(share)]++;
  });
  return { inside, outside };
}

export const answerers = { topicDocuments, exemplars, histogram };

declare module "../types.ts" {
  interface Answers extends AnswersOf<typeof schemas> {}
  interface Choices extends ChoicesOf<typeof answerers> {}
}
