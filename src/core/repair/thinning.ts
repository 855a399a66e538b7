// Drops, at random, the tokens by which a word is far commoner in one group than in the others (after Thompson and Mimno 2018).
import { group, range, sum } from "d3";
import { DROPPED, type Draft } from "./draft.ts";

/** A group keeps this many times what the word's rate in the other groups would give it, and one deviation more for chance. */
const TIMES_EXPECTED = 2;

function levelOf(expected: number): number {
  const usual = TIMES_EXPECTED * expected;
  return Math.floor(usual + Math.sqrt(usual + 1));
}

/** Returns how many tokens it dropped. */
export function thin({ corpus, topics, random }: Draft, groupOf: Int32Array): number {
  const { words, offsets, vocabulary } = corpus;
  const members = group(groupOf.keys(), (document) => groupOf[document]);
  members.delete(-1);
  const tokensIn = (documents: number[]): number[] =>
    documents.flatMap((at) => range(offsets[at], offsets[at + 1]).filter((token) => topics[token] !== DROPPED));

  const totals = new Uint32Array(vocabulary.length);
  for (const documents of members.values()) for (const token of tokensIn(documents)) totals[words[token]]++;
  const all = sum(totals);
  const [unseen, surplus] = [new Uint32Array(vocabulary.length), new Int32Array(vocabulary.length)];
  let dropped = 0;
  for (const documents of members.values()) {
    const tokens = tokensIn(documents);
    if (tokens.length === all) continue;
    for (const token of tokens) unseen[words[token]]++;
    for (const token of tokens) {
      const word = words[token];
      surplus[word] = unseen[word] - levelOf((tokens.length * (totals[word] - unseen[word])) / (all - tokens.length));
    }
    // Each token goes with the chance that leaves exactly the level.
    for (const token of tokens) {
      const word = words[token];
      const goes = random() * unseen[word] < surplus[word];
      unseen[word]--;
      if (!goes) continue;
      topics[token] = DROPPED;
      surplus[word]--;
      dropped++;
    }
  }
  return dropped;
}
