import { group, median, sort } from "d3";
import { quote } from "../../model/errors.ts";
import type { Preparation } from "../../model/training.ts";
import type { Languages } from "../../recipe/languages.ts";
import { counted, percent } from "../../text/numbers.ts";
import { languageName } from "../../text/wordLists.ts";
import type { SourceText } from "./collection.ts";
import type { overlapsOf } from "./overlap.ts";
import { some } from "./report.ts";

/** A text is outsized at so many times the usual length, if that is also long in itself. */
const OUTSIZED = { times: 10, words: 5_000 };

interface Findings {
  texts: SourceText[];
  /** Of each text, in words. */
  lengths: number[];
  /** Of each text, the tokens that remain. */
  kept: number[];
  overlaps: ReturnType<typeof overlapsOf>;
  languages: Languages;
}

const have = (names: string[]): string => `${counted(names.length, "text")} ${names.length === 1 ? "has" : "have"}`;
const are = (names: unknown[]): string => `${counted(names.length, "text")} ${names.length === 1 ? "is" : "are"}`;

function aboutLanguages({ texts, languages }: Findings, { language }: Preparation): string[] {
  const byLanguage = group(languages.others.keys(), (text) => languages.others.get(text)!);
  const inOthers = sort(byLanguage, ([, own]) => -own.length).map(([code, own]) => {
    const stopped =
      language && code !== language ? ` Its stop words are left out of ${own.length === 1 ? "it" : "them"} too.` : "";
    const names = some(own.map((text) => quote(texts[text].name)));
    return `${are(own)} probably in ${languageName(code)}: ${names}.${stopped}`;
  });
  if (language !== "" || languages.main !== "") return inOthers;
  const advice = "Choose a language, add stop words of your own, or leave out the words that most documents have.";
  return [`The texts’ language is not recognised, so no stoplist is used. ${advice}`, ...inOthers];
}

function aboutRepeats({ texts, kept, overlaps }: Findings): string[] {
  const nameOf = (text: number): string => quote(texts[text].name);
  const firsts = new Map(texts.map(({ text }, index): [string, number] => [text.trim(), index]).reverse());
  const firstOf = (text: number): number => firsts.get(texts[text].text.trim())!;
  const repeated = [...texts.keys()].flatMap((text) =>
    firstOf(text) < text && kept[text] > 0 ? [`${nameOf(text)} repeats ${nameOf(firstOf(text))}`] : [],
  );
  const inside = sort(overlaps, ({ text }) => -kept[text]).flatMap(({ text, within, share }) =>
    firstOf(text) === text && firstOf(within) !== text && kept[text] > 0 && !texts[text].isCounts
      ? [`${percent(share)} of ${nameOf(text)} is in ${nameOf(within)}`]
      : [],
  );
  return [
    repeated.length > 0 && `${have(repeated)} the same words as another, and so a double weight: ${some(repeated)}.`,
    inside.length > 0 &&
      `${have(inside)} most of ${inside.length === 1 ? "its" : "their"} wording in common with another, and so should not count as independent: ${some(inside)}.`,
  ].filter((warning) => warning !== false);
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
    ...aboutRepeats(findings),
    outsized.length > 0 &&
      `${have(outsized)} over ${OUTSIZED.times} times the usual length: ${some(outsized)}. ${advice}`,
    ...aboutLanguages(findings, preparation),
  ].filter((warning) => warning !== false);
}
