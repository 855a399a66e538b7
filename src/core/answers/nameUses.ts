import { max } from "d3";
import type { Works } from "../metadata/works.ts";
import type { Steps } from "../model/steps.ts";
import { unpackWords } from "../model/tokens.ts";
import type { Tokens } from "../model/types.ts";

/** For each of some words, its count in each work that has it, with that work's share of all tokens. */
export function* usesOfNames(
  { blocks, offsets }: Tokens,
  names: number[],
  works?: Works,
): Steps<Map<number, { count: number; share: number }[]>> {
  const sizes = new Float64Array(works?.names.length ?? offsets.length - 1);
  const counts = names.map(() => new Map<number, number>());
  const places = new Int32Array(max(names)! + 1).fill(-1);
  for (const [place, word] of names.entries()) places[word] = place;
  function count(words: Uint32Array, from: number, to: number, work: number): void {
    sizes[work] += to - from;
    for (let token = from; token < to; token++) {
      const place = words[token] < places.length ? places[words[token]] : -1;
      if (place >= 0) counts[place].set(work, (counts[place].get(work) ?? 0) + 1);
    }
  }
  for (const [done, block] of blocks.entries()) {
    const words = unpackWords(block, 0, new Uint32Array(block.words.length));
    const base = offsets[block.firstDocument];
    for (let document = block.firstDocument; document < block.endDocument; document++)
      count(words, offsets[document] - base, offsets[document + 1] - base, works?.workOf[document] ?? document);
    yield done / blocks.length;
  }
  const total = offsets.at(-1)!;
  return new Map(
    names.map((word, place) => [
      word,
      Array.from(counts[place], ([work, uses]) => ({ count: uses, share: sizes[work] / total })),
    ]),
  );
}
