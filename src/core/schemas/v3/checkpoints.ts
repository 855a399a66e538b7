// In IndexedDB `topicscope-training`: the runs that are still being trained.
import * as v from "valibot";
import { count, number, numbers, text, texts } from "../v1/basics.ts";
import { waitingTexts } from "./browser.ts";
import { preparedTexts, stepsTaken } from "./recipe.ts";

const wordPairs = v.array(v.tuple([text, text]));
const wholes = v.instance(Uint32Array);

const material = v.object({
  corpus: v.object({ vocabulary: texts, words: wholes, offsets: wholes, numbers: wholes, names: v.optional(texts) }),
  stoplist: texts,
  isThinned: v.optional(v.boolean()),
  // These two are only copied into the run's settings, and nothing of them may get lost on the way.
  prepared: v.optional(
    v.looseObject({
      ...preparedTexts.entries,
      steps: v.optional(v.looseObject(stepsTaken.entries)),
    }),
  ),
  lexicon: v.optional(
    v.looseObject({
      recurringLines: texts,
      compounds: texts,
      phrases: v.array(texts),
      forms: wordPairs,
      own: v.object({
        addedPhrases: texts,
        refusedPhrases: texts,
        keptNames: texts,
        removedNames: texts,
        replacements: wordPairs,
      }),
    }),
  ),
  table: v.optional(texts),
});

/** Under `[ID]`, written once. */
export const keptOrder = v.object({
  version: v.literal(3),
  source: v.variant("kind", [
    v.object({ kind: v.literal("state"), key: text, study: text, run: text }),
    v.object({ ...waitingTexts.entries.texts.entries, kind: v.literal("texts"), key: text, study: v.optional(text) }),
  ]),
  opens: v.picklist(["topics", "compare", "runs", "sizes"]),
  atOnce: count,
  material,
});

/** Under `[ID, NUMBER]`, for each run of that order that is not done. */
export const keptRun = v.object({
  version: v.literal(3),
  number: count,
  name: text,
  sampling: v.object({
    topics: count,
    seed: count,
    iterations: count,
    settles: v.optional(v.boolean()),
    fixedPriors: v.optional(v.object({ alphaSum: number, beta: number })),
  }),
  /** The version of the sampler that made the checkpoint. */
  sampler: v.optional(count),
  // Another sampler's may have another form.
  checkpoint: v.fallback(
    v.optional(
      v.object({
        iteration: count,
        priors: v.object({ alpha: v.instance(Float64Array), beta: number }),
        topics: v.instance(Uint16Array),
        fits: numbers,
      }),
    ),
    undefined,
  ),
});
