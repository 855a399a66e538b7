import type { Works } from "../metadata/works.ts";
import type { Steps } from "../model/steps.ts";
import { forEachDocument } from "../model/tokens.ts";
import type { Tokens } from "../model/types.ts";

/** For each of some words, its count in each work that has it, with that work's share of all tokens. */
export function* usesOfNames(
  tokens: Tokens,
  wordCount: number,
  names: number[],
  works?: Works,
): Steps<Map<number, { count: number; share: number }[]>> {
  const { offsets } = tokens;
  const sizes = new Float64Array(works?.names.length ?? offsets.length - 1);
  const counts = new Map(names.map((word) => [word, new Map<number, number>()]));
  const isName = new Uint8Array(wordCount);
  for (const word of names) isName[word] = 1;
  const inDocument = new Uint32Array(wordCount);
  yield* forEachDocument(tokens, (words, from, to, document) => {
    const work = works?.workOf[document] ?? document;
    sizes[work] += to - from;
    const met: number[] = [];
    for (let token = from; token < to; token++)
      if (isName[words[token]] && inDocument[words[token]]++ === 0) met.push(words[token]);
    for (const word of met) {
      const byWork = counts.get(word)!;
      byWork.set(work, (byWork.get(work) ?? 0) + inDocument[word]);
      inDocument[word] = 0;
    }
  });
  const total = offsets.at(-1)!;
  return new Map(
    Array.from(counts, ([word, byWork]) => [
      word,
      Array.from(byWork, ([work, uses]) => ({ count: uses, share: sizes[work] / total })),
    ]),
  );
}
