import { InputError } from "../../model/errors.ts";
import { memo } from "../../model/memo.ts";
import type { Sourcing } from "../../model/training.ts";
import type { Part } from "../../model/contents.ts";
import { checkTrainable, keptOf, type Material, type TrainingCorpus } from "../trainingCorpus.ts";
import { collectTexts } from "./collection.ts";
import type { Collection } from "./sources/sourceTypes.ts";
import { prepare, type Prepared, type TextsChoice } from "./prepared.ts";
import { previewOf, type Preview, type Sampled } from "./preview.ts";
import { addedPhrasesSentence, namesSentence, removalSentence, stoplistSentence } from "./recipeReport.ts";
import { tableOf } from "./passageTable.ts";

export type PreviewChoice = TextsChoice & { sampled?: Sampled };

export interface MaterialOfTexts extends Material {
  /** The pieces of the file that holds the passages. */
  table: string[];
  /** How the files were read, and what was taken out. */
  report: string[];
  warnings: string[];
}

const collectionOf = memo((parts: Part[], sourcing: Sourcing) => collectTexts(parts, sourcing));

function corpusOf({ sifted: { vocabulary, words, isKept }, passages }: Prepared): TrainingCorpus {
  const all = {
    vocabulary,
    words,
    offsets: Uint32Array.from([0, ...passages.map(({ end }) => end)]),
    numbers: Uint32Array.from(passages.keys()),
    names: passages.map(({ name }) => name),
  };
  return keptOf(all, isKept);
}

function reportOf({ readings }: Collection, { removed, sifted }: Prepared): string[] {
  return [
    ...readings,
    ...removed.map((removal) => `Cleaned. ${removalSentence(removal)}`),
    sifted.removedNames.size > 0 && namesSentence([...sifted.removedNames]),
    sifted.addedPhrases.listed > 0 && addedPhrasesSentence(sifted.addedPhrases),
    sifted.stoplist.listed > 0 && stoplistSentence(sifted.stoplist),
  ].filter((sentence) => sentence !== false);
}

/** Texts on their way to becoming tokens. It keeps its work, so that each change of the form is quick. */
export class Texts {
  constructor(private readonly parts: Part[]) {}

  private collection({ changes = {} }: TextsChoice): Collection {
    const { textColumn, pathColumns, isTextPerLine, keepsSideFiles, areCounts } = changes;
    return collectionOf(this.parts, { textColumn, pathColumns, isTextPerLine, keepsSideFiles, areCounts });
  }

  async preview(choice: PreviewChoice = {}): Promise<Preview> {
    const collection = this.collection(choice);
    return previewOf(collection, await prepare(collection, choice), choice.sampled);
  }

  /** The tokens alone, however many they are, for another program to train on. */
  async tokens(choice: TextsChoice): Promise<TrainingCorpus> {
    return corpusOf(await prepare(this.collection(choice), choice));
  }

  /** The pieces of the file that holds the texts of those tokens. */
  async table(choice: TextsChoice): Promise<string[]> {
    const { texts, passages } = await prepare(this.collection(choice), choice);
    return tableOf(texts, passages);
  }

  async material(choice: TextsChoice = {}): Promise<MaterialOfTexts> {
    const collection = this.collection(choice);
    const prepared = await prepare(collection, choice);
    const { texts, passages, tokens, facts, lexicon, warnings } = prepared;
    if (tokens === 0)
      throw new InputError("No word is left to train on: each is a stop word, too short, too rare or too widespread.");
    const corpus = corpusOf(prepared);
    checkTrainable(corpus);
    const [table, report] = [tableOf(texts, passages), reportOf(collection, prepared)];
    return { corpus, prepared: facts, lexicon, stoplist: choice.stoplist ?? [], table, report, warnings };
  }
}
