import { mean } from "d3";
import { brief } from "../text/numbers.ts";
import { measure, sumOf } from "./measure.ts";

export const SEED_MEASURES = {
  stability: measure({
    name: "Stability",
    formula: "\\frac{1}{S} ∑_s \\text{max}_j L(k, j)",
    symbols:
      "s runs over the S other seeds of the run, and j over the topics of each. L is the likeness of two topics, from 0 to 1.",
    reading: "Whether the topic comes back under other seeds. Low means that it may be an accident of this run.",
    credit: "topicscope’s own; the stability of Greene, O’Callaghan and Cunningham 2014 is another measure",
    decimals: 3,
    evidence: "runs",
    priors: ["beta"],
    undefinedWhen: "the topic has no words",
    needs: "counterparts",
    compute: ({ likenesses }) => mean(likenesses) ?? NaN,
    worked: ({ likenesses }) => `(${sumOf(likenesses.map(brief))}) / ${likenesses.length}`,
  }),
};
