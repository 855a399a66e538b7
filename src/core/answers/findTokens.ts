import type { Mark } from "../model/recipe.ts";
import { UNSPACED } from "../text/wordFinder.ts";

/** How far ahead of the last match a token is looked for. Removed stopwords are all that should lie between. */
const SEARCH_WINDOW = 1500;
const LOOK_AHEAD = 3;

/** Lower case with every character in its place, which `İ` alone would upset. */
const lowerInPlace = (text: string): string => text.replaceAll("İ", "I").toLowerCase();

/** Scripts that are written without spaces have no word edges to check. */
const isEdge = (wordCharacter: RegExp, inner: string, outer = ""): boolean =>
  !wordCharacter.test(outer) || UNSPACED.test(inner + outer);

/** `wordCharacter` is what the model's tool took for part of a word. */
function finderOf(text: string, wordCharacter: RegExp): (word: string, from: number) => number {
  return (word, from) => {
    const window = text.slice(from, from + SEARCH_WINDOW + word.length);
    for (let at = window.indexOf(word); at >= 0 && word !== ""; at = window.indexOf(word, at + 1)) {
      const start = from + at;
      if (
        isEdge(wordCharacter, word[0], text[start - 1]) &&
        isEdge(wordCharacter, word[word.length - 1], text[start + word.length])
      )
        return start;
    }
    return -1;
  };
}

/** Finds a document's tokens in its text, in order. Those that the import changed beyond case stay unmatched. */
export function findTokens(text: string, tokens: string[], hasDigits: boolean): Mark[] {
  const findWord = finderOf(lowerInPlace(text), hasDigits ? /[\p{L}\p{N}]/u : /\p{L}/u);
  const words = tokens.map(lowerInPlace);
  const marks: Mark[] = [];
  let from = 0;
  words.forEach((word, token) => {
    const start = findWord(word, from);
    if (start < 0) return;
    // A changed token may turn up much later, and taking that match would strand the tokens that lie before it.
    const following = words.slice(token + 1, token + 1 + LOOK_AHEAD);
    const strands = (next: string): boolean => {
      const at = findWord(next, from);
      return at >= 0 && at < start;
    };
    if (start - from > 60 && following.filter(strands).length >= 2) return;
    from = start + word.length;
    marks.push({ start, end: from, token });
  });
  return marks;
}
