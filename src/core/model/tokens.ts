import type { TokenBlock, Tokens } from "./types.ts";

export function tokensOf({ blocks, offsets }: Tokens, document: number): Pick<TokenBlock, "words" | "topics"> {
  const block = blocks.find(({ endDocument }) => document < endDocument)!;
  const start = offsets[document] - offsets[block.firstDocument];
  const end = offsets[document + 1] - offsets[block.firstDocument];
  return { words: block.words.subarray(start, end), topics: block.topics.subarray(start, end) };
}

/** Visits every token of a word, in order. A scan with `indexOf` is fast enough that no index need be kept. */
export function forEachUse(
  { blocks, offsets }: Tokens,
  word: number,
  visit: (document: number, position: number, topic: number) => void,
): void {
  for (const { firstDocument, words, topics } of blocks) {
    const base = offsets[firstDocument];
    let document = firstDocument;
    for (let at = words.indexOf(word); at >= 0; at = words.indexOf(word, at + 1)) {
      while (offsets[document + 1] <= base + at) document++;
      visit(document, base + at - offsets[document], topics[at]);
    }
  }
}
