// What the scoring of runs found, in IndexedDB `topicscope-studies` under `findings ID`. A record that does not fit, such as one
// of version 2, is worked out again from the runs, so this schema need not be frozen.
import * as v from "valibot";
import { noFindings, type Findings } from "../model/scoredRuns.ts";
import { count, list, number, text, texts } from "../schemas/v1/basics.ts";
import { flowLinks, maybe } from "../schemas/v2/results.ts";
import { results } from "../schemas/v3/results.ts";

const counterparts = v.array(v.nullable(v.tuple([count, number, v.boolean()])));

const findingsRecord = v.object({
  version: v.literal(3),
  runs: v.record(
    text,
    v.object({
      facts: results.entries.facts,
      logLikelihood: maybe,
      hashes: v.object({ vocabulary: v.optional(text), tokens: v.optional(text), lengths: v.optional(text) }),
      hasShares: v.boolean(),
      means: v.object({ npmi: maybe, exclusivity: maybe, coherence: maybe }),
      figures: v.record(text, maybe),
      knows: v.object({ mixed: v.boolean(), background: v.boolean() }),
      topics: list({ id: count, words: texts, share: maybe, notes: texts }),
    }),
  ),
  pairs: v.record(text, v.nullable(v.tuple([counterparts, counterparts]))),
  flows: v.record(text, v.nullable(flowLinks)),
});

export const writeFindings = ({ runs, pairs, flows }: Findings): unknown => ({ version: 3, runs, pairs, flows });

/** A note of an unknown kind does no harm here, since notes are only counted by kind. */
export const readFindings = (stored: unknown): Findings =>
  v.is(findingsRecord, stored) ? (stored as Findings) : noFindings();
