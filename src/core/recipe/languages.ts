import lists from "stopwords-json";
import { maxIndex, pairs, sort } from "d3";
import { memo } from "../model/memo.ts";
import { CLEANINGS } from "../model/recipe.ts";
import { languageName } from "../text/wordLists.ts";
import { spellerOf } from "./spelling.ts";
import type { Tokenised } from "./tokenise.ts";

const STOPLISTS = new Map<string, string[]>(Object.entries(lists));
const CODES = [...STOPLISTS.keys()];

export const LANGUAGES = sort(
  CODES.map((code) => ({ code, name: languageName(code) })),
  ({ name }) => name,
);

const spellerFor = (locale: string) => spellerOf({ cleaning: [...CLEANINGS], keeps: [], locale });

/** Texts are split at apostrophes, so the list's “didn't” must stop “didn”. */
const spelledList = memo((words: string[], language: string): ReadonlySet<string> => {
  const spell = spellerFor(language);
  return new Set(words.flatMap((word) => [spell(word), ...spell(word).split("'")]));
});

export const stoplistOf = (language: string): ReadonlySet<string> =>
  spelledList(STOPLISTS.get(language) ?? [], language);

/** These join their small words to others, so their stoplists cover little, but their scripts tell them. */
const SCRIPTS: [code: string, script: RegExp][] = [
  ["ko", /\p{Script=Hangul}/u],
  ["he", /\p{Script=Hebrew}/u],
  ["th", /\p{Script=Thai}/u],
  ["el", /\p{Script=Greek}/u],
  ["hy", /\p{Script=Armenian}/u],
  ["bn", /\p{Script=Bengali}/u],
  ["ja", /[\p{Script=Hiragana}\p{Script=Katakana}]/u],
];

/** For each spelling, the languages that it is a sign of. */
function signsOf(spellings: string[]): number[][] {
  const stopping = new Map<string, number[]>();
  CODES.forEach((code, language) => {
    for (const word of stoplistOf(code)) stopping.set(word, [...(stopping.get(word) ?? []), language]);
  });
  const [spell, none] = [spellerFor(""), []];
  return spellings.map((spelling) => {
    const [code] = (spelling.charCodeAt(0) > 0x36f && SCRIPTS.find(([, script]) => script.test(spelling))) || [];
    // Single letters are initials and list marks in any language.
    return code ? [CODES.indexOf(code)] : /^[a-z]$/i.test(spelling) ? none : (stopping.get(spell(spelling)) ?? none);
  });
}

/** A language needs so many of a text's tokens, and so many times those of the corpus's own language. */
const EVIDENCE = { share: 0.12, tokens: 5, times: 2 };
const TOKENS_READ = 2_000;

export interface Languages {
  /** Blank if no stoplist covers many tokens. */
  main: string;
  /** Each text's language, where that is plainly not the main one. */
  others: Map<number, string>;
}

export function languagesOf({ spellings, tokens, offsets }: Tokenised): Languages {
  const signs = signsOf(spellings);
  const texts = pairs(offsets, (first, end) => tokens.subarray(first, end));
  /** Long texts are sampled evenly. */
  function addSigns(text: Uint32Array, covered: Float64Array): Float64Array {
    const step = Math.ceil(text.length / TOKENS_READ);
    for (let token = 0; token < text.length; token += step)
      for (const language of signs[text[token]]) covered[language] += step;
    return covered;
  }
  const inAll = texts.reduce((covered: Float64Array, text) => addSigns(text, covered), new Float64Array(CODES.length));
  const best = maxIndex(inAll);
  const main = inAll[best] > 0 && inAll[best] >= EVIDENCE.share * tokens.length ? CODES[best] : "";

  const others = new Map<number, string>();
  const covered = new Float64Array(CODES.length);
  texts.forEach((text, index) => {
    const own = maxIndex(addSigns(text, covered.fill(0)));
    const least = Math.max(EVIDENCE.tokens, EVIDENCE.share * text.length, main ? EVIDENCE.times * covered[best] : 0);
    if (covered[own] >= least && CODES[own] !== main) others.set(index, CODES[own]);
  });
  return { main, others };
}
