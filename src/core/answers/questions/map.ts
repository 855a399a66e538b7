import { greatest, mean, sum } from "d3";
import * as v from "valibot";
import type { Analysis } from "../../measures/analysis.ts";
import { eigenvalues, eigenvectors, tridiagonalise } from "../../measures/eigen.ts";
import { memo } from "../../model/memo.ts";
import { shared, stretch, type Steps } from "../../model/steps.ts";
import { distancesOf } from "../distances.ts";
import { count, list, number } from "../../schemas/v1/basics.ts";
import type { Answers } from "../types.ts";

export const schemas = () => ({
  map: v.object({
    points: list({ id: count, x: number, y: number }),
    kept: v.tuple([number, number]),
    usesTopWords: v.boolean(),
  }),
});

/** Classical scaling: the two axes that keep most of the distances, and the share of the variance that each keeps. */
export function* scale(distances: Float64Array[]): Steps<{ axes: number[][]; kept: [number, number] }> {
  const centred = distances.map((row) => row.map((distance) => distance * distance));
  const means = centred.map((row) => row.reduce((total, square) => total + square) / row.length);
  const overall = mean(means)!;
  centred.forEach((row, i) => {
    for (let j = 0; j <= i; j++) row[j] = (means[i] + means[j] - overall - row[j]) / 2;
  });
  const form = yield* tridiagonalise(centred);
  const values = eigenvalues(form);
  const positive = sum(values, (value) => Math.max(0, value)) || 1;
  const largest = [values[0], values[1]];
  const axes = eigenvectors(form, largest).map((vector, axis) => {
    // An eigenvector's sign is arbitrary. Putting its largest entry on the positive side gives the same map each time.
    const factor = Math.sign(greatest(vector, Math.abs)!) * Math.sqrt(Math.max(0, largest[axis]));
    return Array.from(vector, (entry) => entry * factor);
  });
  const [first, second] = largest.map((value) => Math.max(0, value) / positive);
  return { axes, kept: [first, second] };
}

function* placeTopics(analysis: Analysis): Steps<Answers["map"]> {
  const { ids, distances, usesTopWords } = yield* stretch(0, 0.7, distancesOf(analysis));
  const { axes, kept } = yield* stretch(0.7, 1, scale(distances));
  const unit = usesTopWords ? 1 : Math.LN2;
  return { points: ids.map((id, i) => ({ id, x: unit * axes[0][i], y: unit * axes[1][i] })), kept, usesTopWords };
}

const mapOf = /* @__PURE__ */ memo((analysis: Analysis) => shared(placeTopics(analysis)));

const map = (analysis: Analysis): Steps<Answers["map"]> => mapOf(analysis)();

export const answerers = { map };

declare module "../types.ts" {
  interface Answers extends AnswersOf<typeof schemas> {}
  interface Choices extends ChoicesOf<typeof answerers> {}
}
