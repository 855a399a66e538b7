// Takes one collection through the whole recipe.
import { sort, sum } from "d3";
import { timesEach } from "../../text/tally.ts";
import type { Removal } from "../../model/documentFormats.ts";
import { InputError } from "../../model/errors.ts";
import { memo } from "../../model/memo.ts";
import { CLEANINGS, type Cleaning, type Lexicon, type StepsTaken } from "../../model/recipe.ts";
import type { Preparation, PreparedTexts } from "../../model/training.ts";
import { inOrder } from "../../recipe/cleaning.ts";
import { GONE } from "../../recipe/joining.ts";
import type { Name } from "../../recipe/properNames.ts";
import { sift, type Sifted } from "../../recipe/sift.ts";
import { canStem, stemmerOf } from "../../recipe/stems.ts";
import { languageName, WITHOUT_SPACES } from "../../text/wordLists.ts";
import type { Collection, SourceText } from "./sources/sourceTypes.ts";
import { FOR_ALL_TEXTS, suitedTo } from "./defaults.ts";
import type { Passage } from "./passages.ts";
import {
  cleanedOf,
  copiesIn,
  passagesOf,
  phrasesOf,
  spelledOf,
  splitOf,
  type Copy,
  type SpelledTexts,
} from "./stages.ts";
import { warningsAbout } from "./warnings.ts";

export interface TextsChoice {
  /** What the user has changed. The rest is chosen to suit the texts. */
  changes?: Partial<Preparation>;
  stoplist?: string[];
  /** The names of texts. */
  leftOut?: string[];
}

export interface Prepared {
  preparation: Preparation;
  texts: SourceText[];
  passages: Passage[];
  sifted: Sifted;
  tokens: number;
  names: Name[];
  copies: Copy[];
  /** By the recipe's steps, and by the readers of formats, which have no key. */
  removed: (Removal & { step?: Cleaning })[];
  facts: PreparedTexts & { steps: StepsTaken };
  lexicon: Lexicon;
  warnings: string[];
}

const stemmerFor = memo(async ({ locale }: SpelledTexts) => {
  if (!canStem(locale))
    throw new InputError(`There is no stemmer for ${locale ? languageName(locale) : "texts of an unknown language"}.`);
  const [stem, stems] = [await stemmerOf(locale), new Map<string, string>()];
  return (word: string): string => {
    if (!stems.has(word)) stems.set(word, stem(word));
    return stems.get(word)!;
  };
});

function keptByText({ words, isKept }: Sifted, passages: Passage[], textCount: number): number[] {
  const kept = Array.from({ length: textCount }, () => 0);
  const weights = Uint8Array.from(isKept, Number);
  for (const { text, first, end } of passages) {
    let count = 0;
    for (let token = first; token < end; token++) if (words[token] !== GONE) count += weights[words[token]];
    kept[text] += count;
  }
  return kept;
}

export async function prepare(collection: Collection, choice: TextsChoice): Promise<Prepared> {
  const { stoplist = [], leftOut = [] } = choice;
  const changes: Partial<Preparation> = Object.fromEntries(
    Object.entries(choice.changes ?? {}).filter(([, value]) => value !== undefined),
  );
  const { cleaning, keeps, replacements } = { ...FOR_ALL_TEXTS, ...changes };
  const cleaned = cleanedOf(collection, leftOut, cleaning);
  const split = splitOf(cleaned, keeps);
  // With no stoplist, the texts still have their language's rules.
  const locale = changes.language || split.languages.main;
  const words = spelledOf(split, { cleaning, keeps, locale }, replacements);
  const preparation = { ...FOR_ALL_TEXTS, ...suitedTo(split, words), ...changes, textColumn: collection.textColumn };

  const { texts, tokenised, lengths, languages } = split;
  const { spelled, names, readEntry } = words;
  const { passageWords, language, leastLength, leastCount, findsPhrases, stems } = preparation;
  const passages = passagesOf(split, passageWords);
  const copies = copiesIn(split);
  const phrases = findsPhrases ? phrasesOf(words) : [];
  const stem = stems ? await stemmerFor(words) : undefined;
  const earlier = { spelled, gaps: tokenised.gaps, stretches: passages, languages, phrases, names, readEntry, stem };
  const sifted = sift(earlier, preparation, stoplist);

  const bySteps = { ...cleaned.removed, ...spelled.removed };
  const removed: Prepared["removed"] = [
    ...collection.removed,
    ...CLEANINGS.flatMap((step) => (bySteps[step] ? [{ ...bySteps[step], step }] : [])),
    tokenised.tooLong,
  ].filter(({ count }) => count > 0);
  const { removesNames, leastWorks, mostShare, addedPhrases, refusedPhrases, keptNames, removedNames } = preparation;
  const byLanguage = sort(timesEach(languages.others.values()), ([, count]) => -count);
  const steps: StepsTaken = {
    cleaning: inOrder(cleaning),
    keeps,
    findsPhrases,
    stems,
    removesNames,
    leastWorks,
    mostShare,
    locale,
    isPresegmented: split.isPresegmented,
    cleaned: removed.map(({ what, count }) => ({ what, count })),
    otherLanguages: byLanguage.map(([code, count]) => ({ code, texts: count })),
    mixedIn: languages.mixedIn,
    leftOut: collection.texts.length - texts.length,
    repeats: copies.filter(({ isRepeat }) => isRepeat).length,
    fromCounts: texts.filter(({ isCounts }) => isCounts).length,
    replaced: spelled.replaced.size,
    hasReviewedNames: keptNames.length + removedNames.length > 0,
    ...sifted.facts,
  };
  const kept = keptByText(sifted, passages, texts.length);
  const isSegmented = sifted.vocabulary.some((word, index) => sifted.isKept[index] && WITHOUT_SPACES.test(word));
  return {
    preparation,
    texts,
    passages,
    sifted,
    tokens: sum(kept),
    names,
    copies,
    removed,
    facts: {
      textColumn: collection.textColumn,
      passageWords,
      language,
      leastLength,
      leastCount,
      texts: texts.length,
      passages: passages.length,
      ...(isSegmented && { isSegmented }),
      steps,
    },
    lexicon: {
      ...cleaned.learned,
      ...sifted.lexicon,
      own: { addedPhrases, refusedPhrases, keptNames, removedNames, replacements },
    },
    warnings: [...collection.warnings, ...warningsAbout({ texts, lengths, kept, copies, languages }, preparation)],
  };
}
