// The blocks in a topic's word pairs: groups of top words that meet each other, and not the rest.
import { range, sum } from "d3";
import { pairNpmi } from "./pairMeasures.ts";
import type { Pairs } from "./textPairs.ts";

/** Later words say little of a topic's subject, and the work grows with the cube of their number. */
const MOST_WORDS = 20;
/** Those by which a reader knows a topic. */
const LEADING_WORDS = 12;
/** The least mean NPMI within a subject. */
const TOGETHER = 0.12;
/**
 * Groups lie apart if the mean NPMI between them is below `apart`, and a subject needs `share` of the words.
 * The fewer its words, the further apart it must lie, or a few strays would be taken for one.
 */
const CUTS = [
  { apart: 0.06, share: 0.25 },
  { apart: 0, share: 0.2 },
];
/**
 * A sound topic has two sides too, or a tail of chance words, above all in a small corpus. So its leading words
 * must also part their documents, with this modularity at least.
 */
const LEAST_MODULARITY = 0.06;
const MOST_SUBJECTS = 4;
const WORDS_OF_SUBJECT = 2;

/** A topic's first words, and the NPMI of each two by rank. */
export interface PairTable {
  words: string[];
  npmi: number[][];
  /** The mean over all its pairs. */
  cohesion: number;
  leadingCohesion: number;
  /** Of the leading words: the cosine of the documents that hold each two. */
  overlaps: number[][];
}

function meanWithin(npmi: number[][], ranks: number[]): number {
  let total = 0;
  for (const rank of ranks) for (const other of ranks) if (other !== rank) total += npmi[rank][other];
  return total / (ranks.length * (ranks.length - 1));
}

export function pairTable(pairs: Pairs): PairTable {
  const words = pairs.words.slice(0, MOST_WORDS);
  const ranks = range(words.length);
  const npmi = ranks.map(() => ranks.map(() => 1));
  for (const rank of ranks)
    for (let other = 0; other < rank; other++) npmi[rank][other] = npmi[other][rank] = pairNpmi(pairs, rank, other);
  const leading = ranks.slice(0, LEADING_WORDS);
  const both = (rank: number, other: number): number => pairs.anywhere(Math.max(rank, other), Math.min(rank, other));
  const overlaps = leading.map((rank) =>
    leading.map((other) => (rank === other ? 0 : both(rank, other) / Math.sqrt(both(rank, rank) * both(other, other)))),
  );
  return { words, npmi, cohesion: meanWithin(npmi, ranks), leadingCohesion: meanWithin(npmi, leading), overlaps };
}

/** Average linkage. It gives the groups before each joining of the two closest, and their link. Groups come in rank order. */
function* agglomerate(likeness: number[][]): Generator<{ groups: () => number[][]; link: number }> {
  const blocks = likeness.map((_, rank) => [rank]);
  const links = likeness.map((row) => row.slice());
  const open = range(likeness.length);
  const groups = (): number[][] => open.map((block) => blocks[block].toSorted((a, b) => a - b));
  while (open.length > 1) {
    let closest = { link: -Infinity, kept: 0, joined: 0 };
    for (let i = 1; i < open.length; i++) {
      const row = links[open[i]];
      for (let j = 0; j < i; j++)
        if (row[open[j]] > closest.link) closest = { link: row[open[j]], kept: open[j], joined: open[i] };
    }
    yield { groups, link: closest.link };

    const { kept, joined } = closest;
    const weight = blocks[kept].length / (blocks[kept].length + blocks[joined].length);
    for (const other of open)
      links[kept][other] = links[other][kept] = weight * links[kept][other] + (1 - weight) * links[joined][other];
    blocks[kept].push(...blocks[joined]);
    open.splice(open.indexOf(joined), 1);
  }
}

/** The groups when all lie apart. None if they never do. */
function blocksOf(npmi: number[][], apart: number): number[][] {
  for (const { groups, link } of agglomerate(npmi)) if (link < apart) return groups();
  return [];
}

/** Modularity is the share of the overlap that lies within groups, less the share that chance would put there. */
function areParted(overlaps: number[][]): boolean {
  const totals = overlaps.map((row) => sum(row));
  const whole = sum(totals);
  const gain = (ranks: number[]): number =>
    sum(ranks, (rank) => sum(ranks, (other) => overlaps[rank][other])) / whole -
    (sum(ranks, (rank) => totals[rank]) / whole) ** 2;
  for (const { groups } of agglomerate(overlaps)) if (sum(groups(), gain) >= LEAST_MODULARITY) return true;
  return false;
}

/** The leading words of each subject, if the topic has several. */
export function subjectsOf({ words, npmi, cohesion, overlaps }: PairTable): string[][] | undefined {
  const lowest = Math.min(...npmi.map((row) => Math.min(...row)));
  for (const { apart, share } of CUTS) {
    if (lowest >= apart) continue;
    // Words that avoid each other on the whole are often many small subjects, of which a pair is all that shows.
    const fewest = Math.max(WORDS_OF_SUBJECT, cohesion < 0 ? 0 : share * words.length);
    const subjects = blocksOf(npmi, apart).filter(
      (ranks) => ranks.length >= fewest && meanWithin(npmi, ranks) >= TOGETHER,
    );
    if (subjects.length > 1 && areParted(overlaps))
      return subjects
        .slice(0, MOST_SUBJECTS)
        .map((ranks) => ranks.slice(0, WORDS_OF_SUBJECT).map((rank) => words[rank]));
  }
  return undefined;
}
