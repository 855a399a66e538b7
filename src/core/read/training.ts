// The file of settings that lies beside a state that topicscope trained.
import * as v from "valibot";
import { UnusableFile } from "../model/errors.ts";
import { tokenCounts } from "../model/ranking.ts";
import type { Part } from "../model/types.ts";
import type { Assembly, Reader } from "./format.ts";
import { shaped, wholeObject } from "./json.ts";
import { wholeText } from "./text.ts";

const WHAT = "the settings of a training";
const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

const SETTINGS = v.object({
  release: v.string(),
  topics: count,
  seed: count,
  iterations: count,
  isStopped: v.optional(v.boolean()),
  fixedPriors: v.optional(v.object({ alphaSum: v.number(), beta: v.number() })),
  prepared: v.optional(
    v.object({
      textColumn: v.optional(v.string()),
      passageWords: count,
      language: v.pipe(v.string(), v.regex(/^([a-z]{2})?$/)),
      leastLength: count,
      leastCount: count,
      texts: count,
      passages: count,
      isSegmented: v.optional(v.boolean()),
    }),
  ),
  topicSizes: v.array(count),
  stoplist: v.array(v.string()),
});

/** A file of settings goes with the state whose topics have its sizes, wherever that lies. */
function withState(piece: Part, states: Part[]): Assembly {
  const { topicSizes, ...training } = piece.piece as v.InferOutput<typeof SETTINGS>;
  const index = states.findIndex((state) => tokenCounts(state)!.join() === topicSizes.join());
  if (index < 0)
    return {
      parts: [piece],
      reason: "These are the settings of a run that did not come with them. Give them together with its state.",
    };
  const [state] = states.splice(index, 1);
  return { parts: [state, piece], reading: { ...state, training } };
}

export const trainingReader: Reader = {
  async read({ chunks }) {
    const value = wholeObject(await wholeText(chunks, "json"));
    if (shaped(v.object({ version: count }), value, WHAT).version > 1)
      throw new UnusableFile("A later release of topicscope wrote these settings. Use that release to read them.");
    return { kind: "piece", piece: shaped(SETTINGS, value, WHAT) };
  },
  assemble(pieces, others) {
    const states = others.filter(({ kind }) => kind === "state");
    return pieces.map((piece) => withState(piece, states));
  },
};
