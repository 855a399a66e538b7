// The names among the words, and which of them belong to a few works.
import { pairs, sort } from "d3";
import { belongsToFewWorks } from "../text/fewWorks.ts";
import type { Spelled } from "./spelling.ts";
import { GAP, type Tokenised } from "./tokenise.ts";

export interface Name {
  /** In lower case. */
  word: string;
  count: number;
  works: number;
  isLocal: boolean;
  /** The text that uses it most, and how often. */
  home: number;
  atHome: number;
}

const LEAST_CAPITALISED = 0.9;

/** German gives every noun a capital, but seldom puts an article before a name. */
const ARTICLES: Record<string, RegExp | undefined> = {
  de: /^(?:d(?:er|ie|as|en|em|es)|(?:k?ein|mein|dein|sein|ihr|dies|unser)(?:e[mnrs]?)?|im|am|zu[mr]|vom|beim|ins)$/,
};
const MOST_AFTER_ARTICLE = 0.1;

interface Uses {
  all: number;
  capitalised: number;
  /** With a capital in the middle of a sentence. */
  within: number;
  afterArticle: number;
}

function namesAmong({ spellings, tokens, gaps }: Tokenised, { words, lower }: Spelled, locale: string): Set<string> {
  const hasCapital = spellings.map((spelling) => /^\p{Lu}/u.test(spelling));
  const isTitled = spellings.map((spelling) => /^\p{Lu}\p{M}*\p{Ll}/u.test(spelling));
  const isArticle = lower.map((word) => ARTICLES[locale]?.test(word));
  const byWord = new Map(
    lower.map((word): [string, Uses] => [word, { all: 0, capitalised: 0, within: 0, afterArticle: 0 }]),
  );
  const usesOf = lower.map((word) => byWord.get(word)!);
  for (let token = 0; token < tokens.length; token++) {
    const uses = usesOf[words[token]];
    uses.all++;
    if (!hasCapital[tokens[token]]) continue;
    uses.capitalised++;
    if (gaps[token] === GAP.sentence) continue;
    if (isTitled[tokens[token]]) uses.within++;
    // An adjective may stand between an article and its noun.
    if (isArticle[words[token - 1]] || (isArticle[words[token - 2]] && !hasCapital[tokens[token - 1]]))
      uses.afterArticle++;
  }
  const isName = ({ all, capitalised, within, afterArticle }: Uses): boolean =>
    within > 0 &&
    capitalised >= LEAST_CAPITALISED * all &&
    (!ARTICLES[locale] || (within * MOST_AFTER_ARTICLE >= 1 && afterArticle <= MOST_AFTER_ARTICLE * within));
  return new Set(lower.filter((word) => isName(byWord.get(word)!)));
}

/** The commonest first. */
export function findNames(tokenised: Tokenised, spelled: Spelled, locale: string): Name[] {
  const { words, lower } = spelled;
  const usesOfNames = new Map(
    Array.from(namesAmong(tokenised, spelled, locale), (word) => [
      word,
      [] as { text: number; count: number; share: number }[],
    ]),
  );
  const usesOf = lower.map((word) => usesOfNames.get(word));
  pairs(tokenised.offsets).forEach(([first, end], text) => {
    for (let token = first; token < end; token++) {
      const uses = usesOf[words[token]];
      if (!uses) continue;
      if (uses.at(-1)?.text !== text) uses.push({ text, count: 0, share: (end - first) / words.length });
      uses.at(-1)!.count++;
    }
  });
  const names = Array.from(usesOfNames, ([word, uses]): Name => {
    const home = uses.reduce((most, use) => (use.count > most.count ? use : most));
    const count = uses.reduce((total, use) => total + use.count, 0);
    return { word, count, works: uses.length, isLocal: belongsToFewWorks(uses), home: home.text, atHome: home.count };
  });
  return sort(names, ({ count }) => -count);
}
