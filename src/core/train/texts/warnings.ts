import { group, median, sort } from "d3";
import { quote } from "../../model/errors.ts";
import type { Preparation } from "../../model/training.ts";
import type { Languages } from "../../recipe/languages.ts";
import { percent, whole } from "../../text/numbers.ts";
import { counted, listed } from "../../text/counts.ts";
import { languageName } from "../../text/wordLists.ts";
import type { SourceText } from "./sources/sourceTypes.ts";
import { some, someOf } from "./recipeReport.ts";
import type { Copy } from "./stages.ts";

/** A text is outsized at so many times the usual length, if that is also long in itself. */
const OUTSIZED = { times: 10, words: 5_000 };

interface Findings {
  texts: SourceText[];
  /** Of each text, in words. */
  lengths: number[];
  /** Of each text, the tokens that remain. */
  kept: number[];
  copies: Copy[];
  languages: Languages;
}

const have = ({ length }: unknown[]): string => `${counted(length, "text")} ${length === 1 ? "has" : "have"}`;
const are = (count: number): string => `${counted(count, "text")} ${count === 1 ? "is" : "are"}`;

const LANGUAGES_SHOWN = 3;

function aboutLanguages({ texts, languages }: Findings, { language }: Preparation): (string | false)[] {
  const { main, others, mixedIn } = languages;
  const nameOf = (text: number): string => quote(texts[text].name);
  const byLanguage = sort(
    group(others.keys(), (text) => others.get(text)!),
    ([, own]) => -own.length,
  ).map(([code, own]) => `${whole(own.length)} in ${languageName(code)} (${someOf(own, nameOf, 2)})`);
  const quoted = mixedIn.filter((code) => ![...others.values()].includes(code)).map(languageName);
  const stopped = language === "" ? "" : " The stop words of such a language are left out too.";
  const advice = "Choose a language, add stop words of your own, or leave out the words that most documents have.";
  return [
    language === "" && main === "" && `The texts’ language is not recognised, so no stoplist is used. ${advice}`,
    others.size > 0 &&
      `${are(others.size)} probably in another language: ${some(byLanguage, LANGUAGES_SHOWN)}.${stopped}`,
    quoted.length > 0 && `Parts of the texts are probably in ${listed(quoted)}.${stopped}`,
  ];
}

function aboutCopies({ texts, kept, copies }: Findings): (string | false)[] {
  const nameOf = (text: number): string => quote(texts[text].name);
  const longestFirst = sort(copies, ({ text }) => -kept[text]);
  const repeated = longestFirst.filter(({ isRepeat }) => isRepeat);
  const inside = longestFirst.filter(({ isRepeat }) => !isRepeat);
  const repeats = ({ text, within }: Copy): string => `${nameOf(text)} repeats ${nameOf(within)}`;
  const isIn = ({ text, within, share }: Copy): string =>
    `${percent(share)} of ${nameOf(text)} is in ${nameOf(within)}`;
  return [
    repeated.length > 0 &&
      `${have(repeated)} the same words as another, and so a double weight: ${someOf(repeated, repeats)}.`,
    inside.length > 0 &&
      `${have(inside)} mostly the wording of another, and so should not count as independent: ${someOf(inside, isIn)}.`,
  ];
}

export function warningsAbout(findings: Findings, preparation: Preparation): string[] {
  const { texts, lengths, kept } = findings;
  const named = (isMeant: (index: number) => boolean): string[] =>
    texts.flatMap(({ name }, index) => (isMeant(index) ? [quote(name)] : []));
  const empty = named((index) => kept[index] === 0);
  const usual = median(lengths.filter(Boolean))!;
  const outsized = named((index) => lengths[index] > Math.max(OUTSIZED.times * usual, OUTSIZED.words));
  const advice =
    preparation.passageWords > 0
      ? "Such a text gets topics of its own."
      : "Cut long texts into passages, or they will outweigh the rest.";
  return [
    empty.length > 0 && `${have(empty)} no word left to train on: ${some(empty)}.`,
    ...aboutCopies(findings),
    outsized.length > 0 &&
      `${have(outsized)} over ${OUTSIZED.times} times the usual length: ${some(outsized)}. ${advice}`,
    ...aboutLanguages(findings, preparation),
  ].filter((warning) => warning !== false);
}
