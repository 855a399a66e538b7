// The file of settings that lies beside a state that topicscope trained.
import * as v from "valibot";
import { UnusableFile } from "../model/errors.ts";
import { tokenCounts } from "../model/ranking.ts";
import type { Part } from "../model/contents.ts";
import { preparedTexts, stepsTaken } from "../schemas/v3/recipe.ts";
import { pieceOf, type Assembly, type Piece } from "./assemble.ts";
import type { Reader } from "./format.ts";
import type { Chunks } from "./input.ts";
import { shaped, wholeObject } from "./json.ts";
import { LINEAGE, withLineage } from "./lineage.ts";
import { wholeText } from "./text.ts";

const WHAT = "the settings of a training";
const NO_STATE = "These are the settings of a run that did not come with them. Give them together with its state.";
const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

const words = v.array(v.string());
const wordPairs = v.array(v.tuple([v.string(), v.string()]));

const LEXICON = v.object({
  recurringLines: words,
  compounds: words,
  phrases: v.array(v.pipe(words, v.minLength(2))),
  forms: wordPairs,
  own: v.object({
    addedPhrases: words,
    refusedPhrases: words,
    keptNames: words,
    removedNames: words,
    replacements: wordPairs,
  }),
});

const SETTINGS = v.object({
  release: v.string(),
  topics: count,
  seed: count,
  iterations: count,
  sampler: v.optional(count),
  firstTopics: v.optional(count),
  settledOver: v.optional(count),
  settles: v.optional(v.boolean()),
  isSettled: v.optional(v.boolean()),
  isStopped: v.optional(v.boolean()),
  fixedPriors: v.optional(v.object({ alphaSum: v.number(), beta: v.number() })),
  prepared: v.optional(v.object({ ...preparedTexts.entries, language: stepsTaken.entries.locale })),
  lexicon: v.optional(LEXICON),
  topicSizes: v.array(count),
  stoplist: words,
  isThinned: v.optional(v.boolean()),
});

/** Version 2 is of a repaired run, which an earlier release would take for the run that it came from. */
const REPAIRED = v.object({
  training: v.optional(v.omit(SETTINGS, ["topicSizes"])),
  lineage: LINEAGE,
  topicSizes: v.array(count),
});

type Settings = v.InferOutput<typeof SETTINGS | typeof REPAIRED>;

export async function settingsIn(chunks: Chunks): Promise<Settings> {
  const value = wholeObject(await wholeText(chunks, "json"));
  const { version } = shaped(v.object({ version: count }), value, WHAT);
  if (version > 2)
    throw new UnusableFile("A later release of topicscope wrote these settings. Use that release to read them.");
  return version === 2 ? shaped(REPAIRED, value, WHAT) : shaped(SETTINGS, value, WHAT);
}

/** A file of settings goes with the state whose topics have its sizes, wherever that lies. */
function withState(part: Piece<Settings>, states: Part[]): Assembly {
  const { topicSizes, ...record } = part.piece.contents;
  const index = states.findIndex((state) => tokenCounts(state)!.join() === topicSizes.join());
  if (index < 0) return { parts: [part], reason: NO_STATE };
  const [state] = states.splice(index, 1);
  const reading =
    "lineage" in record
      ? { ...withLineage(state, record.lineage), training: record.training }
      : { ...state, training: record };
  return { parts: [state, part], reading };
}

function assemble(pieces: Piece<Settings>[], others: Part[]): Assembly[] {
  const states = others.filter(({ kind }) => kind === "state");
  return pieces.map((piece) => withState(piece, states));
}

export const trainingReader: Reader = async ({ chunks }) => pieceOf(await settingsIn(chunks), assemble);
