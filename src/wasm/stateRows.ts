// Takes the rows of a state that continue the open document with a known word, or a new one that has no space, as nearly all do.
// It judges nothing: a row that it does not expect is left for core/read/state/scanner.ts to read or refuse.
//
// A row's end is found for 32 bytes at once. So the next row can begin before this one has been checked, and no branch
// depends on how long a number or a word is.

const SPACE: u8 = 32;
const NEWLINE: u8 = 10;
const RETURN: u8 = 13;
const ZERO: u8 = 48;

/** By type index: the `spelling` of its word, or 0 if that has not been seen. */
let marks: usize = 0;
let words: usize = 0;
let topics: usize = 0;
/** The open document's number and the space after it, with a mask for the bytes that count. */
let prefix: u64 = 0;
let prefixMask: u64 = 0;
let taken: u32 = 0;
/** For each new word: the token that it came with, and where it starts and ends. */
let newWords: usize = 0;
let newCount: u32 = 0;
const LONGEST_NEW: usize = 64;

/** A position as it is written between its spaces, ending at the last of these bytes. */
const POSITION = memory.data(16);

/** The words of so many rows are looked up together, since each may have to wait for memory. */
const BATCH: u32 = 32;
const SPELLINGS = memory.data(4 * BATCH, 4);
/** At the spaces on either side. */
const WORD_STARTS = memory.data(4 * BATCH, 4);
const WORD_ENDS = memory.data(4 * BATCH, 4);
const ROW_ENDS = memory.data(4 * BATCH, 4);

export function start(marksAt: usize, wordsAt: usize, topicsAt: usize, newWordsAt: usize): void {
  newWords = newWordsAt;
  marks = marksAt;
  words = wordsAt;
  topics = topicsAt;
}

/** How many tokens the last `scan` wrote. */
export function tokensTaken(): u32 {
  return taken;
}

/** How many new words it met. */
export function wordsMet(): u32 {
  return newCount;
}

export function openDocument(row: usize): void {
  let length: u64 = 1;
  while (length < 8 && load<u8>(row + usize(length) - 1) !== SPACE) length++;
  prefixMask = u64(-1) >> (64 - 8 * length);
  prefix = load<u64>(row) & prefixMask;
}

/** A checksum of a word with the space on either side, which is never 0. Up to 24 bytes, overlapping reads take the place of a loop. */
function spelling(at: usize, length: u32): u32 {
  const last = max(length, 8) - 8;
  const unused = u64(64 - 8 * (length - last));
  let sum = (load<u64>(at) << unused) ^ rotl(load<u64>(at + (last >> 1)) << unused, 21) ^ length;
  if (length > 24)
    for (let from: u32 = 8; from < last; from += 8) sum = rotl(sum * 0x9e3779b97f4a7c15, 29) ^ load<u64>(at + from);
  sum = rotl(sum * 0x9e3779b97f4a7c15, 29) ^ (load<u64>(at + last) << unused);
  return u32((sum * 0x9e3779b97f4a7c15) >> 32) | 1;
}

/** The word lies at `at` + 1, and has room for its spaces. */
export function addWord(index: u32, at: usize, length: u32): void {
  store<u8>(at, SPACE);
  store<u8>(at + length + 1, SPACE);
  store<u32>(marks + 4 * index, spelling(at, length + 2));
}

/** Writes `POSITION`, and returns its length. */
function spell(position: u32): u32 {
  let at = POSITION + 15;
  store<u8>(at, SPACE);
  do store<u8>(--at, ZERO + u8(position % 10));
  while ((position /= 10) > 0);
  store<u8>(--at, SPACE);
  return u32(POSITION + 16 - at);
}

/** The top bit of each byte that is no digit, once 0x30 has been taken from all. Adding 0x76 sets it in any above 9. */
function strays(bytes: u64): u64 {
  return ((bytes + 0x7676767676767676) | bytes) & 0x8080808080808080;
}

/** Reads up to a batch of rows as tokens, without looking at whether their words are the known ones. */
function readRows(row: usize, end: usize, positionStart: usize, position: u32, mostWords: u32, topicCount: u32): u32 {
  const newlines = i8x16.splat(NEWLINE);
  // The last eight bytes of the position, which is counted up as text and written anew after each 9.
  let width = spell(position);
  let spelled = load<u64>(POSITION, 8);
  let count: u32 = 0;
  while (count < BATCH) {
    const at = row + positionStart + width - 1;
    if (at >= end) break;
    // The source repeats on every row. If it did not here, the position that follows would be wrong.
    if (((load<u64>(row) & prefixMask) ^ prefix) | ((load<u64>(at - 8) ^ spelled) >> u64(64 - 8 * min(width, 8))))
      break;
    const front = i8x16.bitmask(i8x16.eq(v128.load(at), newlines));
    let lineEnd = at + ctz(front | (i8x16.bitmask(i8x16.eq(v128.load(at, 16), newlines)) << 16));
    if (lineEnd === at + 32) while (load<u8>(lineEnd) !== NEWLINE) lineEnd++;

    let bytes = load<u64>(at) ^ 0x3030303030303030;
    const indexBits = ctz(inline.always(strays(bytes))) & 56;
    bytes = (((bytes << (64 - indexBits)) * 2561) >> 8) & 0x00ff00ff00ff00ff;
    const index = u32(((((bytes * 6553601) >> 16) & 0x0000ffff0000ffff) * 42949672960001) >> 32);

    const topicEnd = lineEnd - u32(load<u8>(lineEnd - 1) === RETURN);
    bytes = load<u64>(topicEnd - 8) ^ 0x3030303030303030;
    const digits = u32(clz(inline.always(strays(bytes)))) >> 3;
    const quad = u32(bytes >> 32) & (u32(-1) << (32 - 8 * digits));
    const topic = ((((quad * 2561) >> 8) & 0x00ff00ff) * 6553601) >> 16;

    const word = at + usize(indexBits >> 3);
    const length = i32(topicEnd - digits - word);
    if (
      i32(indexBits === 0) |
      i32(index >= mostWords) |
      i32(digits - 1 > 3) |
      i32(topic >= topicCount) |
      i32(length < 3)
    )
      break;
    store<u32>(SPELLINGS + 4 * count, inline.always(spelling(word, length)));
    store<usize>(WORD_STARTS + 4 * count, word);
    store<usize>(WORD_ENDS + 4 * count, word + length - 1);
    store<u32>(words + 4 * (taken + count), index);
    store<u16>(topics + 2 * (taken + count), u16(topic));
    store<usize>(ROW_ENDS + 4 * count, (row = lineEnd + 1));
    count++;
    if (u8(spelled >> 48) !== ZERO + 9) spelled += u64(1) << 48;
    else {
      width = spell(position + count);
      spelled = load<u64>(POSITION, 8);
    }
  }
  return count;
}

/** Takes the word of a row of the batch for a new one, if its index has none yet and it holds no space. */
function meetWord(index: u32, row: u32): bool {
  const start = load<usize>(WORD_STARTS + 4 * row) + 1;
  if (load<u32>(marks + 4 * index) !== 0 || load<u8>(start - 1) !== SPACE) return false;
  let end = start;
  while (load<u8>(end) > SPACE) end++;
  // Only the topic may follow it.
  if (end !== load<usize>(WORD_ENDS + 4 * row) || load<u8>(end) !== SPACE || end - start > LONGEST_NEW) return false;
  store<u32>(marks + 4 * index, load<u32>(SPELLINGS + 4 * row));
  const entry = newWords + 12 * newCount++;
  store<u32>(entry, taken + row);
  store<usize>(entry, start, 4);
  store<usize>(entry, end, 8);
  return true;
}

/** Returns where it stopped. The rows end at `end`, and the memory goes on for 64 bytes more. */
export function scan(
  row: usize,
  end: usize,
  positionStart: usize,
  position: u32,
  mostWords: u32,
  topicCount: u32,
): usize {
  taken = 0;
  newCount = 0;
  for (let known = BATCH; known === BATCH; taken += known) {
    const count = readRows(row, end, positionStart, position + taken, mostWords, topicCount);
    const indexes = words + 4 * taken;
    for (known = 0; known < count; known++) {
      const index = load<u32>(indexes + 4 * known);
      if (load<u32>(marks + 4 * index) !== load<u32>(SPELLINGS + 4 * known) && !meetWord(index, known)) break;
    }
    if (known > 0) row = load<usize>(ROW_ENDS + 4 * known - 4);
  }
  return row;
}
