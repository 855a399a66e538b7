import { bisectLeft, bisector, max } from "d3";
import type { Steps } from "./steps.ts";
import type { TokenBlock, Tokens } from "./contents.ts";

/** Stands for any word of this index or above. MALLET numbers words as it meets them, so few tokens are so late. */
const LATE = 0xffff;

export function packWords(words: Uint32Array): Pick<TokenBlock, "words" | "latePlaces" | "lateWords"> {
  const narrow = new Uint16Array(words);
  const places: number[] = [];
  for (let i = 0; i < words.length; i++) {
    if (words[i] < LATE) continue;
    narrow[i] = LATE;
    places.push(i);
  }
  const latePlaces = new Uint32Array(places);
  return { words: narrow, latePlaces, lateWords: latePlaces.map((place) => words[place]) };
}

/** Fills `into` with the block's words, starting at the one in place `from`. */
export function unpackWords(
  { words, latePlaces, lateWords }: TokenBlock,
  from: number,
  into: Uint32Array,
): Uint32Array {
  const end = from + into.length;
  into.set(words.subarray(from, end));
  for (let i = bisectLeft(latePlaces, from); i < latePlaces.length && latePlaces[i] < end; i++) {
    into[latePlaces[i] - from] = lateWords[i];
  }
  return into;
}

/** Visits each document's words, which lie from `from` to `to` in an array that the next block overwrites. */
export function* forEachDocument(
  { blocks, offsets }: Tokens,
  visit: (words: Uint32Array, from: number, to: number, document: number) => void,
): Steps<void> {
  const room = new Uint32Array(max(blocks, ({ words }) => words.length) ?? 0);
  for (const [done, block] of blocks.entries()) {
    const words = unpackWords(block, 0, room.subarray(0, block.words.length));
    const base = offsets[block.firstDocument];
    for (let document = block.firstDocument; document < block.endDocument; document++)
      visit(words, offsets[document] - base, offsets[document + 1] - base, document);
    yield done / blocks.length;
  }
}

const byEnd = bisector(({ endDocument }: TokenBlock) => endDocument);

export function tokensOf(
  { blocks, offsets }: Tokens,
  document: number,
): { words: Uint32Array; topics: TokenBlock["topics"] } {
  const block = blocks[byEnd.right(blocks, document)];
  const start = offsets[document] - offsets[block.firstDocument];
  const end = offsets[document + 1] - offsets[block.firstDocument];
  return { words: unpackWords(block, start, new Uint32Array(end - start)), topics: block.topics.subarray(start, end) };
}

/** Visits every token of a word, in order. A scan with `indexOf` is fast enough that no index need be kept. */
export function forEachUse(
  { blocks, offsets }: Tokens,
  word: number,
  visit: (document: number, position: number, topic: number) => void,
): void {
  for (const { firstDocument, words, topics, latePlaces, lateWords } of blocks) {
    const [base, searched] = [offsets[firstDocument], word < LATE ? words : lateWords];
    let document = firstDocument;
    for (let found = searched.indexOf(word); found >= 0; found = searched.indexOf(word, found + 1)) {
      const at = word < LATE ? found : latePlaces[found];
      while (offsets[document + 1] <= base + at) document++;
      visit(document, base + at - offsets[document], topics[at]);
    }
  }
}
