// A term of a search as the import would have left it: without the words that are not in the model.
import { greatest } from "d3";
import { memo } from "../model/memo.ts";
import { folded, type Hit } from "../text/folding.ts";
import { literal, patternOf, startOf, type Term } from "../text/search.ts";
import { WordFinder } from "../text/wordFinder.ts";

interface KeptTerm {
  /** For a document's tokens, with a space between each two. */
  pattern: string;
  /** If a match can span several tokens, one of them holds this. */
  clue?: string;
  kept: string[];
  dropped: string[];
}

const WORD = /[\p{L}\p{M}\p{N}]+(?:[^\s\p{L}\p{N}][\p{L}\p{M}\p{N}]+)*/gu;
const WORD_END = String.raw`(?![\p{L}\p{M}\p{N}])`;

export const foldedVocabulary = memo((vocabulary: string[]) => vocabulary.map(folded));
const finderOf = memo((plain: string[]) => new WordFinder(plain));
const joinedPhrases = memo((plain: string[]) => plain.filter((word) => word.trim().includes(" ")));

/** The model's words within a term, in order. Those of a phrase that it joined count, even if it has them nowhere else. */
function keptWords(plain: string[], term: string): (Hit & { word: string })[] {
  const alone = finderOf(plain)
    .occurrencesIn(term)
    .map((found) => ({ ...found, word: plain[found.word] }));
  const joined = joinedPhrases(plain).flatMap((word) => {
    const start = ` ${term.replace(/[,.;:!?](?= |$)/g, " ")} `.indexOf(` ${word} `);
    return start < 0 ? [] : [{ start, end: start + word.length, word }];
  });
  const words: typeof joined = [];
  for (const each of [...joined, ...alone].sort((a, b) => a.start - b.start || b.end - a.end))
    if (each.start >= (words.at(-1)?.end ?? 0)) words.push(each);
  return words;
}

export function keptTerm(vocabulary: string[], term: Term): KeptTerm {
  const plain = foldedVocabulary(vocabulary);
  const asTyped = patternOf(term);
  const expression = new RegExp(asTyped, "u");
  const isInOneWord = plain.some((word) => expression.test(word));
  if (isInOneWord && !/[\s-]/.test(term.plain)) return { pattern: asTyped, kept: [term.plain], dropped: [] };

  const found = keptWords(plain, term.plain);
  if (found.length === 0 && isInOneWord) return { pattern: asTyped, kept: [term.plain], dropped: [] };
  const kept = found.map(({ word }) => word);
  const starts = [0, ...found.map(({ end }) => end)];
  const gaps = starts.map((start, index) => term.plain.slice(start, found[index]?.start).match(WORD) ?? []);
  if (kept.length === 0) return { pattern: asTyped, kept, dropped: gaps.flat() };

  // A word that was dropped elsewhere may live on within a joined phrase.
  const optional = (words: string[]): string => words.map((word) => `(?:${literal(word)} )?`).join("");
  const spelled = (word: string): string => literal(word).replaceAll("-+", "[- ]");
  const [first, ...rest] = kept;
  const pattern =
    startOf(first) +
    spelled(first) +
    rest.map((word, index) => `[- ]${optional(gaps[index + 1])}${spelled(word)}`).join("") +
    (gaps.at(-1)!.length > 0 || /\d$/.test(term.plain) ? WORD_END : "");
  const clue = greatest(kept.join(" ").split(/[- ]/), (word) => word.length);
  return { pattern, clue, kept, dropped: gaps.flat() };
}
