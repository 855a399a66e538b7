// What the methods text says of the comparison of groups, or the trend, that the user made.
import type { DifferenceChoice, Differences } from "../answers/differenceTypes.ts";
import type { TrendMeasure } from "../answers/trendMeasures.ts";
import type { Answers } from "../answers/types.ts";
import { FALSE_DISCOVERIES, FEWEST_FOR_BAND } from "../model/claims.ts";
import { countOf, nounOf } from "../text/nouns.ts";
import { counted } from "../text/counts.ts";
import { filterSentence, groupsOf, scopeSentence, smallnessSentence, unitNoun } from "./differences.ts";
import { workNoun, type Gathering } from "./methodsCorpus.ts";
import { blank, cite, type Sentence } from "./methodsMarks.ts";

interface Comparison {
  kind: "differences";
  choice: DifferenceChoice;
  answer: Differences;
}

interface Trend {
  kind: "trends";
  choice: { column: string; measure: TrendMeasure; where?: string[]; split?: string; hasBands?: boolean };
  answer: Answers["trends"];
}

/** `themes` counts the themes that were measured in place of their topics. */
export type Claim = ((Comparison | Trend) & { themes?: number }) | { kind: "unknown" };

function shareOfWork(gathering?: Gathering): string {
  const { isWeighted } = gathering ?? {};
  const weights =
    isWeighted === undefined
      ? blank("weighted by their tokens, or equally")
      : isWeighted
        ? "weighted by their tokens"
        : "weighted equally, since the files do not give their lengths";
  return `The share of each ${workNoun(gathering).one} is the mean of its documents’ shares, ${weights}.`;
}

function test(answer: Differences): string {
  const { design } = answer;
  if (!design) return "Tests and 95% intervals are Welch’s, as an earlier release of topicscope made them.";
  const shuffles = design.isExact
    ? `all ${counted(design.shuffles, "possible shuffle")}`
    : counted(design.shuffles, "seeded random shuffle");
  const inParts = design.isInParts ? ", each put together from stored shuffles of parts of the data" : "";
  return `Two-sided p values and 95% intervals come from a permutation test, with ${shuffles} of the groups among the ${design.unit.many}${design.within ? ` of each ${design.within.one}` : ""}${inParts}.`;
}

function comparison({ choice, answer }: Comparison, gathering?: Gathering, themes = 0): Sentence[] {
  const { design, inBoth, topics } = answer;
  const [[a, b], unit, work] = [groupsOf(answer), unitNoun(answer), workNoun(gathering)];
  const rule = design?.unit.rule ?? answer.unit;
  const part = answer.unit === "work" ? work : nounOf("document");
  const isCoarser = rule.startsWith("column:") && unit.one !== part.one;
  return [
    `We compared the mean share of each topic between two groups by the column “${choice.column}”: ${a} and ${b}.`,
    scopeSentence(answer, choice.where),
    answer.unit === "work" && rule !== "document" && shareOfWork(gathering),
    isCoarser && `The share of each ${unit.one} is the mean over its ${part.many}.`,
    test(answer),
    `They take the topics as given and the ${unit.many} as independent${design?.assigned ? `, though these come from ${countOf(design.assigned.count, design.assigned)}` : ""}.`,
    inBoth > 0 && `${countOf(inBoth, unit)} ${inBoth === 1 ? "counts" : "count"} in both groups.`,
    `The p values were adjusted ${cite("benjamini1995")} over all ${counted(topics.length, "topic")}${themes > 0 ? " and themes" : ""}, whatever their verdicts, with q < ${FALSE_DISCOVERIES} as the threshold.`,
    smallnessSentence(answer),
  ];
}

function trend({ choice, answer }: Trend, gathering?: Gathering): Sentence[] {
  const { column, measure, where, split, hasBands } = choice;
  const { bins, isOrdered, works, missing } = answer;
  const unit = works ? workNoun(gathering) : nounOf("document");
  const measured: Record<TrendMeasure, string> = {
    theta: `mean share over ${unit.many}`,
    r: "raw count, which is the number of documents in which it is the largest,",
    tokens: "share of the tokens",
  };
  const over = isOrdered
    ? `${counted(bins.length, "bin")} of the column “${column}”, from ${bins.at(0)?.label} to ${bins.at(-1)?.label}`
    : `${counted(bins.length, "group")} by the column “${column}”`;
  const { inBin, inCorpus } = FEWEST_FOR_BAND;
  return [
    `We charted a topic’s ${measured[measure]} in ${over}${split ? `, with separate lines by the column “${split}”` : ""}.`,
    filterSentence(where),
    missing > 0 && `This leaves out ${counted(missing, "document")} with no value in “${column}”.`,
    works && shareOfWork(gathering),
    works &&
      `Any ${unit.one} whose documents lie in several ${isOrdered ? "bins" : "groups"} counts in each, with those that lie there.`,
    hasBands &&
      `Bands are 95% gamma intervals of the mean, adapted from those for rates ${cite("fay1997")}, and allow for one more ${unit.one} with the largest share in the corpus. They take the topics as given and the ${unit.many} as independent, and are drawn only for bins of at least ${countOf(inBin, unit)} and at most half the corpus, in a corpus of at least ${inCorpus}.`,
  ];
}

export function claimed(claim: Claim, gathering?: Gathering): Sentence[] {
  if (claim.kind === "unknown")
    return [`${blank("the groups or the trend, the unit that was counted, any filter, and the test")}.`];
  const { themes = 0 } = claim;
  return [
    ...(claim.kind === "trends" ? trend(claim, gathering) : comparison(claim, gathering, themes)),
    themes > 0 && "Each theme was measured as one topic.",
  ];
}
