// The names among the words, and which of them belong to a few works.
import { greatest, sort, sum } from "d3";
import { belongsToFewWorks } from "../text/fewWorks.ts";
import type { Spelled } from "./spelling.ts";
import { GAP, type Tokenised } from "./tokenise.ts";

export interface Name {
  /** In lower case. */
  word: string;
  count: number;
  works: number;
  isLocal: boolean;
  /** The work that uses it most. */
  home: string;
  /** It is local, and as frequent there as a story's characters are. */
  isCharacter: boolean;
}

export interface Work {
  name: string;
  /** Their indexes. */
  texts: number[];
  /** In words. */
  length: number;
}

interface InWork {
  work: Work;
  count: number;
  /** The work's part of the corpus. */
  share: number;
}

const CHARACTER = { uses: 10, share: 1 / 2_000 };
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
export function findNames(tokenised: Tokenised, spelled: Spelled, works: Work[], locale: string): Name[] {
  const { offsets } = tokenised;
  const { words, lower } = spelled;
  const inWorks = new Map(Array.from(namesAmong(tokenised, spelled, locale), (word): [string, InWork[]] => [word, []]));
  const usesOf = lower.map((word) => inWorks.get(word));
  for (const work of works) {
    for (const text of work.texts) {
      for (let token = offsets[text]; token < offsets[text + 1]; token++) {
        const uses = usesOf[words[token]];
        if (!uses) continue;
        if (uses.at(-1)?.work !== work) uses.push({ work, count: 0, share: work.length / words.length });
        uses.at(-1)!.count++;
      }
    }
  }
  const names = Array.from(inWorks, ([word, uses]): Name => {
    const home = greatest(uses, ({ count }) => count)!;
    const isLocal = belongsToFewWorks(uses);
    return {
      word,
      count: sum(uses, ({ count }) => count),
      works: uses.length,
      home: home.work.name,
      isLocal,
      isCharacter: isLocal && home.count >= Math.max(CHARACTER.uses, CHARACTER.share * home.work.length),
    };
  });
  return sort(names, ({ count }) => -count);
}
