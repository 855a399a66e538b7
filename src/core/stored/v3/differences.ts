// How two groups were compared, and the units behind one difference.
import * as v from "valibot";
import { count, list, number, text, texts } from "../v1/basics.ts";
import { revealing } from "./revealing.ts";

const noun = { one: text, many: text };
const counting = v.object({ ...noun, rule: text, count });

export const valueReading = (withDocuments: boolean) => ({
  merged: count,
  listing: count,
  about: revealing(texts, withDocuments),
});

export function differenceSchemas(withDocuments: boolean) {
  const design = v.object({
    shuffles: count,
    isExact: v.boolean(),
    isInParts: v.boolean(),
    leastP: number,
    unit: counting,
    assigned: v.optional(counting),
    units: v.array(counting),
    unnamed: count,
    within: v.optional(v.object({ ...noun, column: text, isByDecade: v.boolean(), strata: count })),
    documents: v.object({
      compared: count,
      filtered: count,
      inNeither: count,
      listingBoth: v.optional(count),
      unmatched: count,
      elsewhere: count,
    }),
    values: v.optional(list({ ...valueReading(withDocuments), column: text, isAsOne: v.boolean() })),
    mentioning: v.optional(count),
    dominance: list({
      side: v.picklist([0, 1]),
      authors: v.object(noun),
      count,
      share: number,
      about: revealing(texts, withDocuments),
    }),
  });
  const dots = list({ share: number, document: count, about: revealing(text, withDocuments) });
  return { design, unitShares: v.object({ topic: count, groups: v.pipe(list({ dots }), v.length(2)) }) };
}
