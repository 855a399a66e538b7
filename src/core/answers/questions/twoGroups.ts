import { greatest, range, sort } from "d3";
import * as v from "valibot";
import type { Analysis } from "../../measures/analysis.ts";
import { differences, ownTitle, SIDES } from "../differences.ts";
import type { DifferenceChoice, UnitShares } from "../differenceTypes.ts";
import { grouping } from "../grouping.ts";
import { needTheta, topicIndex } from "../require.ts";
import { flag, unit, valueReading, type Marks } from "../schemas.ts";
import { count, list, number, text, texts } from "../../schemas/v1/basics.ts";

const noun = { one: text, many: text };
const counting = v.object({ one: text, many: text, rule: text, count });

const design = (marks: Marks) =>
  v.object({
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
    values: v.optional(list({ ...valueReading(marks), column: text, isAsOne: v.boolean() })),
    mentioning: v.optional(count),
    dominance: list({
      side: v.pipe(count, v.maxValue(1)),
      authors: v.object(noun),
      count,
      share: number,
      about: marks.revealing(texts),
    }),
  });

export function schemas(marks: Marks) {
  const name = marks.revealing(text);
  const dots = list({ share: number, document: count, about: name, title: name });
  return {
    differences: v.object({
      unit,
      groups: v.pipe(list({ name: marks.metadataValue, n: count, title: name }), v.length(2)),
      inBoth: count,
      topics: list({
        id: count,
        means: v.tuple([number, number]),
        difference: number,
        low: number,
        high: number,
        q: number,
        restsOnOne: v.boolean(),
        about: name,
        isTooNarrow: flag,
        title: name,
      }),
      design: v.optional(design(marks)),
    }),
    unitShares: v.object({ topic: count, groups: v.pipe(list({ dots }), v.length(2)) }),
  };
}

const MOST_DOTS = 500;

/** Of too many to draw, some at even steps from the first to the last. */
const thinned = <Item>(items: Item[]): Item[] =>
  items.length <= MOST_DOTS
    ? items
    : range(MOST_DOTS).map((step) => items[Math.round((step * (items.length - 1)) / (MOST_DOTS - 1))]);

function unitShares(analysis: Analysis, choice: DifferenceChoice & { topic: number }): UnitShares {
  const { witnesses, counted, units } = grouping(analysis, choice);
  const [theta, topic] = [needTheta(analysis), topicIndex(analysis, choice.topic)];
  const dotsOf = (side: number) => {
    const own = units
      .filter((unit) => unit.side === side)
      .map(({ documents }) => ({ documents, share: witnesses.meanShares(documents)[topic] }));
    return thinned(sort(own, ({ share }) => share)).map(({ documents, share }) => ({
      share,
      document: theta.documents.numbers[greatest(documents, (document) => theta.at(document, topic))!],
      about: counted.nameOf(documents[0]),
      title: ownTitle(counted, documents[0]),
    }));
  };
  return { topic: choice.topic, groups: SIDES.map((side) => ({ dots: dotsOf(side) })) };
}

export const answerers = { differences, unitShares };

declare module "../types.ts" {
  interface Answers extends AnswersOf<typeof schemas> {}
  interface Choices extends ChoicesOf<typeof answerers> {}
}
