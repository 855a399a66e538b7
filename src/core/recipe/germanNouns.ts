// German capitalises every noun. A name differs from one by seldom having an article.
import { range } from "d3";
import { memo } from "../model/memo.ts";

const NOUN_ENDING = /..(?:ung|heit|keit|schaft|tät)(?:en)?$/;
/** Articles, possessives, and prepositions that hold an article. */
export const GERMAN_ARTICLE =
  /^(?:d(?:e[mnrs]|ie|as)|(?:[dkms]?ein|ihr|unser|eue?r)(?:e[mnrs]?)?|(?:dies|jen|jed|all|viel|welch|solch|einig|beid)e[mnrs]?|[ai]m|ins|zu[mr]|vom|beim)$/i;
/** It may stand between an article and its noun. */
export const GERMAN_ADJECTIVE = /^\p{Ll}{3,}e[mnrs]?$/u;

/** It takes some uses to show that a word has no article. */
const NAME = { leastUses: 8, mostWithArticle: 0.1 };
const CASE_ENDINGS = ["e", "n", "en", "r", "er", "s", "es"];
/** Shorter nouns end names too: Deutschland, Straßburg. */
const LAST_PART = { least: 5, most: 20 };

/** Whether a fair part of these words are German nouns, with their capitals. */
export const isGerman = memo((spellings: string[]): boolean => {
  const nouns = spellings.filter((word) => NOUN_ENDING.test(word));
  const capitalised = nouns.filter((word) => /^\p{Lu}/u.test(word)).length;
  return capitalised >= Math.max(3, 0.003 * spellings.length, 0.8 * nouns.length);
});

/** Plurals and forms of address seldom have an article either, but another form of them does, or their last part. */
function relativesOf(word: string): string[] {
  const lastParts = range(LAST_PART.least, Math.min(LAST_PART.most, word.length - 2)).map(
    (length) => word.at(-length)!.toUpperCase() + word.slice(1 - length),
  );
  return [word, ...lastParts].flatMap((form) => [
    form,
    `${form}n`,
    `${form}en`,
    ...CASE_ENDINGS.filter((ending) => form.endsWith(ending)).map((ending) => form.slice(0, -ending.length)),
  ]);
}

export function mayBeGermanNoun(word: string, uses: Map<string, { all: number; withArticle: number }>): boolean {
  function takesArticles(form: string): boolean {
    const { all = 0, withArticle = 0 } = uses.get(form) ?? {};
    return withArticle > NAME.mostWithArticle * all;
  }
  return uses.get(word)!.all < NAME.leastUses || NOUN_ENDING.test(word) || relativesOf(word).some(takesArticles);
}
