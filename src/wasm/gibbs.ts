// Collapsed Gibbs sampling for LDA, in AssemblyScript. core/train/shard.ts lays out the memory.
//
// A token's topic k is drawn in proportion to (β + N_wk) c_k, where c_k = (α_k + N_dk) / (βV + N_k). Nearly all of that
// lies with the few topics that the word has, so each word keeps a list of those, which is read four at a time. The rest,
// β Σ c_k, is kept as a running sum, and by groups of topics so that a draw from it need not visit them all.

/** A topic's record: its c, α, βV + N_k, and α + N_dk. */
const WEIGHT: usize = 0;
const ALPHA: usize = 8;
const SIZE: usize = 16;
const IN_DOCUMENT: usize = 24;
const RECORD_BITS: usize = 5;
const RECORD: usize = 1 << RECORD_BITS;
const GROUP_BITS: usize = 4;

/**
 * A word's list begins with the address of its first free slot. Chunks follow, each with the records of four topics and
 * then their counts. A free slot has the count 0, and the address 0, where the weight is 0 too.
 */
const HEAD: usize = 16;
const CHUNK: usize = 32;
const COUNT: usize = 16;

/** A document: where its tokens begin, and where this shard's own among them begin and end. */
const DOCUMENT: usize = 12;

const LOOK_AHEAD: usize = 4;
const CACHE_LINE: usize = 64;

let records: usize = 0;
let recordsEnd: usize = 0;
let groups: usize = 0;
let sums: usize = 0;

/** The same in every browser, which the browsers' own logarithms are not. */
export function log(x: f64): f64 {
  return Math.log(x);
}

/** SplitMix64. */
function mixed(at: u64): u64 {
  let bits = (at ^ (at >> 30)) * 0xbf58476d1ce4e5b9;
  bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
  return bits ^ (bits >> 31);
}
const STRIDE: u64 = 0x9e3779b97f4a7c15;

/** From 0 up to 1. */
function uniform(at: u64): f64 {
  return f64(i64(inline.always(mixed(at)) >> 11)) * 1.1102230246251565e-16;
}

export function setUp(recordsAt: usize, topicCount: usize, groupsAt: usize, sumsAt: usize): void {
  records = recordsAt;
  recordsEnd = records + (topicCount << RECORD_BITS);
  groups = groupsAt;
  sums = sumsAt;
}

function recordOf(topic: usize): usize {
  return records + (usize(load<u16>(topic)) << RECORD_BITS);
}

function groupOf(record: usize): usize {
  return groups + (((record - records) >> (RECORD_BITS + GROUP_BITS)) << 3);
}

/** Returns by how much its c has grown. */
function reweigh(record: usize): f64 {
  const weight = f32(load<f64>(record, IN_DOCUMENT)) / f32(load<f64>(record, SIZE));
  const change = f64(weight) - f64(load<f32>(record, WEIGHT));
  const group = inline.always(groupOf(record));
  store<f32>(record, weight, WEIGHT);
  store<f64>(group, load<f64>(group) + change);
  return change;
}

function count(record: usize, tokens: f64): f64 {
  store<f64>(record, load<f64>(record, IN_DOCUMENT) + tokens, IN_DOCUMENT);
  store<f64>(record, load<f64>(record, SIZE) + tokens, SIZE);
  return inline.always(reweigh(record));
}

function slotAfter(slot: usize): usize {
  return slot + select<usize>(4 + COUNT, 4, (slot & 12) === 12);
}

function slotBefore(slot: usize): usize {
  return slot - select<usize>(4 + COUNT, 4, (slot & 12) === 0);
}

/** The slot of a topic in a word's list, which is added if there is none. */
function slotIn(list: usize, record: usize): usize {
  const end = load<usize>(list);
  for (let chunk = list + HEAD; chunk < end; chunk += CHUNK) {
    const found = i32x4.bitmask(i32x4.eq(v128.load(chunk), i32x4.splat(i32(record))));
    if (found !== 0) return chunk + (usize(ctz(found)) << 2);
  }
  store<usize>(end, record);
  store<usize>(list, inline.always(slotAfter(end)));
  return end;
}

function copySlot(from: usize, to: usize): void {
  store<usize>(to, load<usize>(from));
  store<i32>(to, load<i32>(from, COUNT), COUNT);
}

/** Moves one token of a word between two slots. */
function move(list: usize, from: usize, to: usize): void {
  store<i32>(to, load<i32>(to, COUNT) + 1, COUNT);
  const left = load<i32>(from, COUNT) - 1;
  store<i32>(from, left, COUNT);
  if (left > 0) return;
  const last = inline.always(slotBefore(load<usize>(list)));
  inline.always(copySlot(last, from));
  store<usize>(last, 0);
  store<i32>(last, 0, COUNT);
  store<usize>(list, last);
}

/** Counts some tokens in their words' lists. */
export function add(lists: usize, topics: usize, tokens: usize): void {
  for (let token: usize = 0; token < tokens; token++) {
    const slot = slotIn(load<usize>(lists + (token << 2)), recordOf(topics + (token << 1)));
    store<i32>(slot, load<i32>(slot, COUNT) + 1, COUNT);
  }
}

/** Puts a list's largest counts first, so that searches end early. Its order then depends on nothing but its counts. */
export function sort(list: usize): void {
  const end = load<usize>(list);
  for (let next = list + HEAD; next < end; next = slotAfter(next)) {
    const record = load<usize>(next);
    const tokens = load<i32>(next, COUNT);
    let slot = next;
    while (slot > list + HEAD) {
      const before = slotBefore(slot);
      const theirs = load<i32>(before, COUNT);
      if (theirs > tokens || (theirs === tokens && load<usize>(before) < record)) break;
      copySlot(before, slot);
      slot = before;
    }
    store<usize>(slot, record);
    store<i32>(slot, tokens, COUNT);
  }
}

function drawFromPrior(mass: f64): usize {
  let record = records;
  const step = RECORD << GROUP_BITS;
  for (let group = groups; record + step < recordsEnd && mass >= load<f64>(group); group += 8) {
    mass -= load<f64>(group);
    record += step;
  }
  while (record + RECORD < recordsEnd && mass >= load<f32>(record, WEIGHT)) {
    mass -= load<f32>(record, WEIGHT);
    record += RECORD;
  }
  return record;
}

/** Works out every c afresh, so that rounding cannot build up. Returns their sum. */
function resetWeights(): f64 {
  let total: f64 = 0;
  memory.fill(groups, 0, groupOf(recordsEnd) + 8 - groups);
  for (let record = records; record < recordsEnd; record += RECORD) {
    store<f64>(record, load<f64>(record, ALPHA), IN_DOCUMENT);
    store<f32>(record, 0, WEIGHT);
    total += reweigh(record);
  }
  return total;
}

/** Leaves the document whose topics began at `previous`, and enters the next. Returns by how much Σ c has grown. */
function enterDocument(previous: usize, first: usize, end: usize): f64 {
  let change: f64 = 0;
  const visitsAll = (recordsEnd - records) >> RECORD_BITS < (end - previous) >> 1;
  if (visitsAll)
    for (let record = records; record < recordsEnd; record += RECORD)
      store<f64>(record, load<f64>(record, ALPHA), IN_DOCUMENT);
  else
    for (let topic = previous; topic < first; topic += 2) {
      const record = inline.always(recordOf(topic));
      store<f64>(record, load<f64>(record, ALPHA), IN_DOCUMENT);
    }
  for (let topic = first; topic < end; topic += 2) {
    const record = inline.always(recordOf(topic));
    store<f64>(record, load<f64>(record, IN_DOCUMENT) + 1, IN_DOCUMENT);
  }
  if (visitsAll)
    for (let record = records; record < recordsEnd; record += RECORD) change += inline.always(reweigh(record));
  else
    for (let topic = previous; topic < end; topic += 2)
      change += inline.always(reweigh(inline.always(recordOf(topic))));
  return change;
}

/**
 * Draws a topic for each of this shard's tokens in some documents. `lists` has the list of each such token's word, and
 * `topics` would have the topic of the corpus's first token. The random numbers depend on the last two arguments alone.
 */
export function sweep(
  documents: usize,
  documentCount: usize,
  lists: usize,
  topics: usize,
  beta: f64,
  seed: u32,
  turn: u32,
): void {
  let weightSum = resetWeights();
  let random = mixed(mixed(u64(seed) + STRIDE) + u64(turn));
  let previous = topics + (load<usize>(documents) << 1);
  let touched: usize = 0;
  const documentsEnd = documents + DOCUMENT * documentCount;
  for (let document = documents; document < documentsEnd; document += DOCUMENT) {
    const first = topics + (load<usize>(document) << 1);
    weightSum += enterDocument(previous, first, topics + (load<usize>(document, DOCUMENT) << 1));
    previous = first;
    const ownEnd = topics + (load<usize>(document, 8) << 1);
    for (let topic = topics + (load<usize>(document, 4) << 1); topic < ownEnd; topic += 2, lists += 4) {
      // WebAssembly cannot prefetch, but reading a later token's list now brings it into the cache in time.
      const soon = load<usize>(lists, LOOK_AHEAD << 2);
      touched += load<usize>(soon) + load<usize>(soon, CACHE_LINE);

      const list = load<usize>(lists);
      const end = load<usize>(list);
      const old = inline.always(recordOf(topic));
      const without = (load<f64>(old, IN_DOCUMENT) - 1) / (load<f64>(old, SIZE) - 1);

      // The masses of the word's other topics, summed in four lanes.
      const toSums = sums - list;
      const olds = i32x4.splat(i32(old));
      let lanes = f32x4.splat(0);
      let ownChunk = list;
      let ownLane = 0;
      let chunk = list + HEAD;
      do {
        let weights = v128.load32_zero(load<usize>(chunk));
        weights = v128.load32_lane(load<usize>(chunk, 4), weights, 1);
        weights = v128.load32_lane(load<usize>(chunk, 8), weights, 2);
        weights = v128.load32_lane(load<usize>(chunk, 12), weights, 3);
        const isOwn = i32x4.eq(v128.load(chunk), olds);
        const counts = f32x4.convert_i32x4_s(v128.andnot(v128.load(chunk, COUNT), isOwn));
        lanes = f32x4.add(lanes, f32x4.mul(counts, weights));
        v128.store(toSums + chunk, lanes);
        const found = i32x4.bitmask(isOwn);
        ownChunk = select<usize>(chunk, ownChunk, found);
        ownLane |= found;
        chunk += CHUNK;
      } while (chunk < end);
      const own = ownChunk + (usize(ctz(ownLane)) << 2);
      const one = f32x4.extract_lane(lanes, 0);
      const two = one + f32x4.extract_lane(lanes, 1);
      const three = two + f32x4.extract_lane(lanes, 2);
      const mass = f64(three + f32x4.extract_lane(lanes, 3));

      // Most tokens keep their topic, so the counts change only for those that do not.
      const staying = f64(load<i32>(own, COUNT) - 1) * without;
      const total = mass + (staying + beta * (weightSum - load<f32>(old, WEIGHT) + without));
      const drawn = inline.always(uniform((random += STRIDE))) * total;
      // One branch that is hard to predict costs less than two.
      if (i32(drawn >= mass) & i32(drawn < mass + staying)) continue;

      weightSum += inline.always(count(old, -1));
      let chosen: usize;
      if (drawn < mass) {
        const lane = usize(drawn >= one) + usize(drawn >= two) + usize(drawn >= three);
        v128.store(sums, f32x4(0, one, two, three));
        const before = load<f32>(sums + (lane << 2));
        chosen = list + HEAD + (lane << 2);
        while (before + load<f32>(toSums + chosen) <= drawn) chosen += CHUNK;
      } else chosen = slotIn(list, drawFromPrior((drawn - mass - staying) / beta));
      const record = load<usize>(chosen);
      weightSum += inline.always(count(record, 1));
      store<u16>(topic, (record - records) >> RECORD_BITS);
      inline.always(move(list, own, chosen));
    }
  }
  // The compiler would drop reads whose result goes nowhere.
  store<usize>(sums, touched);
}
