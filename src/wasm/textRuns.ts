// Numbers the runs of a text in UTF-8: what stands between the ASCII characters that no word can hold.
// core/recipe/runScanner.ts lays out the memory.

/** A run is known by so many bytes, with zeros after its end. A longer one gets no number. */
const KEY: u32 = 32;
const LONG = u32.MAX_VALUE;
/** What is written of a run: its number, its start and end in the string, what stands before it, and its key. */
const RUN: u32 = 16 + KEY;
const SLOT_BITS = 19;
const SLOT_COUNT = 1 << SLOT_BITS;

/** What stands before a run. The first two are as in core/recipe/tokenise.ts's `GAP`. */
const AFTER_SPACE = 0;
const AFTER_COMMA = 1;
const AFTER_OTHER = 2;
const SPACE = 0x20;
const COMMA_AND_SPACE = 0x202c;

/** By hash: a run's number, from 1. By number: its key. */
let slots: usize = 0;
let keys: usize = 0;
let numbered: u32 = 0;

export function startAfresh(slotsAt: usize, keysAt: usize): void {
  slots = slotsAt;
  keys = keysAt;
  if (numbered > 0) memory.fill(slots, 0, 4 * SLOT_COUNT);
  numbered = 0;
}

export function runsNumbered(): u32 {
  return numbered;
}

function equal(bytes: v128, byte: i8): v128 {
  return i8x16.eq(bytes, i8x16.splat(byte));
}

function within(bytes: v128, first: i8, count: i8): v128 {
  return i8x16.le_u(i8x16.sub(bytes, i8x16.splat(first)), i8x16.splat(count - 1));
}

/** A bit for each of 16 bytes that is a letter, a digit, one of " # ' - _, or beyond ASCII. */
function inRun(at: usize): u32 {
  const bytes = v128.load(at);
  const alphanumeric = v128.or(within(v128.or(bytes, i8x16.splat(0x20)), 0x61, 26), within(bytes, 0x30, 10));
  const quoting = v128.or(within(bytes, 0x22, 2), equal(bytes, 0x27));
  const joining = v128.or(equal(bytes, 0x2d), equal(bytes, 0x5f));
  return i8x16.bitmask(v128.or(v128.or(bytes, alphanumeric), v128.or(quoting, joining)));
}

function firstBytes(at: usize, count: i32): v128 {
  const places = i8x16(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
  return v128.and(v128.load(at), i8x16.lt_s(places, i8x16.splat(i8(count))));
}

function hashOf(hash: u64, bytes: v128): u64 {
  const first = (hash ^ i64x2.extract_lane(bytes, 0)) * 0x9e3779b97f4a7c15;
  return (rotl<u64>(first, 32) ^ i64x2.extract_lane(bytes, 1)) * 0x9e3779b97f4a7c15;
}

function slotOf(head: v128, tail: v128): u32 {
  return u32(hashOf(hashOf(0, tail), head) >> (64 - SLOT_BITS));
}

function isKeyOf(run: u32, head: v128, tail: v128): bool {
  const key = keys + KEY * run;
  return !v128.any_true(v128.or(v128.xor(v128.load(key), head), v128.xor(v128.load(key, 16), tail)));
}

function numberOf(head: v128, tail: v128): u32 {
  let slot = slotOf(head, tail);
  for (let run = load<u32>(slots + 4 * slot); run !== 0; run = load<u32>(slots + 4 * slot)) {
    if (isKeyOf(run, head, tail)) return run;
    slot = (slot + 1) & (SLOT_COUNT - 1);
  }
  store<u32>(slots + 4 * slot, ++numbered);
  v128.store(keys + KEY * numbered, head);
  v128.store(keys + KEY * numbered, tail, 16);
  return numbered;
}

/** How many more bytes some characters take than a string has places for them. */
function surplusOf(from: usize, to: usize): usize {
  let surplus: usize = 0;
  for (let at = from; at < to; at++) surplus += u32((load<u8>(at) & 0xc0) === 0x80) - u32(load<u8>(at) >= 0xf0);
  return surplus;
}

/** Each run has been given the number in its hash's slot, which is nearly always its own. */
function correctNumbers(first: usize, end: usize): void {
  for (let run = first; run < end; run += RUN) {
    const head = v128.load(run, 16);
    const tail = v128.load(run, 32);
    if (load<u32>(run) === LONG) store<u32>(run, 0);
    else if (!isKeyOf(load<u32>(run), head, tail)) store<u32>(run, numberOf(head, tail));
  }
}

/** Returns how many runs there are. No branch here rests on the table, so the waits for it overlap. */
export function scan(text: usize, size: usize, output: usize): usize {
  const stop = text + size;
  store<u8>(stop, 0);
  let origin = text;
  let written = output;
  let lastEnd = text;
  for (let at = text; at < stop; at++) {
    let length = ctz(~inRun(at));
    if (length === 0) continue;
    if (length === 16) for (let more: u32 = 16; more === 16; length += more) more = ctz(~inRun(at + length));
    const head = firstBytes(at, min(length, KEY));
    const tail = firstBytes(at + 16, min(length, KEY) - 16);
    const isAfterSpace = i32(at - lastEnd === 1) & i32(load<u8>(lastEnd) === SPACE);
    const isAfterComma = i32(at - lastEnd === 2) & i32(load<u16>(lastEnd) === COMMA_AND_SPACE);
    store<u32>(written, length > KEY ? LONG : load<u32>(slots + 4 * slotOf(head, tail)));
    store<u32>(written, at - origin, 4);
    if (length > KEY || i8x16.bitmask(v128.or(head, tail)) !== 0) origin += surplusOf(at, at + length);
    lastEnd = at += length;
    store<u32>(written, at - origin, 8);
    store<u32>(written, select(AFTER_SPACE, select(AFTER_COMMA, AFTER_OTHER, isAfterComma), isAfterSpace), 12);
    v128.store(written, head, 16);
    v128.store(written, tail, 32);
    written += RUN;
  }
  correctNumbers(output, written);
  return (written - output) / RUN;
}
