// The answers of version 2, with the fields that version 3 adds. All of those are optional, so one schema reads them all.
import * as v from "valibot";
import { count, list, number, text, texts } from "../v1/basics.ts";
import { answerSchemas as version2, results as resultsV2 } from "../v2/answers.ts";
import { lineage } from "./lineage.ts";
import { stepsTaken } from "./recipe.ts";
import { revealing } from "./revealing.ts";
import { hits, searched } from "./search.ts";
import { timelineSchema } from "./timeline.ts";
import { differenceSchemas, valueReading } from "./differences.ts";
import { withTitles, workSchemas } from "./works.ts";

const factsV2 = resultsV2.entries.facts.entries;

export const results = v.object({
  ...resultsV2.entries,
  facts: v.object({
    ...factsV2,
    lineage: v.optional(lineage),
    worst: v.optional(list({ kind: text, ids: v.array(number) })),
    training: v.optional(
      v.object({
        ...factsV2.training.wrapped.entries,
        prepared: v.optional(
          v.object({
            ...factsV2.training.wrapped.entries.prepared.wrapped.entries,
            isSegmented: v.optional(v.boolean()),
            steps: v.optional(stepsTaken),
          }),
        ),
        sampler: v.optional(count),
        firstTopics: v.optional(count),
        settledOver: v.optional(count),
        settles: v.optional(v.boolean()),
        isSettled: v.optional(v.boolean()),
        isThinned: v.optional(v.boolean()),
        isStopped: v.optional(v.boolean()),
        fixedPriors: v.optional(v.object({ alphaSum: number, beta: number })),
      }),
    ),
  }),
});

const inSeeds = v.object({
  seeds: count,
  unchecked: count,
  topics: list({ id: count, holds: count, unmatched: count }),
});

export const answerSchemas = (withDocuments: boolean) => withTitles(untitledSchemas(withDocuments), withDocuments);

function untitledSchemas(withDocuments: boolean) {
  const old = version2(withDocuments);
  const { design, unitShares } = differenceSchemas(withDocuments);
  return {
    ...old,
    results,
    differenceInSeeds: inSeeds,
    trendInSeeds: inSeeds,
    timeline: timelineSchema(old.timeline, withDocuments),
    differences: v.object({
      ...old.differences.entries,
      design: v.optional(design),
      topics: list({ ...old.differences.entries.topics.item.entries, isTooNarrow: v.optional(v.boolean()) }),
    }),
    unitShares,
    documents: v.object({ ...old.documents.entries, searched: revealing(searched, withDocuments) }),
    document: v.object({ ...old.document.entries, hits: revealing(hits, withDocuments) }),
    stoplistGroups: list({ ...old.stoplistGroups.item.entries, reach: v.optional(v.picklist(["few", "shared"])) }),
    metadata: v.object({
      ...old.metadata.entries,
      columns: list({
        ...old.metadata.entries.columns.item.entries,
        values: v.optional(v.object(valueReading(withDocuments))),
      }),
    }),
    trends: v.intersect([old.trends, v.object({ binsOverlap: v.optional(v.boolean()) })]),
    runSizes: v.array(count),
    ...workSchemas(withDocuments),
    works: v.object({ ...old.works.entries, isWeighted: v.optional(v.boolean()) }),
    runs: v.object({
      ...old.runs.entries,
      rows: list({ ...old.runs.entries.rows.item.entries, family: v.optional(text) }),
      families: v.optional(list({ name: text, unchecked: texts })),
    }),
    comparison: v.object({
      ...old.comparison.entries,
      other: results,
      seeds: v.optional(
        v.object({
          areSeeds: v.boolean(),
          ofA: count,
          ofB: count,
          figures: list({ key: text, spread: number, isBeyond: v.boolean() }),
        }),
      ),
    }),
  };
}
