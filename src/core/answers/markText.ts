import { bisectLeft } from "d3";

export interface Mark {
  start: number;
  end: number;
  /** Which of the tokens stands there. */
  token: number;
}

const WORD_CHARACTER = /[\p{L}\p{N}]/u;
/** How far ahead of the last match a token is looked for. Removed stopwords are all that should lie between. */
const SEARCH_WINDOW = 1500;
const LOOK_AHEAD = 3;

/** Lower case with every character in its place, which `İ` alone would upset. */
const lowerInPlace = (text: string): string => text.replaceAll("İ", "I").toLowerCase();

/** Scripts that are written without spaces have no word edges to check. */
const isEdge = (inner: string, outer = ""): boolean =>
  !WORD_CHARACTER.test(outer) ||
  /[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Thai}]/u.test(inner + outer);

function findWord(text: string, word: string, from: number): number {
  const window = text.slice(from, from + SEARCH_WINDOW + word.length);
  for (let at = window.indexOf(word); at >= 0 && word !== ""; at = window.indexOf(word, at + 1)) {
    if (isEdge(word[0], text[from + at - 1]) && isEdge(word[word.length - 1], text[from + at + word.length]))
      return from + at;
  }
  return -1;
}

/** Finds a document's tokens in its text, in order. Those that the import changed beyond case stay unmatched. */
export function markText(text: string, tokens: string[]): Mark[] {
  const lower = lowerInPlace(text);
  const words = tokens.map(lowerInPlace);
  const marks: Mark[] = [];
  let from = 0;
  words.forEach((word, token) => {
    const start = findWord(lower, word, from);
    if (start < 0) return;
    // A changed token may turn up much later, and taking that match would strand the tokens that lie before it.
    const following = words.slice(token + 1, token + 1 + LOOK_AHEAD);
    const strands = (next: string): boolean => {
      const at = findWord(lower, next, from);
      return at >= 0 && at < start;
    };
    if (start - from > 60 && following.filter(strands).length >= 2) return;
    from = start + word.length;
    marks.push({ start, end: from, token });
  });
  return marks;
}

/** The marks that start within a stretch of the text. */
export function marksWithin(marks: Mark[], start: number, end: number): Mark[] {
  const starts = marks.map((mark) => mark.start);
  return marks.slice(bisectLeft(starts, start), bisectLeft(starts, end));
}
