// What the file of settings says of a run's repairs, and the state without the topics that they retired.
import * as v from "valibot";
import type { Lineage } from "../model/repairs.ts";
import { isWorkRule, type WorkRule } from "../model/settings.ts";
import type { Part } from "../model/contents.ts";

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const [ids, words] = [v.array(count), v.array(v.string())];
const made = (length: number) => v.optional(v.pipe(ids, v.length(length)));

const REPAIR = v.variant("kind", [
  v.object({
    kind: v.literal("split"),
    topic: count,
    first: v.optional(words),
    second: v.optional(words),
    made: made(2),
  }),
  v.object({ kind: v.literal("merge"), topics: ids, made: made(1) }),
  v.object({ kind: v.literal("dissolve"), topic: count }),
  v.object({ kind: v.literal("takeOut"), word: v.string(), topic: v.optional(count), dropped: v.optional(count) }),
  v.object({ kind: v.literal("start"), words, made: made(1) }),
  v.object({ kind: v.literal("thin"), column: v.optional(v.string()), dropped: v.optional(count) }),
]);

export const LINEAGE = v.object({
  firstTopics: count,
  rounds: v.array(
    v.object({
      release: v.string(),
      sampler: count,
      seed: count,
      sweeps: count,
      parent: v.string(),
      refits: v.boolean(),
      hadNoPriors: v.optional(v.boolean()),
      works: v.optional(v.custom<WorkRule>((rule) => typeof rule === "string" && isWorkRule(rule))),
      repairs: v.array(REPAIR),
    }),
  ),
  retired: ids,
});

/** A topic that has tokens stays, whatever the settings say. */
export function withLineage(state: Part, lineage: Lineage): Part {
  const { tokens, documents, words: counts, alpha } = state;
  const { offsets } = counts!.rows;
  const retired = new Set(lineage.retired);
  const topicIds = state.topicIds!.filter((id) => !retired.has(id) || offsets[id] < offsets[id + 1]);
  const indexOf = new Uint16Array(state.topicIds!.length);
  topicIds.forEach((id, index) => (indexOf[id] = index));
  return {
    ...state,
    lineage,
    topicIds,
    alpha: alpha && Float64Array.from(topicIds, (id) => alpha[id]),
    tokens: {
      ...tokens!,
      blocks: tokens!.blocks.map((block) => ({ ...block, topics: block.topics.map((id) => indexOf[id]) })),
    },
    documents: {
      ...documents!,
      rows: { ...documents!.rows, columns: documents!.rows.columns.map((id) => indexOf[id]) },
    },
    words: {
      ...counts!,
      rows: { ...counts!.rows, offsets: Uint32Array.from([...topicIds.map((id) => offsets[id]), offsets.at(-1)!]) },
    },
  };
}
