// Tells names by their capitals.
import { sum } from "d3";
import { CLEANINGS } from "../model/recipe.ts";
import { lowered } from "../text/wordLists.ts";
import { GERMAN_ADJECTIVE, GERMAN_ARTICLE, isGerman, mayBeGermanNoun } from "./germanNouns.ts";
import { PhraseFinder } from "./phrases.ts";
import { spellAll, type Spelled } from "./spelling.ts";
import { splitterOf } from "./splitting.ts";
import { GAP, tokenise, type Tokenised } from "./tokenise.ts";

const LEAST_CAPITALISED = 0.9;
/** Enough to meet every name that matters. */
const READ_CHARACTERS = 20_000_000;

export const withoutPossessive = (word: string): string => word.replace(/['’]s$/, "");

const hasCapital = (word: string): boolean => /^\p{Lu}/u.test(word);
const isCapitalised = (word: string): boolean => /^\p{Lu}\p{M}*\p{Ll}/u.test(word);
const capitalised = (word: string): string => word.replace(/^./u, (first) => first.toUpperCase());

interface Use {
  all: number;
  withCapital: number;
  /** Whether it ever has its capital in the middle of a sentence. */
  isWithin: boolean;
  withArticle: number;
}

/** By the word in lower case. */
function usesOf({ spellings, tokens, gaps }: Tokenised, { words, lower, counts }: Spelled): Map<string, Use> {
  const uses = new Map(
    lower.map((word): [string, Use] => [word, { all: 0, withCapital: 0, isWithin: false, withArticle: 0 }]),
  );
  const byWord = lower.map((word) => uses.get(word)!);
  counts.forEach((count, word) => (byWord[word].all += count));
  const marked = (test: (spelling: string) => boolean): Uint8Array => Uint8Array.from(spellings.map(test), Number);
  const [capital, title] = [marked(hasCapital), marked(isCapitalised)];
  for (let token = 0; token < tokens.length; token++) {
    if (!capital[tokens[token]]) continue;
    const use = byWord[words[token]];
    use.withCapital++;
    if (title[tokens[token]] && gaps[token] !== GAP.sentence) use.isWithin = true;
  }
  if (!isGerman(spellings)) return uses;
  const [article, adjective] = [GERMAN_ARTICLE, GERMAN_ADJECTIVE].map((pattern) =>
    marked((word) => pattern.test(word)),
  );
  for (let token = 0, hasArticle = 0; token < tokens.length; token++) {
    if (hasArticle && capital[tokens[token]]) byWord[words[token]].withArticle++;
    hasArticle = article[tokens[token]] | (hasArticle & adjective[tokens[token]]);
  }
  return uses;
}

/** The words, in lower case, that nearly always have a capital, and not only at the start of a sentence. */
export function namesOfTokens(tokenised: Tokenised, spelled: Spelled): Set<string> {
  const candidates = [...usesOf(tokenised, spelled)].filter(([, use]) => use.isWithin);
  const nouns = isGerman(tokenised.spellings) && new Map(candidates.map(([word, use]) => [capitalised(word), use]));
  const isName = ([word, { all, withCapital }]: [string, Use]): boolean =>
    withCapital >= LEAST_CAPITALISED * all && !(nouns && mayBeGermanNoun(capitalised(word), nouns));
  return new Set(candidates.filter(isName).map(([word]) => word));
}

/** Those tokens of several words, such as new_york or o'hara, whose first and last word nearly always have a capital. */
function capitalisedPhrases({ spellings, tokens, gaps }: Tokenised, { words, lower }: Spelled, vocabulary: string[]) {
  const indexes = new Map(lower.map((word, index) => [word, index]));
  const phrases = vocabulary.flatMap((token) => {
    const parts = token.split(/[_ '-]/);
    const sequence = parts.flatMap((part) => indexes.get(part) ?? []);
    return parts.length > 1 && sequence.length === parts.length
      ? [{ token, sequence, last: parts.at(-1)!, all: 0, withCapitals: 0 }]
      : [];
  });
  const finder = new PhraseFinder(
    phrases.map(({ sequence }) => sequence),
    lower.length,
  );
  for (let token = 0; token < words.length; token++) {
    const found = finder.at(words, gaps, token, words.length);
    if (found === undefined) continue;
    const phrase = phrases[found];
    const ends = [token, token + phrase.sequence.length - 1];
    phrase.all++;
    if (ends.every((end) => hasCapital(spellings[tokens[end]]))) phrase.withCapitals++;
  }
  return phrases.filter(({ all, withCapitals }) => all > 0 && withCapitals >= LEAST_CAPITALISED * all);
}

/** The names in a model's texts. The phrases and possessives of its vocabulary are judged too. */
export function namesIn(texts: (string | undefined)[], vocabulary: string[] = []): Set<string> {
  const step = Math.ceil(sum(texts, (text) => text?.length) / READ_CHARACTERS) || 1;
  const sample = texts.flatMap((text, index) => (text && index % step === 0 ? [text] : []));
  const tokenised = tokenise(sample, splitterOf([], false));
  const spelled = spellAll(tokenised, { cleaning: [...CLEANINGS], keeps: [], locale: "" }, []);
  const names = namesOfTokens(tokenised, spelled);
  const tokens = vocabulary.map(lowered);
  const bare = (token: string): string => withoutPossessive(token).replaceAll("’", "'");
  const phrases = capitalisedPhrases(tokenised, spelled, [...new Set(tokens.map(bare))]);
  const capitalisesNouns = isGerman(tokenised.spellings);
  for (const { token, last } of phrases) if (!capitalisesNouns || names.has(last)) names.add(token);
  return new Set([...names, ...tokens.filter((token) => names.has(bare(token)))]);
}

/** Where a model kept the case of its words, they show it themselves, unless they are German. */
export function namesAmong(vocabulary: string[]): Set<string> {
  const candidates = vocabulary.filter((word) => isCapitalised(word) && isCapitalised(word.split("_").at(-1)!));
  if (candidates.length === 0 || isGerman(vocabulary)) return new Set();
  const known = new Set(vocabulary);
  return new Set(candidates.filter((word) => !known.has(word.toLowerCase())).map(lowered));
}
