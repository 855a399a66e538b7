// The choices that suit some texts, where the user has made none.
import { sum } from "d3";
import { CLEANINGS, NO_LISTS, type NameRule } from "../../model/recipe.ts";
import type { Preparation } from "../../model/training.ts";
import { WITHOUT_SPACES } from "../../text/wordLists.ts";
import type { SpelledTexts, SplitTexts } from "./stages.ts";

export const FOR_ALL_TEXTS = {
  ...NO_LISTS,
  cleaning: [...CLEANINGS],
  keeps: ["underscores"],
  stems: false,
  leastWorks: 1,
  mostShare: 1,
} satisfies Partial<Preparation>;

const PASSAGE_WORDS = 500;
const LONG_TEXT = 2_000;
/** In fewer words, too few pairs meet often enough to tell phrases from chance. */
const LARGE_CORPUS = 100_000;
/** In stories, the characters' names are this share of all words, or more. */
const CHARACTERS = 0.012;

export function suitedTo({ texts, works, lengths, languages }: SplitTexts, { spelled, names }: SpelledTexts) {
  const { vocabulary, counts, words } = spelled;
  const shareOf = (pattern: RegExp): number =>
    sum(vocabulary, (word, index) => (pattern.test(word) ? counts[index] : 0)) / words.length;
  const isLong =
    2 * sum(lengths, (length, text) => (length > LONG_TEXT && !texts[text].isCounts ? length : 0)) > words.length;
  const characters = sum(names, ({ isCharacter, count }) => (isCharacter ? count : 0));
  const hasLongWorks = 2 * sum(works, ({ length }) => (length > LONG_TEXT ? length : 0)) > words.length;
  const removesNames: NameRule = hasLongWorks && characters >= CHARACTERS * words.length ? "local" : "none";
  return {
    passageWords: isLong ? PASSAGE_WORDS : 0,
    language: languages.main,
    leastLength: shareOf(WITHOUT_SPACES) + shareOf(/\p{Script=Hangul}/u) > 0.5 ? 2 : 3,
    leastCount: words.length >= LARGE_CORPUS ? 5 : 2,
    findsPhrases: words.length >= LARGE_CORPUS && languages.main !== "" && !texts.every(({ isCounts }) => isCounts),
    removesNames,
  };
}
