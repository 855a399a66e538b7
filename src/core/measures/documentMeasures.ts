import { brief, percent, whole } from "../text/numbers.ts";
import { measure } from "./measure.ts";

const MALLET = { credit: "MALLET", evidence: "documents", needs: "documentCounts" } as const;

export const DOCUMENT_MEASURES = {
  document_entropy: measure({
    ...MALLET,
    name: "Document entropy",
    formula: "−∑_d \\frac{N_{dk}}{N_k} \\text{ln} \\frac{N_{dk}}{N_k}",
    symbols: "N counts the topic's tokens, in document d and in all.",
    reading:
      "How widely the topic is spread. Low means a few documents: a niche, a stray file or another language. High means nearly everywhere.",
    decimals: 2,
    compute: ({ tokens, countLogSum, present }) => (present === 1 ? 0 : Math.log(tokens) - countLogSum / tokens),
    worked: ({ tokens, countLogSum, present }) =>
      `ln ${whole(tokens)} − ${brief(countLogSum)} (Σ n ln n over ${whole(present)} documents) / ${whole(tokens)}`,
  }),
  rank_1_docs: measure({
    ...MALLET,
    name: "Rank 1 documents",
    formula: "\\frac{\\text{documents where it has the most tokens}}{\\text{documents where it is present}}",
    symbols: "A topic is present in a document that has at least one of its tokens.",
    reading:
      "How often the topic, where it appears at all, is the main one. Low means that it accompanies other subjects.",
    decimals: 3,
    compute: ({ first, present }) => first / present,
    worked: ({ first, present }) => `${whole(first)} documents that it leads / ${whole(present)} where it is present`,
  }),
  allocation_ratio: measure({
    ...MALLET,
    name: "Allocation ratio",
    formula: "\\frac{\\text{documents with } θ ≥ 0.5}{\\text{documents with } θ ≥ 0.02}",
    symbols:
      "θ is the topic's share of a document where it is present. Both thresholds can be changed on a topic's page.",
    reading: "Of the documents that touch the topic, how many are mostly about it. Low means that it is spread thinly.",
    decimals: 3,
    priors: ["alpha"],
    undefinedWhen: "no document reaches the lower threshold",
    compute: ({ reaching: [, high, low] }) => high / low,
    worked: ({ reaching, thresholds }) =>
      `${whole(reaching[1])} documents at ${percent(thresholds[1])} or more / ${whole(reaching[2])} at ${percent(thresholds[2])} or more`,
  }),
  allocation_count: measure({
    ...MALLET,
    name: "Allocation count",
    formula: "\\frac{\\text{documents with } θ ≥ 0.3}{\\text{documents where it is present}}",
    symbols: "θ is the topic's share of a document. The threshold can be changed on a topic's page.",
    reading:
      "How often the topic, where it appears at all, takes up a large part of the document. Despite its name, it is a share.",
    decimals: 3,
    priors: ["alpha"],
    compute: ({ reaching, present }) => reaching[0] / present,
    worked: ({ reaching, thresholds, present }) =>
      `${whole(reaching[0])} documents at ${percent(thresholds[0])} or more / ${whole(present)} where it is present`,
  }),
};
