import * as v from "valibot";
import { count, list, number, text } from "../v1/basics.ts";

const language = v.pipe(text, v.regex(/^([a-z]{2})?$/));

/** What the recipe did to a run's texts. It holds counts, and none of their words. */
export const stepsTaken = v.object({
  cleaning: v.array(v.picklist(["wrapper", "markup", "addresses", "lines", "hyphens", "ligatures", "marks"])),
  keeps: v.array(v.picklist(["digits", "hyphens", "underscores", "hashtags", "capitals"])),
  findsPhrases: v.boolean(),
  stems: v.boolean(),
  removesNames: v.picklist(["none", "local", "all"]),
  leastWorks: count,
  mostShare: number,
  locale: language,
  isPresegmented: v.boolean(),
  cleaned: list({ what: text, count }),
  otherLanguages: list({ code: language, texts: count }),
  mixedIn: v.array(language),
  leftOut: count,
  repeats: count,
  fromCounts: count,
  phrases: v.object({ found: count, added: count, refused: count }),
  replaced: count,
  names: count,
  hasReviewedNames: v.boolean(),
});

export const preparedTexts = v.object({
  textColumn: v.optional(text),
  passageWords: count,
  language: text,
  leastLength: count,
  leastCount: count,
  texts: count,
  passages: count,
  isSegmented: v.optional(v.boolean()),
  steps: v.optional(stepsTaken),
});
