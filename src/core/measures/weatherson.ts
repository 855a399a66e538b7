import { brief, whole } from "../text/numbers.ts";
import { measure } from "./measure.ts";

const WEATHERSON = {
  credit: "Weatherson, A History of Philosophy Journals, section 8.10",
  symbols: "θ is the share of topic k in document d. A document is in the topic with its largest share.",
  evidence: "documents" as const,
  priors: ["alpha" as const],
};

export const WEATHERSON_MEASURES = {
  r: measure({
    ...WEATHERSON,
    name: "Raw count r",
    short: "r",
    formula: "r = ∑_{d \\text{ in } k} 1",
    reading: "How many documents have this as their largest topic.",
    decimals: 0,
    needs: "members",
    compute: (topic) => topic.documentsIn,
    worked: () => "the documents whose largest share is this topic's",
  }),
  w: measure({
    ...WEATHERSON,
    name: "Weighted count w",
    short: "w",
    formula: "w = ∑_d θ_{dk}",
    reading: "The topic's shares of all documents, added up: its size, measured in documents.",
    decimals: 1,
    needs: "allShares",
    compute: (topic) => topic.weight,
    worked: ({ weight, weightInside, documentsIn, documents }) =>
      `${brief(weightInside)} from the ${whole(documentsIn)} documents in it + ${brief(weight - weightInside)} from the other ${whole(documents - documentsIn)}`,
  }),
  p: measure({
    ...WEATHERSON,
    name: "Specialisation p",
    short: "p",
    formula: "p = \\frac{1}{r} ∑_{d \\text{ in } k} θ_{dk}",
    reading:
      "The topic's mean share of its own documents. High means specialised: documents that are about this are about little else.",
    decimals: 3,
    undefinedWhen: "no document has this as its largest topic",
    needs: "leadingShares",
    compute: (topic) => topic.weightInside / topic.documentsIn,
    worked: (topic) =>
      `${brief(topic.weightInside)} (its shares of the documents in it) / ${whole(topic.documentsIn)} documents`,
  }),
  r_over_w: measure({
    ...WEATHERSON,
    name: "Raw over weighted count r/w",
    short: "r/w",
    formula: "\\frac{r}{w}",
    reading:
      "Above 1, the topic wins more documents than its size would suggest. Below 1, it often comes second or third.",
    decimals: 3,
    reference: 1,
    undefinedWhen: "the topic has no share of any document",
    needs: "allShares",
    compute: (topic) => topic.documentsIn / topic.weight,
    worked: (topic) => `${whole(topic.documentsIn)} / ${brief(topic.weight)}`,
  }),
  rp_over_w: measure({
    ...WEATHERSON,
    name: "Weight from own documents rp/w",
    short: "rp/w",
    formula: "\\frac{r p}{w} = \\frac{∑_{d \\text{ in } k} θ_{dk}}{∑_d θ_{dk}}",
    reading:
      "The share of the topic's weight that comes from documents in the topic. Low means that it lives mostly in other topics' documents.",
    decimals: 3,
    needs: "allShares",
    compute: (topic) => (topic.documentsIn === 0 ? 0 : topic.weightInside / topic.weight),
    worked: (topic) => `${brief(topic.weightInside)} (from the documents in it) / ${brief(topic.weight)}`,
  }),
};
