// Finds texts that lie within others. A sample of each text's shingles (runs of words) says where to look, and a full count decides.
import { range } from "d3";
import { Growable } from "../../model/growable.ts";

export interface Overlap {
  text: number;
  within: number;
  /** Of the text's tokens, those that lie in a shingle which the other text has too. */
  share: number;
}

const SHINGLE = 5;
const LEAST_SHARE = 0.5;
/** A stock phrase can be half of a short text. So many tokens must be shared, or else all. */
const LEAST_TOKENS = 10;
const SAMPLE = { most: 64, leastGap: 3 };
/** The shares of a sample that another text must have: in all, apart from boilerplate, or if it is nothing but boilerplate. */
const FOUND = { inAll: 0.2, rare: 0.1, common: 0.65 };
/** A shingle of boilerplate is in thousands of texts. Remembering only the longest few keeps the work linear. */
const MOST_HOLDERS = 6;

const MULTIPLIER = 0x9e3779b1;

/** For each token, a hash of the shingle that ends with it. None is 0. */
function shinglesOf(words: Uint32Array): Int32Array {
  function mixed(word: number): number {
    const spread = Math.imul(word + 1, 0x85ebca6b);
    return spread ^ (spread >>> 15);
  }
  const oldest = range(SHINGLE).reduce((power) => Math.imul(power, MULTIPLIER), 1);
  const hashes = new Int32Array(words.length);
  for (let token = 0, hash = 0; token < words.length; token++) {
    hash = (Math.imul(hash, MULTIPLIER) + mixed(words[token])) | 0;
    if (token >= SHINGLE) hash = (hash - Math.imul(oldest, mixed(words[token - SHINGLE]))) | 0;
    hashes[token] = hash || 1;
  }
  return hashes;
}

/** A text that was made from counts repeats each word, and such runs are no sign of copying. */
function isRepetition(words: Uint32Array, end: number): boolean {
  let repeats = 0;
  for (let token = end - SHINGLE + 2; token <= end; token++) if (words[token] === words[token - 1]) repeats++;
  return repeats > 1;
}

class HashSet {
  readonly slots: Int32Array;
  private readonly shift: number;
  /** Eight bits to a slot. Most look-ups find nothing, and these tell so without a search. */
  private readonly bits: Uint8Array;

  constructor(size: number) {
    this.shift = Math.clz32(2 * size + 1);
    this.slots = new Int32Array(2 ** (32 - this.shift));
    this.bits = new Uint8Array(this.slots.length);
  }

  mayHold(hash: number): boolean {
    return (this.bits[hash >>> this.shift] & (1 << (hash & 7))) !== 0;
  }

  /** Where the hash is, or else the empty slot where it would go. */
  slotOf(hash: number): number {
    const { slots } = this;
    let slot = Math.imul(hash, MULTIPLIER) >>> this.shift;
    while (slots[slot] !== 0 && slots[slot] !== hash) slot = (slot + 1) & (slots.length - 1);
    return slot;
  }

  add(hash: number): number {
    const slot = this.slotOf(hash);
    this.slots[slot] = hash;
    this.bits[hash >>> this.shift] |= 1 << (hash & 7);
    return slot;
  }
}

interface Shingled {
  words: Uint32Array;
  offsets: Uint32Array;
  hashes: Int32Array;
}

const sampleSize = (tokens: number): number =>
  Math.ceil(Math.min(SAMPLE.most, Math.sqrt(tokens), (tokens - SHINGLE + 1) / SAMPLE.leastGap));

/** Evenly spaced shingles of each text, as their slots in a set of them all. */
function sampled({ words, offsets, hashes }: Shingled): { set: HashSet; slots: Uint32Array; starts: Uint32Array } {
  const ends = new Growable(Uint32Array);
  const starts = new Uint32Array(offsets.length);
  for (let text = 1; text < offsets.length; text++) {
    const first = offsets[text - 1] + SHINGLE - 1;
    const count = offsets[text] - first;
    const size = sampleSize(offsets[text] - offsets[text - 1]);
    for (let i = 0; i < size; i++) {
      const end = first + Math.floor(((i + 0.5) * count) / size);
      if (!isRepetition(words, end)) ends.push(end);
    }
    starts[text] = ends.length;
  }
  const set = new HashSet(ends.length);
  return { set, slots: ends.finish().map((end) => set.add(hashes[end])), starts };
}

/** By text, the shorter or later texts that may lie within it. */
function suspectsOf(shingled: Shingled): Map<number, number[]> {
  const { offsets, hashes } = shingled;
  const { set, slots, starts } = sampled(shingled);
  const lengthOf = (text: number): number => offsets[text + 1] - offsets[text];
  const longestFirst = range(offsets.length - 1).sort((a, b) => lengthOf(b) - lengthOf(a) || a - b);

  // The texts met so far that hold each sampled shingle, as linked lists. Link 0 ends a list.
  const [heads, sizes] = [new Uint32Array(set.slots.length), new Uint8Array(set.slots.length)];
  const most = Math.min(hashes.length, MOST_HOLDERS * slots.length) + 1;
  const [holders, next] = [new Uint32Array(most), new Uint32Array(most)];
  let links = 0;
  function remember(text: number): void {
    for (let end = offsets[text] + SHINGLE - 1; end < offsets[text + 1]; end++) {
      if (!set.mayHold(hashes[end])) continue;
      const slot = set.slotOf(hashes[end]);
      if (set.slots[slot] === 0 || sizes[slot] === MOST_HOLDERS) continue;
      if (sizes[slot] > 0 && holders[heads[slot]] === text) continue;
      holders[++links] = text;
      next[links] = heads[slot];
      heads[slot] = links;
      sizes[slot]++;
    }
  }

  const [votes, rareVotes] = [new Uint8Array(offsets.length), new Uint8Array(offsets.length)];
  /** The text that has most of the sample, and the one that has most of it apart from boilerplate. */
  function likeliestHolders(text: number): number[] {
    const met: number[] = [];
    let common = 0;
    for (let i = starts[text]; i < starts[text + 1]; i++) {
      const isCommon = sizes[slots[i]] === MOST_HOLDERS;
      if (isCommon) common++;
      for (let link = heads[slots[i]]; link !== 0; link = next[link]) {
        if (votes[holders[link]]++ === 0) met.push(holders[link]);
        if (!isCommon) rareVotes[holders[link]]++;
      }
    }
    if (met.length === 0) return met;
    // A list runs from its last text to its first, so a tie goes to the longer or earlier one.
    const best = (counts: Uint8Array): number => met.reduce((a, b) => (counts[b] >= counts[a] ? b : a));
    const size = sampleSize(lengthOf(text));
    const [overall, byRare] = [best(votes), best(rareVotes)];
    const likeliest = votes[overall] >= FOUND.common * size ? [overall] : [];
    const rare = rareVotes[byRare];
    if (byRare !== likeliest[0] && rare >= FOUND.rare * size && rare + common >= FOUND.inAll * size)
      likeliest.push(byRare);
    for (const other of met) votes[other] = rareVotes[other] = 0;
    return likeliest;
  }

  const suspects = new Map<number, number[]>();
  for (const text of longestFirst) {
    for (const holder of likeliestHolders(text))
      (suspects.get(holder) ?? suspects.set(holder, []).get(holder)!).push(text);
    remember(text);
  }
  return suspects;
}

function setOfText({ offsets, hashes }: Shingled, text: number): HashSet {
  const set = new HashSet(offsets[text + 1] - offsets[text]);
  for (let end = offsets[text] + SHINGLE - 1; end < offsets[text + 1]; end++) set.add(hashes[end]);
  return set;
}

function sharedTokens({ offsets, hashes }: Shingled, text: number, other: HashSet): number {
  let shared = 0;
  for (let end = offsets[text] + SHINGLE - 1, last = -Infinity; end < offsets[text + 1]; end++) {
    if (other.slots[other.slotOf(hashes[end])] === 0) continue;
    shared += Math.min(SHINGLE, end - last);
    last = end;
  }
  return shared;
}

/**
 * Each text of which half or more lies within one other, which is longer, or as long and earlier. What many texts
 * share is boilerplate, and names only a text that has little else. `words` are all the tokens, stop words too,
 * and `offsets` says how many come before each text, and then how many there are in all.
 */
export function overlapsOf(words: Uint32Array, offsets: Uint32Array): Overlap[] {
  const shingled = { words, offsets, hashes: shinglesOf(words) };
  const overlaps = new Map<number, Overlap>();
  for (const [within, suspects] of suspectsOf(shingled)) {
    const set = setOfText(shingled, within);
    for (const text of suspects) {
      const length = offsets[text + 1] - offsets[text];
      const shared = sharedTokens(shingled, text, set);
      const share = shared / length;
      const isEnough = share >= LEAST_SHARE && shared >= Math.min(length, LEAST_TOKENS);
      if (isEnough && share > (overlaps.get(text)?.share ?? 0)) overlaps.set(text, { text, within, share });
    }
  }
  return [...overlaps.values()].sort((a, b) => a.text - b.text);
}
