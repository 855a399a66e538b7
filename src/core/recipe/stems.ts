// Word forms that share a stem are counted as one, under the commonest of them.
import { group, greatest } from "d3";

/** Snowball's names for its languages. */
const ALGORITHMS: Record<string, string | undefined> = {
  ar: "arabic",
  ca: "catalan",
  cs: "czech",
  da: "danish",
  de: "german",
  en: "english",
  es: "spanish",
  eu: "basque",
  fi: "finnish",
  fr: "french",
  ga: "irish",
  hu: "hungarian",
  hy: "armenian",
  it: "italian",
  nl: "dutch",
  no: "norwegian",
  pt: "portuguese",
  ro: "romanian",
  ru: "russian",
  sl: "slovene",
  sv: "swedish",
  tr: "turkish",
};

export type Stem = (word: string) => string;

export const canStem = (locale: string): boolean => ALGORITHMS[locale] !== undefined;

export async function stemmerOf(locale: string): Promise<Stem> {
  const { default: snowball } = await import("snowball-stemmers");
  const stemmer = snowball.newStemmer(ALGORITHMS[locale]!);
  return (word) => stemmer.stem(word);
}

/** For each word, the index of the form that stands for it. Only `stemmed` words have another than themselves. */
export function commonestForms(vocabulary: string[], counts: Uint32Array, stemmed: number[], stem: Stem): Uint32Array {
  const forms = Uint32Array.from(vocabulary.keys());
  for (const family of group(stemmed, (word) => stem(vocabulary[word])).values()) {
    const commonest = greatest(family, (word) => counts[word])!;
    for (const word of family) forms[word] = commonest;
  }
  return forms;
}
