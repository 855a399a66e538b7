import lists from "stopwords-json";
import { group, groups, pairs, sort, sum } from "d3";
import { memo } from "../model/memo.ts";
import { CLEANINGS } from "../model/recipe.ts";
import { languageName } from "../text/wordLists.ts";
import { spellerOf } from "./spelling.ts";
import type { Tokenised } from "./tokenise.ts";

const STOPLISTS = new Map<string, string[]>(Object.entries(lists));
const CODES = [...STOPLISTS.keys()];

export const LANGUAGE_CODES = CODES.toSorted();

/** Worked out only when asked for, since the names are slow to load. */
export const namedLanguages = (): { code: string; name: string }[] =>
  sort(
    CODES.map((code) => ({ code, name: languageName(code) })),
    ({ name }) => name,
  );

const spellerFor = (locale: string) => spellerOf({ cleaning: [...CLEANINGS], keeps: [], locale });

/** Texts are split at apostrophes, so the list's “didn't” must stop “didn”. */
const spelledList = memo((words: string[], language: string): ReadonlySet<string> => {
  const spell = spellerFor(language);
  return new Set(
    words.flatMap((word) => {
      const spelled = spell(word);
      return spelled.includes("'") ? [spelled, ...spelled.split("'")] : spelled;
    }),
  );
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

/** A language needs so many of a stretch's tokens, and so many times those of the corpus's own language. */
const EVIDENCE = { share: 0.12, tokens: 5, times: 2 };
const TOKENS_READ = { ofText: 200, ofCorpus: 50_000 };
/** Within texts, languages are told in stretches of so many tokens. One counts if it has this share of the corpus. */
const MIXED = { tokens: 40, ofCorpus: 0.005, ofUses: 0.5, mostRead: 200_000 };

export interface Languages {
  /** Blank if no stoplist covers many tokens. */
  main: string;
  /** Each text's language, where that is plainly not the main one. */
  others: Map<number, string>;
  /** The other languages that the corpus has much of, if only in quotations. */
  mixedIn: string[];
  /** Those of their stop words that are no ordinary words of the main language too. */
  foreignWords: Set<string>;
}

class LanguageTeller {
  private readonly signs: number[][];
  /** By spelling: 1 if it is a sign of some language. */
  private readonly isSign: Uint8Array;
  private readonly isSignOf = new Map<string, Uint8Array>();
  private readonly covered = new Float64Array(CODES.length);

  constructor(spellings: string[]) {
    this.signs = signsOf(spellings);
    this.isSign = new Uint8Array(this.signs.map(({ length }) => Number(length > 0)));
  }

  /** Whether the usual language has so many of the signs that no other can outdo it, as it has in most texts. */
  private isPlainly(usual: string, tokens: Uint32Array, step: number): boolean {
    if (!this.isSignOf.has(usual)) {
      const language = CODES.indexOf(usual);
      this.isSignOf.set(usual, new Uint8Array(this.signs.map((signs) => Number(signs.includes(language)))));
    }
    const { isSign } = this;
    const isOwn = this.isSignOf.get(usual)!;
    let lead = 0;
    for (let token = 0; token < tokens.length; token += step)
      lead += EVIDENCE.times * isOwn[tokens[token]] - isSign[tokens[token]];
    return lead > 0;
  }

  /** The language of some tokens, unless it is unclear or is `usual`. Many are sampled evenly. */
  languageOf(tokens: Uint32Array, usual: string, mostRead = TOKENS_READ.ofText): string | undefined {
    const step = Math.ceil(tokens.length / mostRead);
    if (usual && this.isPlainly(usual, tokens, step)) return;
    const covered = this.covered.fill(0);
    for (let token = 0; token < tokens.length; token += step) {
      const signs = this.signs[tokens[token]];
      for (let sign = 0; sign < signs.length; sign++) covered[signs[sign]] += step;
    }
    let best = 0;
    for (let language = 1; language < covered.length; language++)
      if (covered[language] > covered[best]) best = language;
    const least = Math.max(
      EVIDENCE.tokens,
      EVIDENCE.share * tokens.length,
      usual ? EVIDENCE.times * covered[CODES.indexOf(usual)] : 0,
    );
    return covered[best] >= least ? CODES[best] : undefined;
  }
}

function mixedInto({ spellings, tokens }: Tokenised, texts: Uint32Array[], teller: LanguageTeller, main: string) {
  const foreign: { code: string; stretch: Uint32Array }[] = [];
  const everywhere = new Uint32Array(spellings.length);
  const step = Math.ceil(tokens.length / MIXED.mostRead);
  let met = 0;
  for (const text of texts) {
    for (let first = 0; first < text.length; first += MIXED.tokens) {
      if (met++ % step > 0) continue;
      const stretch = text.subarray(first, first + MIXED.tokens);
      for (let token = 0; token < stretch.length; token++) everywhere[stretch[token]]++;
      const code = teller.languageOf(stretch, main);
      if (code) foreign.push({ code, stretch });
    }
  }
  const mixed = groups(foreign, ({ code }) => code).filter(
    ([, own]) => sum(own, ({ stretch }) => stretch.length) >= (MIXED.ofCorpus * tokens.length) / step,
  );
  const foreignWords = mixed.flatMap(([code, own]) => {
    const [spell, stoplist] = [spellerFor(code), stoplistOf(code)];
    const there = new Uint32Array(spellings.length);
    for (const { stretch } of own) for (const token of stretch) there[token]++;
    const byWord = group(spellings.keys(), (spelling) => spell(spellings[spelling]));
    const usesOf = (word: string, counts: Uint32Array): number => sum(byWord.get(word) ?? [], (each) => counts[each]);
    return [...stoplist].filter((word) => usesOf(word, there) > MIXED.ofUses * usesOf(word, everywhere));
  });
  return { mixedIn: mixed.map(([code]) => code), foreignWords: new Set(foreignWords) };
}

export function languagesOf(tokenised: Tokenised): Languages {
  const { spellings, tokens, offsets } = tokenised;
  const teller = new LanguageTeller(spellings);
  const texts = pairs(offsets, (first, end) => tokens.subarray(first, end));
  const main = teller.languageOf(tokens, "", TOKENS_READ.ofCorpus) ?? "";
  const others = new Map<number, string>();
  texts.forEach((text, index) => {
    const code = teller.languageOf(text, main);
    if (code) others.set(index, code);
  });
  return { main, others, ...mixedInto(tokenised, texts, teller, main) };
}
