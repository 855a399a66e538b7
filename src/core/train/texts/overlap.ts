// Finds texts that lie within others. A sample of each text's shingles (runs of words) says where to look, and a full count decides.
import { max, pairs, range } from "d3";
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
const SPARE_ROOM = 1 << 13;

interface Shingled {
  words: Uint32Array;
  offsets: Uint32Array;
  /** For the shingles of the longest text. */
  room: Int32Array;
}

const MULTIPLIER = 0x9e3779b1;

const OLDEST = range(SHINGLE).reduce((power) => Math.imul(power, MULTIPLIER), 1);

function mixed(word: number): number {
  const spread = Math.imul(word + 1, 0x85ebca6b);
  return spread ^ (spread >>> 15);
}

/** The hash of the shingle that ends with a token. */
function shingleAt(words: Uint32Array, end: number): number {
  let hash = 0;
  for (let token = end - SHINGLE + 1; token <= end; token++)
    hash = (Math.imul(hash, MULTIPLIER) + mixed(words[token])) | 0;
  return hash;
}

/** The hashes of a text's shingles, until the next are asked for. Making them again is quicker than keeping them all. */
function shinglesOf({ words, offsets, room }: Shingled, text: number): Int32Array {
  const first = offsets[text];
  const count = Math.max(0, offsets[text + 1] - first - SHINGLE + 1);
  if (count > 0) room[0] = shingleAt(words, first + SHINGLE - 1);
  for (let at = 1, hash = room[0]; at < count; at++) {
    const change = (mixed(words[first + at + SHINGLE - 1]) - Math.imul(OLDEST, mixed(words[first + at - 1]))) | 0;
    room[at] = hash = (Math.imul(hash, MULTIPLIER) + change) | 0;
  }
  return room.subarray(0, count);
}

/** A text that was made from counts repeats each word, and such runs are no sign of copying. */
function isRepetition(words: Uint32Array, end: number): boolean {
  let repeats = 0;
  for (let token = end - SHINGLE + 2; token <= end; token++) if (words[token] === words[token - 1]) repeats++;
  return repeats > 1;
}

/** Numbers hashes from 1, in the order in which they are added. */
class HashSet {
  size = 0;
  /** By number. */
  readonly hashes: Int32Array;
  private readonly slots: Int32Array;
  private shift: number;

  constructor(most: number) {
    this.hashes = new Int32Array(most + 1);
    this.slots = new Int32Array(2 ** (32 - Math.clz32(2 * most + 1)));
    this.shift = Math.clz32(2 * most + 1);
  }

  /** A set that has room to spare uses some of it, so that few hashes meet in a slot. */
  refill(hashes: Int32Array): void {
    this.size = 0;
    this.shift = Math.max(Math.clz32(8 * hashes.length + 1), Math.clz32(this.slots.length - 1));
    this.slots.fill(0, 0, 2 ** (32 - this.shift));
    for (let at = 0; at < hashes.length; at++) this.add(hashes[at]);
  }

  /** Where the hash is, or else the empty slot where it would go. */
  private slotOf(hash: number): number {
    const { slots, hashes, shift } = this;
    let slot = Math.imul(hash, MULTIPLIER) >>> shift;
    while (slots[slot] !== 0 && hashes[slots[slot]] !== hash) slot = (slot + 1) & (-1 >>> shift);
    return slot;
  }

  /** 0 if it was never added. */
  numberOf(hash: number): number {
    return this.slots[this.slotOf(hash)];
  }

  add(hash: number): number {
    const slot = this.slotOf(hash);
    if (this.slots[slot] === 0) {
      this.slots[slot] = ++this.size;
      this.hashes[this.size] = hash;
    }
    return this.slots[slot];
  }
}

const bitsOf = (hash: number): number => (1 << hash) | (1 << (hash >>> 5));

/** Most shingles are in no sample, and two bits for each hash tell so without a search. */
class Sieve {
  private readonly bits: Int32Array;
  private readonly shift: number;

  constructor(hashes: Int32Array) {
    this.shift = Math.clz32((hashes.length >> 1) | 1);
    this.bits = new Int32Array(2 ** (32 - this.shift));
    for (let at = 0; at < hashes.length; at++) this.bits[hashes[at] >>> this.shift] |= bitsOf(hashes[at]);
  }

  /** Moves those that may be among its own to the front, and returns how many. With no branch, the waits for memory overlap. */
  pass(hashes: Int32Array): number {
    const { bits, shift } = this;
    let passed = 0;
    for (let at = 0; at < hashes.length; at++) {
      const hash = (hashes[passed] = hashes[at]);
      passed += Number((bitsOf(hash) & ~bits[hash >>> shift]) === 0);
    }
    return passed;
  }
}

const sampleSize = (tokens: number): number =>
  Math.ceil(Math.min(SAMPLE.most, Math.sqrt(tokens), (tokens - SHINGLE + 1) / SAMPLE.leastGap));

/** Evenly spaced shingles of each text. */
function sampled({ words, offsets }: Shingled): { sample: Int32Array; starts: Uint32Array } {
  const sample = new Growable(Int32Array);
  const starts = new Uint32Array(offsets.length);
  for (let text = 1; text < offsets.length; text++) {
    const first = offsets[text - 1] + SHINGLE - 1;
    const count = offsets[text] - first;
    const size = sampleSize(offsets[text] - offsets[text - 1]);
    for (let i = 0; i < size; i++) {
      const end = first + Math.floor(((i + 0.5) * count) / size);
      if (!isRepetition(words, end)) sample.push(shingleAt(words, end));
    }
    starts[text] = sample.length;
  }
  return { sample: sample.finish(), starts };
}

/** By text, the shorter or later texts that may lie within it. */
function suspectsOf(shingled: Shingled): Map<number, number[]> {
  const { offsets } = shingled;
  const { sample, starts } = sampled(shingled);
  const set = new HashSet(sample.length);
  const numbers = new Int32Array(sample.length);
  for (let i = 0; i < sample.length; i++) numbers[i] = set.add(sample[i]);
  const sieve = new Sieve(set.hashes.subarray(1, set.size + 1));
  const lengthOf = (text: number): number => offsets[text + 1] - offsets[text];
  const longestFirst = range(offsets.length - 1).sort((a, b) => lengthOf(b) - lengthOf(a) || a - b);

  // By the number of a sampled shingle, the texts met so far that hold it.
  const [holders, sizes] = [new Uint32Array(MOST_HOLDERS * (set.size + 1)), new Uint8Array(set.size + 1)];
  function remember(text: number): void {
    const hashes = shinglesOf(shingled, text);
    const count = sieve.pass(hashes);
    for (let i = 0; i < count; i++) {
      const shingle = set.numberOf(hashes[i]);
      if (shingle === 0 || sizes[shingle] === MOST_HOLDERS) continue;
      const next = MOST_HOLDERS * shingle + sizes[shingle];
      if (sizes[shingle] > 0 && holders[next - 1] === text) continue;
      holders[next] = text;
      sizes[shingle]++;
    }
  }

  const [votes, rareVotes] = [new Uint8Array(offsets.length), new Uint8Array(offsets.length)];
  /** The text that has most of the sample, and the one that has most of it apart from boilerplate. */
  function likeliestHolders(text: number): number[] {
    const met: number[] = [];
    let common = 0;
    for (let i = starts[text]; i < starts[text + 1]; i++) {
      const first = MOST_HOLDERS * numbers[i];
      const isCommon = sizes[numbers[i]] === MOST_HOLDERS;
      if (isCommon) common++;
      for (let link = first + sizes[numbers[i]] - 1; link >= first; link--) {
        if (votes[holders[link]]++ === 0) met.push(holders[link]);
        if (!isCommon) rareVotes[holders[link]]++;
      }
    }
    if (met.length === 0) return met;
    // Holders are met from the last to the first, so a tie goes to the longer or earlier one.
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
    for (const holder of likeliestHolders(text)) {
      if (!suspects.has(holder)) suspects.set(holder, []);
      suspects.get(holder)!.push(text);
    }
    remember(text);
  }
  return suspects;
}

function sharedTokens(hashes: Int32Array, other: HashSet): number {
  let shared = 0;
  for (let at = 0, last = -SHINGLE; at < hashes.length; at++) {
    if (other.numberOf(hashes[at]) === 0) continue;
    shared += Math.min(SHINGLE, at - last);
    last = at;
  }
  return shared;
}

/**
 * Each text of which half or more lies within one other, which is longer, or as long and earlier. What many texts
 * share is boilerplate, and names only a text that has little else. `words` are all the tokens, stop words too,
 * and `offsets` says how many come before each text, and then how many there are in all.
 */
export function overlapsOf(words: Uint32Array, offsets: Uint32Array): Overlap[] {
  const longest = max(pairs(offsets, (first, end) => end - first)) ?? 0;
  const shingled = { words, offsets, room: new Int32Array(longest) };
  const set = new HashSet(Math.max(longest, SPARE_ROOM));
  const overlaps = new Map<number, Overlap>();
  for (const [within, suspects] of suspectsOf(shingled)) {
    set.refill(shinglesOf(shingled, within));
    for (const text of suspects) {
      const length = offsets[text + 1] - offsets[text];
      const shared = sharedTokens(shinglesOf(shingled, text), set);
      const share = shared / length;
      const isEnough = share >= LEAST_SHARE && shared >= Math.min(length, LEAST_TOKENS);
      if (isEnough && share > (overlaps.get(text)?.share ?? 0)) overlaps.set(text, { text, within, share });
    }
  }
  return [...overlaps.values()].sort((a, b) => a.text - b.text);
}
