/** How many documents hold the top words of two ranks. The same rank twice gives the documents that hold that word. */
export type PairCounts = (rank: number, other: number) => number;

/** A mask is this many 32-bit numbers. */
export const LANES = 4;
export const BATCH = 32 * LANES;

const triangle = (size: number): number => (size * (size + 1)) >> 1;

/** The set bits in each group of four. */
function nibbleCounts(bits: number): number {
  const twos = (bits - ((bits >>> 1) & 0x55555555)) | 0;
  return (twos & 0x33333333) + ((twos >>> 2) & 0x33333333);
}

const byteSums = (nibbles: number): number => (nibbles & 0x0f0f0f0f) + ((nibbles >>> 4) & 0x0f0f0f0f);

/** Adds up the bits that each two of the held masks share. */
function countShared(masks: Int32Array, ranks: Int32Array, held: number, counts: Uint32Array, base: number): void {
  for (let j = 0; j < held; j++) {
    const row = base + triangle(ranks[j]);
    const a = masks[LANES * j];
    const b = masks[LANES * j + 1];
    const c = masks[LANES * j + 2];
    const d = masks[LANES * j + 3];
    for (let i = 0, at = 0; i <= j; i++, at += LANES) {
      const front = (nibbleCounts(a & masks[at]) + nibbleCounts(b & masks[at + 1])) | 0;
      const back = (nibbleCounts(c & masks[at + 2]) + nibbleCounts(d & masks[at + 3])) | 0;
      counts[row + ranks[i]] += Math.imul(byteSums(front) + byteSums(back), 0x01010101) >>> 24;
    }
  }
}

/** Counts pairs of ranks a batch of documents at a time: each bit of a word's mask is one document that holds it. */
export class PairTally {
  /** Lane by lane, so that one document's bits lie close together. */
  readonly lanes: Int32Array[];
  private readonly counts: Uint32Array;
  /** For each topic and rank, which mask is its word's. */
  private readonly maskAt: Int32Array;
  private readonly heldRanks: Int32Array;
  private readonly heldMasks: Int32Array;

  constructor(maskAt: Int32Array, ranks: number, maskCount: number) {
    this.maskAt = maskAt;
    this.lanes = Array.from({ length: LANES }, () => new Int32Array(maskCount));
    this.counts = new Uint32Array((maskAt.length / ranks) * triangle(ranks));
    this.heldRanks = new Int32Array(ranks);
    this.heldMasks = new Int32Array(LANES * ranks);
  }

  flush(): void {
    const { counts, maskAt, heldRanks, heldMasks } = this;
    const [a, b, c, d] = this.lanes;
    const ranks = heldRanks.length;
    for (let first = 0, base = 0; first < maskAt.length; first += ranks, base += triangle(ranks)) {
      let held = 0;
      for (let rank = 0; rank < ranks; rank++) {
        const from = maskAt[first + rank];
        const to = LANES * held;
        const any =
          (heldMasks[to] = a[from]) |
          (heldMasks[to + 1] = b[from]) |
          (heldMasks[to + 2] = c[from]) |
          (heldMasks[to + 3] = d[from]);
        heldRanks[held] = rank;
        held += Number(any !== 0);
      }
      countShared(heldMasks, heldRanks, held, counts, base);
    }
    for (const lane of this.lanes) lane.fill(0);
  }

  of(topic: number): PairCounts {
    const base = topic * triangle(this.heldRanks.length);
    return (rank, other) => this.counts[base + triangle(Math.max(rank, other)) + Math.min(rank, other)];
  }
}
