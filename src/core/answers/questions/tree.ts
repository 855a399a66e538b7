import { least, range } from "d3";
import * as v from "valibot";
import type { Analysis } from "../../measures/analysis.ts";
import type { Steps } from "../../model/steps.ts";
import { distancesOf } from "../distances.ts";
import { count, list, number } from "../../schemas/v1/basics.ts";
import type { Answers } from "../types.ts";

export const schemas = () => ({
  /** A join unites the topics of `order` from `from` up to `at` with those from `at` up to `to`. The closest come first. */
  tree: v.object({ order: v.array(count), joins: list({ from: count, at: count, to: count, likeness: number }) }),
});

/** Average linkage, by following a chain of nearest neighbours until two are each other's (Murtagh 1983). */
function cluster(given: Float64Array[]): { order: number[]; joins: Answers["tree"]["joins"] } {
  const distances = given.map((row) => row.slice());
  const leaves = new Map(range(given.length).map((leaf) => [leaf, [leaf]]));
  const joined: { first: number; sizes: number[]; likeness: number }[] = [];
  const chain: number[] = [];
  while (leaves.size > 1) {
    if (chain.length === 0) chain.push(leaves.keys().next().value!);
    const last = chain.at(-1)!;
    const previous = chain.at(-2);
    const nearest = least(leaves.keys(), (other) => (other === last ? Infinity : distances[last][other]))!;
    if (previous === undefined || distances[last][nearest] < distances[last][previous]) {
      chain.push(nearest);
      continue;
    }
    const [kept, gone] = chain.splice(-2).sort((a, b) => a - b);
    const sizes = [kept, gone].map((each) => leaves.get(each)!.length);
    joined.push({ first: kept, sizes, likeness: 1 - distances[kept][gone] });
    leaves.get(kept)!.push(...leaves.get(gone)!);
    leaves.delete(gone);
    for (const other of leaves.keys()) {
      const mean = (sizes[0] * distances[kept][other] + sizes[1] * distances[gone][other]) / (sizes[0] + sizes[1]);
      distances[kept][other] = distances[other][kept] = mean;
    }
  }
  const order = leaves.get(0)!;
  const joins = joined.map(({ first, sizes, likeness }) => {
    const from = order.indexOf(first);
    return { from, at: from + sizes[0], to: from + sizes[0] + sizes[1], likeness };
  });
  return { order, joins: joins.sort((a, b) => b.likeness - a.likeness) };
}

function* tree(analysis: Analysis): Steps<Answers["tree"]> {
  const { ids, distances } = yield* distancesOf(analysis);
  const { order, joins } = cluster(distances);
  return { order: order.map((leaf) => ids[leaf]), joins };
}

export const answerers = { tree };

declare module "../types.ts" {
  interface Answers extends AnswersOf<typeof schemas> {}
  interface Choices extends ChoicesOf<typeof answerers> {}
}
