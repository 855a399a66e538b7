import { pairs, sum } from "d3";
import { InputError } from "../../model/errors.ts";
import { topPositions } from "../../model/ranking.ts";
import type { Preparation } from "../../model/training.ts";
import type { Part } from "../../model/types.ts";
import { toCsv } from "../../text/csv.ts";
import { lowered, WITHOUT_SPACES } from "../../text/wordLists.ts";
import { checkTrainable, keptOf, type Material, type TrainingCorpus } from "../corpus.ts";
import { collectTexts, textColumnsOf, type Collection, type SourceText } from "./collection.ts";
import { guessLanguage, LANGUAGES, stoplistOf } from "./languages.ts";
import { cutIntoPassages, type Passage } from "./passages.ts";
import { forEachWord, tokenise, type Tokenised } from "./tokenise.ts";
import { warningsAbout } from "./warnings.ts";

export interface Preview {
  preparation: Preparation;
  textColumns: string[];
  languages: typeof LANGUAGES;
  /** The texts that are left out too, each with its title or its first words. */
  all: { name: string; hint: string }[];
  texts: number;
  passages: number;
  tokens: number;
  words: number;
  commonest: string[];
  warnings: string[];
  sample: { name: string; pieces: { text: string; isKept?: boolean }[] };
}

export interface PreviewChoice {
  /** What the user has changed. The rest is guessed from the texts. */
  changes: Partial<Preparation>;
  stoplist: string[];
  /** The names of texts. */
  leftOut?: string[];
  passage: number;
}

const COMMONEST = 40;
const SAMPLE_LENGTH = 1_200;
const PASSAGE_WORDS = 500;
const LONG_TEXT = 2_000;
const LARGE_CORPUS = 100_000;

const HINT_LENGTH = 32;

function hintOf({ text, metadata }: SourceText): string {
  const [, title] = [...metadata].find(([column]) => /^title$/i.test(column)) ?? [];
  return title ?? `${text.slice(0, HINT_LENGTH).replace(/\s+/g, " ")}…`;
}

/** Texts on their way to becoming tokens. They are split into words once, so that each change of the form is quick. */
export class Texts {
  private readonly collection: Collection;
  private readonly tokenised: Tokenised;
  private readonly counts: Uint32Array;
  private readonly lengths: number[];
  private readonly textColumns: string[];
  private readonly all: Preview["all"];
  readonly guessed: Preparation;

  constructor(parts: Part[], textColumn?: string, leftOut: string[] = []) {
    const all = collectTexts(parts, { textColumn });
    const unwanted = new Set(leftOut);
    this.all = Array.from(new Map(all.texts.map((text) => [text.name, hintOf(text)])), ([name, hint]) => ({
      name,
      hint,
    }));
    this.textColumns = textColumnsOf(parts);
    this.collection = { ...all, texts: all.texts.filter(({ name }) => !unwanted.has(name)) };
    if (this.collection.texts.length === 0) throw new InputError("Every text is left out. Keep one or more.");
    this.tokenised = tokenise(this.collection.texts.map(({ text }) => text));
    const { vocabulary, words, offsets } = this.tokenised;
    this.counts = new Uint32Array(vocabulary.length);
    for (const word of words) this.counts[word]++;
    this.lengths = pairs(offsets, (first, end) => end - first);
    const shareOf = (pattern: RegExp): number =>
      sum(vocabulary, (word, index) => (pattern.test(word) ? this.counts[index] : 0)) / words.length;
    this.guessed = {
      textColumn: textColumn ?? this.textColumns.at(0),
      passageWords: 2 * sum(this.lengths.filter((length) => length > LONG_TEXT)) > words.length ? PASSAGE_WORDS : 0,
      language: guessLanguage(new Map(vocabulary.map((word, index) => [word, this.counts[index]]))),
      leastLength: shareOf(WITHOUT_SPACES) + shareOf(/\p{Script=Hangul}/u) > 0.5 ? 2 : 3,
      leastCount: words.length >= LARGE_CORPUS ? 5 : 2,
    };
  }

  private sift({ passageWords, language, leastLength, leastCount }: Preparation, stoplist: string[]) {
    const { vocabulary, words, offsets } = this.tokenised;
    const { texts, warnings } = this.collection;
    const stopped = new Set([...stoplistOf(language), ...stoplist.map(lowered)]);
    const isKept = vocabulary.map(
      (word, index) => this.counts[index] >= leastCount && word.length >= leastLength && !stopped.has(word),
    );
    const kept = pairs(offsets, (first, end) =>
      words.subarray(first, end).reduce((total, word) => total + Number(isKept[word]), 0),
    );
    return {
      isKept,
      tokens: sum(kept),
      passages: cutIntoPassages(texts, this.tokenised, passageWords),
      warnings: [...warnings, ...warningsAbout(texts, this.lengths, kept, passageWords > 0)],
    };
  }

  private textOf({ text, from, to }: Passage): string {
    return this.collection.texts[text].text.slice(from, to).trim();
  }

  private sampleOf(passage: Passage, isKept: boolean[]): Preview["sample"] {
    const text = this.textOf(passage);
    const pieces: Preview["sample"]["pieces"] = [];
    let [token, shown] = [passage.first, 0];
    forEachWord(text.slice(0, 2 * SAMPLE_LENGTH), (word, start) => {
      if (start > SAMPLE_LENGTH) return;
      pieces.push({ text: text.slice(shown, start) }, { text: word, isKept: isKept[this.tokenised.words[token++]] });
      shown = start + word.length;
    });
    return {
      name: passage.name,
      pieces: [...pieces, { text: token < passage.end ? " …" : text.slice(shown, shown + 80) }],
    };
  }

  preview({ changes, stoplist, passage }: PreviewChoice): Preview {
    const preparation = { ...this.guessed, ...changes };
    const { isKept, tokens, passages, warnings } = this.sift(preparation, stoplist);
    const remaining = Float64Array.from(this.counts, (count, word) => (isKept[word] ? count : -Infinity));
    return {
      preparation,
      textColumns: this.textColumns,
      languages: LANGUAGES,
      all: this.all,
      texts: this.lengths.length,
      passages: passages.length,
      tokens,
      words: isKept.filter(Boolean).length,
      commonest: topPositions(remaining, COMMONEST).map((word) => this.tokenised.vocabulary[word]),
      warnings,
      sample: this.sampleOf(passages[passage % passages.length], isKept),
    };
  }

  /** A row for each document of the state: its name, its work, what was known of its text, and its words. */
  private tableOf(passages: Passage[]): string[] {
    const { texts } = this.collection;
    const own = ["name", ...(passages.length > texts.length ? ["work"] : [])];
    const isRepeat = (column: string): boolean =>
      texts.every(({ name, metadata }) => metadata.get(column) === name) && /^name$/i.test(column);
    const columns = [...new Set(texts.flatMap(({ metadata }) => [...metadata.keys()]))].filter(
      (column) => !isRepeat(column),
    );
    const header = columns.map((column) => ([...own, "text"].includes(column) ? `${column} (given)` : column));
    const rows = passages.map((passage) => {
      const { name, metadata } = texts[passage.text];
      return [
        ...[passage.name, name].slice(0, own.length),
        ...columns.map((column) => metadata.get(column)),
        this.textOf(passage),
      ];
    });
    return ["\ufeff", ...[[...own, ...header, "text"], ...rows].map((row) => toCsv([row]))];
  }

  private corpusOf(isKept: boolean[], passages: Passage[]): TrainingCorpus {
    const { vocabulary, words } = this.tokenised;
    const all = {
      vocabulary,
      words: words.slice(),
      offsets: Uint32Array.from([0, ...passages.map(({ end }) => end)]),
      numbers: Uint32Array.from(passages.keys()),
      names: passages.map(({ name }) => name),
    };
    return keptOf(all, isKept);
  }

  /** The tokens alone, however many they are, for another program to train on. */
  tokens(preparation: Preparation, stoplist: string[]): TrainingCorpus {
    const { isKept, passages } = this.sift(preparation, stoplist);
    return this.corpusOf(isKept, passages);
  }

  /** The pieces of the file that holds the texts of those tokens. */
  table({ passageWords }: Preparation): string[] {
    return this.tableOf(cutIntoPassages(this.collection.texts, this.tokenised, passageWords));
  }

  /** The tokens, and the pieces of the file that holds their texts. */
  material(preparation: Preparation, stoplist: string[]): Material & { table: string[]; warnings: string[] } {
    const { isKept, passages, warnings } = this.sift(preparation, stoplist);
    const corpus = this.corpusOf(isKept, passages);
    checkTrainable(corpus);
    const prepared = {
      ...preparation,
      texts: this.lengths.length,
      passages: passages.length,
      ...(corpus.vocabulary.some((word) => WITHOUT_SPACES.test(word)) && { isSegmented: true }),
    };
    return { corpus, prepared, stoplist, table: this.tableOf(passages), warnings };
  }
}
