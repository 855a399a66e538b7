import { sum } from "d3";
import { lowered } from "../text/wordLists.ts";
import { GERMAN_ADJECTIVE, GERMAN_ARTICLE, isGerman, mayBeGermanNoun } from "./germanNouns.ts";

/** Enough to meet every name that matters. */
const READ_CHARACTERS = 20_000_000;
const LEAST_CAPITALISED = 0.9;

/** A word, and the gap before it. */
const GAP_AND_WORD = /([^\p{L}\p{M}]*)([\p{L}\p{M}]+)/gu;
/** In the middle of a sentence, only a space, a comma or the end of a line comes before a word. */
const WITHIN_SENTENCE = /^,?[^\S\n]*\n?[^\S\n]*$/;
const TITLE = /^\p{Lu}\p{Ll}{1,2}$/u;

export const withoutPossessive = (word: string): string => word.replace(/['’]s$/, "");

const isCapitalised = (word: string): boolean => /^\p{Lu}\p{M}*\p{Ll}/u.test(word);

interface Use {
  all: number;
  isWithin: boolean;
  withArticle: number;
  isArticle: boolean;
  isAdjective: boolean;
  /** Those that end with this word. */
  phrases?: Phrase[];
}

/** A token of several words, such as new_york or o'hara. */
interface Phrase {
  token: string;
  parts: string[];
  all: number;
  capitalised: number;
}

function phrasesByLastWord(vocabulary: string[]): Map<string, Phrase[]> {
  const phrases = new Map<string, Phrase[]>();
  for (const token of new Set(vocabulary.map(lowered))) {
    const parts = withoutPossessive(token).split(/[_ '’-]/);
    if (parts.length < 2) continue;
    const last = parts.at(-1)!;
    (phrases.get(last) ?? phrases.set(last, []).get(last)!).push({ token, parts, all: 0, capitalised: 0 });
  }
  return phrases;
}

function countPhrase(phrase: Phrase, read: string[]): void {
  const { parts } = phrase;
  const first = read.length - parts.length;
  if (first < 0 || parts.some((part, index) => read[first + index].toLowerCase() !== part)) return;
  phrase.all++;
  if (/^\p{Lu}/u.test(read[first]) && /^\p{Lu}/u.test(read.at(-1)!)) phrase.capitalised++;
}

function usesIn(texts: (string | undefined)[], phrases: Map<string, Phrase[]>): Map<string, Use> {
  const step = Math.ceil(sum(texts, (text) => text?.length) / READ_CHARACTERS) || 1;
  const uses = new Map<string, Use>();
  const firstUse = (spelling: string): Use => ({
    all: 0,
    isWithin: false,
    withArticle: 0,
    isArticle: GERMAN_ARTICLE.test(spelling),
    isAdjective: GERMAN_ADJECTIVE.test(spelling),
    phrases: phrases.get(lowered(spelling)),
  });
  for (const text of texts.filter((_, index) => index % step === 0)) {
    const read: string[] = [];
    let hasArticle = false;
    for (const [, gap, spelling] of text?.matchAll(GAP_AND_WORD) ?? []) {
      const use = uses.get(spelling) ?? uses.set(spelling, firstUse(spelling)).get(spelling)!;
      const before = read.at(-1);
      use.all++;
      if (!use.isWithin && before && (WITHIN_SENTENCE.test(gap) || (gap === ". " && TITLE.test(before))))
        use.isWithin = true;
      if (hasArticle) use.withArticle++;
      hasArticle = use.isArticle || (hasArticle && use.isAdjective);
      read.push(spelling);
      if (use.phrases) for (const phrase of use.phrases) countPhrase(phrase, read);
    }
  }
  return uses;
}

/**
 * The words, in lower case, that the texts nearly always capitalise, and not only at the start of a sentence. The
 * phrases and possessives of a vocabulary are judged too.
 */
export function namesIn(texts: (string | undefined)[], vocabulary: string[] = []): Set<string> {
  const phrases = phrasesByLastWord(vocabulary);
  const uses = usesIn(texts, phrases);
  const capitalisesNouns = isGerman([...uses.keys()]);
  const isName = ([spelling, use]: [string, Use]): boolean =>
    use.isWithin &&
    isCapitalised(spelling) &&
    use.all >= LEAST_CAPITALISED * (use.all + (uses.get(spelling.toLowerCase())?.all ?? 0)) &&
    !(capitalisesNouns && mayBeGermanNoun(spelling, uses));
  const words = new Set([...uses].filter(isName).map(([spelling]) => lowered(spelling)));
  const isNamePhrase = ({ parts, all, capitalised }: Phrase): boolean =>
    all > 0 && capitalised >= LEAST_CAPITALISED * all && (!capitalisesNouns || words.has(parts.at(-1)!));
  return new Set([
    ...words,
    ...vocabulary.map(lowered).filter((word) => words.has(withoutPossessive(word))),
    ...[...phrases.values()].flatMap((some) => some.filter(isNamePhrase).map(({ token }) => token)),
  ]);
}

/** Where a model kept the case of its words, they show it themselves, unless they are German. */
export function namesAmong(vocabulary: string[]): Set<string> {
  if (isGerman(vocabulary)) return new Set();
  const known = new Set(vocabulary);
  const isName = (word: string): boolean =>
    isCapitalised(word) && isCapitalised(word.split("_").at(-1)!) && !known.has(word.toLowerCase());
  return new Set(vocabulary.filter(isName).map(lowered));
}
