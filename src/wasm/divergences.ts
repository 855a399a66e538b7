// The mixed term of the Jensen-Shannon divergence, Σ f(p + q) with f(x) = x ln x, of one topic with many.
// core/measures/divergence.ts lays out the memory, halves the probabilities, and explains levels and cells.
//
// The sum is first taken as if the two topics shared no word, level by level. Each shared word then corrects it.

/** For each step between 1 and 2, the inverse and the logarithm of its middle. */
const STEP_BITS: u64 = 10;
const STEPS = memory.data(16 << i32(STEP_BITS), 16);
/** In memory, since V8 would build a constant vector anew in each round of a loop. */
const NUMBERS = memory.data<f64>([1, -0.5, 1.0 / 3, Math.LN2, 4503599627370496, 4503599627371519]);

for (let step = 0; step < 1 << i32(STEP_BITS); step++) {
  const middle = 1 + (f64(step) + 0.5) / f64(1 << i32(STEP_BITS));
  store<f64>(STEPS + 16 * step, 1 / middle);
  store<f64>(STEPS + 16 * step, Math.log(middle), 8);
}

function stepOf(highBits: u32): v128 {
  return v128.load(STEPS + ((highBits >> (16 - u32(STEP_BITS))) & (((1 << u32(STEP_BITS)) - 1) << 4)));
}

/** f(x) of two numbers, true to 13 decimals. A number is a power of two, times the middle of a step, times 1 + r for a tiny r. */
function xLogX(x: v128): v128 {
  const one = v128.load64_splat(NUMBERS);
  const first = inline.always(stepOf(i32x4.extract_lane(x, 1)));
  const second = inline.always(stepOf(i32x4.extract_lane(x, 3)));
  const mantissa = v128.or(i64x2.shr_u(i64x2.shl(x, 12), 12), one);
  const r = f64x2.sub(f64x2.mul(mantissa, v128.shuffle<u64>(first, second, 0, 2)), one);
  // The last bits of 2^52 hold a whole number, which makes an exponent a float once that and its bias are taken away.
  const power = f64x2.sub(v128.or(i64x2.shr_u(x, 52), v128.load64_splat(NUMBERS, 32)), v128.load64_splat(NUMBERS, 40));
  const ofPower = f64x2.mul(power, v128.load64_splat(NUMBERS, 24));
  const rough = f64x2.add(f64x2.add(ofPower, v128.shuffle<u64>(first, second, 1, 3)), r);
  const slope = f64x2.add(f64x2.mul(r, v128.load64_splat(NUMBERS, 16)), v128.load64_splat(NUMBERS, 8));
  return f64x2.mul(x, f64x2.add(rough, f64x2.mul(f64x2.mul(r, r), slope)));
}

/** Writes f(x + added) for each x. It may pass the end by one. */
function xLogXs(from: usize, count: usize, added: f64, to: usize): void {
  const plus = f64x2.splat(added);
  for (const end = from + 8 * count; from < end; from += 16, to += 16)
    v128.store(to, inline.always(xLogX(f64x2.add(v128.load(from), plus))));
}

/** By topic: its floor, and its first cell. By cell: its probability and its number of words. */
let floors: usize = 0;
let firstCells: usize = 0;
let cellShares: usize = 0;
let cellSizes: usize = 0;
/** By word: its first entry. By entry, in the topics' order: the probability, the cell and the topic. */
let firstEntries: usize = 0;
let entryShares: usize = 0;
let entryCells: usize = 0;
let entryTopics: usize = 0;
/** Working space: one number for each cell, and three for each topic, of which the last is the result. */
let ofCells: usize = 0;
let ofFloors: usize = 0;
let ofLevel: usize = 0;
let mixed: usize = 0;

export function setTopics(floorsAt: usize, firstAt: usize, sharesAt: usize, sizesAt: usize): void {
  floors = floorsAt;
  firstCells = firstAt;
  cellShares = sharesAt;
  cellSizes = sizesAt;
}

export function setWords(firstAt: usize, sharesAt: usize, cellsAt: usize, topicsAt: usize): void {
  firstEntries = firstAt;
  entryShares = sharesAt;
  entryCells = cellsAt;
  entryTopics = topicsAt;
}

export function setSpace(cellsAt: usize, floorsAt: usize, levelAt: usize, mixedAt: usize): void {
  ofCells = cellsAt;
  ofFloors = floorsAt;
  ofLevel = levelAt;
  mixed = mixedAt;
}

/** Starts the sums with the first `topics` topics, as if every word had this topic's floor. */
export function begin(floor: f64, wordCount: f64, topics: usize): void {
  xLogXs(floors, topics, floor, ofFloors);
  xLogXs(cellShares, load<u32>(firstCells + 4 * topics), floor, ofCells);
  for (let topic: usize = 0; topic < topics; topic++) {
    const neither = load<f64>(ofFloors + 8 * topic);
    let total = wordCount * neither;
    for (let cell = load<u32>(firstCells + 4 * topic), end = load<u32>(firstCells + 4 * topic, 4); cell < end; cell++) {
      const change = load<f64>(ofCells + 8 * cell) - neither;
      store<f64>(ofCells + 8 * cell, change);
      total += change * f64(load<i32>(cellSizes + 4 * cell));
    }
    store<f64>(mixed + 8 * topic, total);
  }
}

function addWord(word: usize, share: f64, topics: usize): void {
  const first = load<u32>(firstEntries + 4 * word);
  const topicAt = entryTopics + 2 * first;
  const cellAt = entryCells + 4 * first;
  let count: usize = load<u32>(firstEntries + 4 * word, 4) - first;
  if (count > 0 && load<u16>(topicAt + 2 * count - 2) >= topics)
    for (count = 0; load<u16>(topicAt + 2 * count) < topics;) count++;
  const shareAt = entryShares + 8 * first;
  const plus = f64x2.splat(share);
  const cells = ofCells;
  const alone = ofLevel;
  const sums = mixed;
  // In one loop, the logarithms fill the wait for the cells.
  for (let i: usize = 0; i < count; i += 2) {
    const terms = inline.always(xLogX(f64x2.add(v128.load(shareAt + 8 * i), plus)));
    let topic = usize(load<u16>(topicAt + 2 * i)) << 3;
    let assumed = load<f64>(cells + 8 * load<u32>(cellAt + 4 * i)) + load<f64>(alone + topic);
    store<f64>(sums + topic, load<f64>(sums + topic) + (f64x2.extract_lane(terms, 0) - assumed));
    if (i + 1 === count) break;
    topic = usize(load<u16>(topicAt + 2 * i, 2)) << 3;
    assumed = load<f64>(cells + 8 * load<u32>(cellAt + 4 * i, 4)) + load<f64>(alone + topic);
    store<f64>(sums + topic, load<f64>(sums + topic) + (f64x2.extract_lane(terms, 1) - assumed));
  }
}

/** Raises some words from this topic's floor to `share`. */
export function addLevel(share: f64, words: usize, count: usize, topics: usize): void {
  xLogXs(floors, topics, share, ofLevel);
  const size = f64x2.splat(f64(count));
  for (let at: usize = 0; at < 8 * topics; at += 16) {
    const change = f64x2.sub(v128.load(ofLevel + at), v128.load(ofFloors + at));
    v128.store(mixed + at, f64x2.add(v128.load(mixed + at), f64x2.mul(size, change)));
  }
  for (let i: usize = 0; i < count; i++) addWord(load<u32>(words + 4 * i), share, topics);
}
