// What the methods text says of the way from texts to tokens.
import type { Keep, StepsTaken } from "../model/recipe.ts";
import type { PreparedTexts } from "../model/training.ts";
import { percent, whole } from "../text/numbers.ts";
import { counted, listed } from "../text/counts.ts";
import { languageName } from "../text/wordLists.ts";
import { blank, present, type Sentence } from "./methodsMarks.ts";
import type { ReferenceKey } from "./references.ts";

interface Wording {
  /** The program whose dictionary split the words. */
  runtime?: string;
  cite?: (key: ReferenceKey) => string;
}

function cleaning({ cleaned, fromCounts, leftOut, repeats }: StepsTaken, texts: number): Sentence[] {
  return [
    leftOut > 0 && `We left out ${whole(leftOut)} of ${counted(leftOut + texts, "text")}, because ${blank("reasons")}.`,
    repeats > 0 && `Among the texts used, ${whole(repeats)} repeated another word for word.`,
    fromCounts > 0 &&
      `${fromCounts === texts ? "The texts" : counted(fromCounts, "text")} came as counts of words, with no word order.`,
    cleaned.length > 0 &&
      `Cleaning removed or mended ${listed(cleaned.map(({ what, count }) => `${what} (${whole(count)})`))}.`,
  ];
}

function tokens({ isSegmented, steps }: PreparedTexts, runtime: string): Sentence[] {
  const byDictionary = `Text in scripts without spaces was split into words by the dictionary of Intl.Segmenter in ${runtime}`;
  if (!steps)
    return [
      isSegmented
        ? `${byDictionary}, and any other text into runs of letters, in lower case.`
        : "Tokens were runs of letters, in lower case.",
    ];
  const keeps = (keep: Keep): boolean => steps.keeps.includes(keep);
  const partings = present([
    "spaces",
    "punctuation",
    "apostrophes",
    !keeps("hyphens") && "hyphens",
    !keeps("underscores") && "underscores",
  ]);
  const kept = present([
    keeps("digits") && "numbers",
    keeps("hashtags") && "hashtags",
    keeps("hyphens") && "hyphenated words",
  ]);
  return [
    `Words were split at ${listed(partings)}, and ${keeps("capitals") ? "kept their capitals" : "put in lower case"}.`,
    kept.length > 0 && `We kept ${listed(kept)}.`,
    isSegmented &&
      (steps.isPresegmented ? "Text in scripts without spaces came already segmented." : `${byDictionary}.`),
  ];
}

function forms({ replaced, phrases, stems, locale }: StepsTaken, cite: Required<Wording>["cite"]): Sentence[] {
  const { found, added, refused } = phrases;
  const joined = present([
    found > 0 &&
      `${counted(found, "phrase")} whose words met often and with a high normalised pointwise mutual information${cite("bouma2009")}`,
    added > 0 && `${counted(added, "phrase")} of our own choice`,
  ]);
  return [
    replaced > 0 && `We replaced ${counted(replaced, "word form")} by a table of our own.`,
    joined.length > 0 &&
      `We joined into single words ${listed(joined)}${refused > 0 ? `, and left apart ${whole(refused)} more that had been found` : ""}.`,
    stems &&
      `Words other than names, phrases and stop words were stemmed by Snowball’s ${languageName(locale)} stemmer${cite("porter2001")}, and each stem is shown as its commonest form.`,
  ];
}

function namesRemoved({ names, removesNames, hasReviewedNames }: StepsTaken): Sentence {
  const which = { all: "", local: " that belong to a few works", none: "" }[removesNames];
  const how = `words nearly always capitalised${hasReviewedNames ? ", in a list that we corrected" : ""}`;
  return names > 0 && `${counted(names, "name")}${which} (${how})`;
}

function removals({ language, leastLength, leastCount, isSegmented, steps }: PreparedTexts): Sentence[] {
  const removed = present([
    language !== "" && `the words of the ${languageName(language)} stoplist of the stopwords-json collection`,
    steps && !steps.keeps.includes("digits") && "numbers",
    steps && namesRemoved(steps),
    leastLength > 1 && `words of fewer than ${leastLength} ${isSegmented ? "characters" : "letters"}`,
    leastCount > 1 && `words used fewer than ${leastCount} times`,
    steps && steps.leastWorks > 1 && `words in fewer than ${whole(steps.leastWorks)} texts`,
    steps && steps.mostShare < 1 && `words in more than ${percent(steps.mostShare)} of the documents`,
  ]);
  const mixedIn = (steps?.mixedIn ?? []).filter((code) => language !== "" && code !== language);
  const others = (steps?.otherLanguages ?? []).filter(({ code }) => language !== "" && code !== language);
  return [
    removed.length > 0 && `We removed ${listed(removed)}.`,
    others.length > 0 &&
      `From ${listed(others.map(({ code, texts }) => `${counted(texts, "text")} taken to be in ${languageName(code)}`))} we also removed the stop words of that language.`,
    mixedIn.length > 0 &&
      `Throughout, we removed those stop words of ${listed(mixedIn.map(languageName))} that occurred largely in stretches of that language.`,
  ];
}

export function preparationSentence(prepared: PreparedTexts, wording: Wording = {}): string {
  const { runtime = blank("the browser, or Node.js, and its version"), cite = (key) => ` ({${key}})` } = wording;
  const { texts, passages, passageWords, steps } = prepared;
  return present([
    ...(steps ? cleaning(steps, texts) : []),
    passages > texts &&
      `We cut ${counted(texts, "text")} into ${counted(passages, "passage")}, aiming at ${counted(passageWords, "word")} each.`,
    ...tokens(prepared, runtime),
    ...(steps ? forms(steps, cite) : []),
    ...removals(prepared),
  ]).join(" ");
}
