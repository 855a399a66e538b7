// What the form shows of texts before they are trained on.
import { memo } from "../../model/memo.ts";
import { topPositions } from "../../model/ranking.ts";
import { GONE } from "../../recipe/joining.ts";
import { namedLanguages } from "../../recipe/languages.ts";
import type { Name } from "../../recipe/properNames.ts";
import { placeFinderOf } from "../../recipe/tokenPlaces.ts";
import type { Sifted } from "../../recipe/sift.ts";
import { canStem } from "../../recipe/stems.ts";
import type { Collection, SourceText } from "./sources/sourceTypes.ts";
import type { Prepared } from "./prepared.ts";
import { textOf } from "./passageTable.ts";

/** One passage of a text, by the text's name. */
export interface Sampled {
  text: string;
  passage: number;
}

export interface Preview extends Pick<Prepared, "preparation" | "tokens" | "removed" | "warnings"> {
  sources: Omit<Collection, "texts" | "removed" | "warnings">;
  languages: ReturnType<typeof namedLanguages>;
  canStem: boolean;
  /** The texts that are left out too, each with its title or its first words. */
  all: { name: string; hint: string }[];
  /** The names of the texts that repeat or lie within others. */
  copies: string[];
  texts: number;
  passages: number;
  words: number;
  commonest: string[];
  phrases: Sifted["phrases"];
  names: (Omit<Name, "isCharacter"> & { isRemoved: boolean })[];
  proofs: Pick<Sifted, "stoplist" | "addedPhrases"> & { replaced: number };
  /** A piece that is kept has the word that the model counts for it. */
  sample: Sampled & { passages: number; pieces: { text: string; word?: string }[]; isCutShort: boolean; next: string };
}

const COMMONEST = 40;
const SAMPLE_LENGTH = 20_000;
const HINT_LENGTH = 32;

function hintOf({ text, metadata }: SourceText): string {
  const [, title] = [...metadata].find(([column]) => /^title$/i.test(column)) ?? [];
  return title ?? `${text.slice(0, HINT_LENGTH).replace(/\s+/g, " ")}…`;
}

const listOf = memo(({ texts }: Collection) =>
  Array.from(new Map(texts.map((text) => [text.name, hintOf(text)])), ([name, hint]) => ({ name, hint })),
);

function sampleOf({ texts, passages, sifted, facts, lexicon }: Prepared, sampled?: Sampled): Preview["sample"] {
  const chosen = texts.findIndex(({ name }) => name === sampled?.text);
  const own = passages.filter(({ text }) => text === Math.max(0, chosen));
  const index = chosen < 0 ? 0 : Math.min(sampled!.passage, own.length - 1);
  const passage = own[index];
  const whole = textOf(texts, passage);
  const text = whole.slice(0, SAMPLE_LENGTH);
  const tokens = Array.from(sifted.words.subarray(passage.first, Math.min(passage.end, passage.first + SAMPLE_LENGTH)))
    .filter((word) => word !== GONE && sifted.isKept[word])
    .map((word) => sifted.vocabulary[word]);
  const pieces: Preview["sample"]["pieces"] = [];
  let shown = 0;
  for (const { start, end, token } of placeFinderOf(facts.steps, lexicon)(text, tokens)) {
    pieces.push({ text: text.slice(shown, start) }, { text: text.slice(start, end), word: tokens[token] });
    shown = end;
  }
  pieces.push({ text: text.slice(shown) });
  const isCutShort = whole.length > text.length;
  // The next text lies about a seventh of the corpus on, so that a few steps show all parts of it.
  const next = texts[(passage.text + Math.ceil(texts.length / 7.3)) % texts.length].name;
  return { text: texts[passage.text].name, passage: index, passages: own.length, pieces, isCutShort, next };
}

export function previewOf(collection: Collection, prepared: Prepared, sampled?: Sampled): Preview {
  const { texts: _texts, removed: _removed, warnings: _warnings, ...sources } = collection;
  const { preparation, texts, passages, sifted, tokens, names, removed, facts, warnings } = prepared;
  const { vocabulary, counts, isKept, phrases, removedNames, stoplist, addedPhrases } = sifted;
  const remaining = Float64Array.from(counts, (count, word) => (isKept[word] ? count : -Infinity));
  return {
    preparation,
    sources,
    languages: namedLanguages(),
    canStem: canStem(facts.steps.locale),
    all: listOf(collection),
    // Leaving out a name would take its namesake too.
    copies: prepared.copies.flatMap(({ text, within }) =>
      texts[text].name === texts[within].name ? [] : texts[text].name,
    ),
    texts: texts.length,
    passages: passages.length,
    tokens,
    words: isKept.filter(Boolean).length,
    commonest: topPositions(remaining, COMMONEST).map((word) => vocabulary[word]),
    removed,
    phrases,
    names: names.map(({ isCharacter: _isCharacter, ...name }) => ({ ...name, isRemoved: removedNames.has(name.word) })),
    proofs: { stoplist, addedPhrases, replaced: facts.steps.replaced },
    warnings,
    sample: sampleOf(prepared, sampled),
  };
}
