// A permutation test of the difference between two groups' mean shares (Good 2005; Phipson and Smyth 2010).
import { cross, randomLcg, range, shuffler, sum } from "d3";
import { stretch, type Steps } from "../model/steps.ts";

/** The units of the first group and of the second. Groups are shuffled only within a stratum. */
export type Stratum = [number[], number[]];
export type SharesOf = (unit: number) => Float64Array;

export interface Shuffling {
  /** Of an exact test, all that there are, the observed one included. */
  shuffles: number;
  isExact: boolean;
  /** The units were too many to shuffle afresh each time. */
  isInParts: boolean;
  /** No topic's p can be smaller. */
  leastP: number;
}

interface Tested {
  p: number;
  low: number;
  high: number;
}

const SEED = 1;
const TAIL = 0.025;
const FEWEST_SHUFFLES = 9_999;
/** One topic alone can reach q < 0.05 only with more than 40 shuffles for each topic. */
const SHUFFLES_PER_TOPIC = 50;
/** Sums that are closer differ only by rounding. */
const TIE = 1e-9;
const MOST_NUMBERS_HELD = 25e6;
/** One shuffle may draw this many units, and more where the topics are few. */
const MOST_DRAWN = { units: 250, shares: 50_000 };
const PARTS = { fewest: 16, mostUnits: 2_000, fewestShuffles: 100, mostShuffles: 1_000, additions: 2e8 };
const SHUFFLES_PER_STEP = 32;

export const weightOf = (a: number, b: number): number => (a * b) / (a + b);
const sizeOf = (strata: Stratum[]): number => sum(strata, ([a, b]) => a.length + b.length);
/** A shuffle need only draw the smaller group. */
const drawnIn = (strata: Stratum[]): number => sum(strata, ([a, b]) => Math.min(a.length, b.length));

function countShuffles(strata: Stratum[]): number {
  let count = 1;
  for (const [a, b] of strata) {
    const [fewer, more] = [Math.min(a.length, b.length), Math.max(a.length, b.length)];
    for (let i = 1; i <= fewer; i++) count = (count * (more + i)) / i;
  }
  return count;
}

export function shufflingOf(strata: Stratum[], topics: number): Shuffling {
  const wanted = Math.max(FEWEST_SHUFFLES, SHUFFLES_PER_TOPIC * topics - 1);
  const possible = countShuffles(strata);
  if (possible <= wanted)
    return { shuffles: possible, isExact: true, isInParts: false, leastP: Math.min(1, 2 / possible) };
  const isInParts =
    drawnIn(strata) > Math.max(MOST_DRAWN.units, MOST_DRAWN.shares / topics) ||
    sizeOf(strata) * topics > MOST_NUMBERS_HELD;
  return { shuffles: wanted, isExact: false, isInParts, leastP: 2 / (wanted + 1) };
}

/** The shares of a stratum's units, of which the first `drawn` are its smaller group. */
interface Deck {
  rows: Float64Array[];
  drawn: number;
}

/** Where the second group is drawn, its shares are negated: what it gains, the first loses. */
function deckOf([a, b]: Stratum, sharesOf: SharesOf): Deck {
  if (a.length <= b.length) return { rows: [...a, ...b].map(sharesOf), drawn: a.length };
  const rows = [...b, ...a].map(sharesOf);
  for (const row of rows) for (let topic = 0; topic < row.length; topic++) row[topic] = -row[topic];
  return { rows, drawn: b.length };
}

/** Nearly all the time goes here, and four rows at once save stores. */
function addRows(sums: Float64Array, rows: Float64Array[], count: number): void {
  let i = 0;
  for (; i + 4 <= count; i += 4) {
    const [a, b, c, d] = [rows[i], rows[i + 1], rows[i + 2], rows[i + 3]];
    for (let topic = 0; topic < sums.length; topic++) sums[topic] += a[topic] + b[topic] + c[topic] + d[topic];
  }
  for (; i < count; i++) for (let topic = 0; topic < sums.length; topic++) sums[topic] += rows[i][topic];
}

function choices<Item>(items: Item[], count: number, from = 0): Item[][] {
  if (count === 0) return [[]];
  return range(from, items.length - count + 1).flatMap((first) =>
    choices(items, count - 1, first + 1).map((rest) => [items[first], ...rest]),
  );
}

/** Adds the shares that one shuffle draws. */
type Draw = (sums: Float64Array, shuffle: number) => void;

function everyDraw(decks: Deck[]): Draw {
  const all = cross(...decks.map(({ rows, drawn }) => choices(rows, drawn))) as Float64Array[][][];
  return (sums, shuffle) => all[shuffle].forEach((rows) => addRows(sums, rows, rows.length));
}

const randomDraw =
  (decks: Deck[], random: () => number): Draw =>
  (sums) => {
    for (const { rows, drawn } of decks) {
      for (let i = 0; i < drawn; i++) {
        const other = i + Math.floor(random() * (rows.length - i));
        [rows[i], rows[other]] = [rows[other], rows[i]];
      }
      addRows(sums, rows, drawn);
    }
  };

/** For each shuffle and then each topic, how far it moves the first group's sum. The first shuffle is the observed one. */
function* movesOf(decks: Deck[], draw: Draw, count: number, topics: number): Steps<Float32Array> {
  const [observed, sums] = [new Float64Array(topics), new Float64Array(topics)];
  for (const { rows, drawn } of decks) addRows(observed, rows, drawn);
  const moves = new Float32Array(count * topics);
  for (let shuffle = 1; shuffle < count; shuffle++) {
    draw(sums.fill(0), shuffle);
    for (let topic = 0; topic < topics; topic++) {
      const move = sums[topic] - observed[topic];
      moves[shuffle * topics + topic] = Math.abs(move) < TIE ? 0 : move;
    }
    if (shuffle % SHUFFLES_PER_STEP === 0) yield shuffle / count;
  }
  return moves;
}

/** A large stratum is dealt at random into smaller ones with the same mix of the groups, and small ones are gathered. */
function partsOf(strata: Stratum[], random: () => number): Stratum[][] {
  const size = Math.min(PARTS.mostUnits, sizeOf(strata) / PARTS.fewest);
  const parts: Stratum[][] = [];
  let room = 0;
  for (const stratum of strata) {
    const hands = range(Math.ceil(sizeOf([stratum]) / size)).map((): Stratum => [[], []]);
    stratum.forEach((units, side) =>
      shuffler(random)([...units]).forEach((unit, index) => hands[index % hands.length][side].push(unit)),
    );
    for (const hand of hands.filter(([a, b]) => a.length > 0 && b.length > 0)) {
      if (sizeOf([hand]) > room) {
        parts.push([]);
        room = size;
      }
      parts.at(-1)!.push(hand);
      room -= sizeOf([hand]);
    }
  }
  return parts;
}

/**
 * Each part is shuffled `kept` times, and a shuffle of the whole takes one of those from every part. The observed
 * grouping is among them and as likely as any other, so the test keeps its level.
 */
function* movesInParts(strata: Stratum[], sharesOf: SharesOf, count: number, topics: number, kept: number) {
  const random = randomLcg(SEED);
  const parts = partsOf(strata, random);
  const moves = new Float32Array(count * topics);
  for (const [index, part] of parts.entries()) {
    const decks = part.map((stratum) => deckOf(stratum, sharesOf));
    const steps = movesOf(decks, randomDraw(decks, random), kept, topics);
    addTaken(moves, yield* stretch(index / parts.length, (index + 1) / parts.length, steps), topics, random);
  }
  return moves;
}

function addTaken(moves: Float32Array, ofPart: Float32Array, topics: number, random: () => number): void {
  for (let to = topics; to < moves.length; to += topics) {
    const from = Math.floor((random() * ofPart.length) / topics) * topics;
    for (let topic = 0; topic < topics; topic++) moves[to + topic] += ofPart[from + topic];
  }
}

/** The interval leaves out zero exactly when p < 0.05. */
function testedFrom(moves: Float32Array, topic: number, topics: number, weight: number): Tested {
  const own = new Float32Array(moves.length / topics);
  let [above, below] = [0, 0];
  for (let shuffle = 0; shuffle < own.length; shuffle++) {
    const move = moves[shuffle * topics + topic];
    own[shuffle] = move;
    if (move >= 0) above++;
    if (move <= 0) below++;
  }
  own.sort();
  const rank = Math.ceil(TAIL * own.length);
  return {
    p: Math.min(1, (2 * Math.min(above, below)) / own.length),
    low: (0 - own[own.length - rank]) / weight,
    high: (0 - own[rank - 1]) / weight,
  };
}

/** Every stratum must hold both groups. `sharesOf` must give a new array each time. */
export function* permutationTest(strata: Stratum[], sharesOf: SharesOf, topics: number): Steps<Tested[]> {
  const { shuffles, isExact, isInParts } = shufflingOf(strata, topics);
  const count = isExact ? shuffles : shuffles + 1;
  const affordable = Math.floor(PARTS.additions / drawnIn(strata) / topics);
  const kept = Math.max(PARTS.fewestShuffles, Math.min(PARTS.mostShuffles, affordable));
  // In parts, one shuffle in `kept` is the observed one, which shortens the moves by that share.
  const weight = sum(strata, ([a, b]) => weightOf(a.length, b.length)) * (isInParts ? 1 - 1 / kept : 1);
  const batch = Math.floor(MOST_NUMBERS_HELD / count);
  const tested: Tested[] = [];
  for (let from = 0; from < topics; from += batch) {
    const width = Math.min(batch, topics - from);
    const ofBatch: SharesOf = width === topics ? sharesOf : (unit) => sharesOf(unit).slice(from, from + width);
    const decks = isInParts ? [] : strata.map((stratum) => deckOf(stratum, ofBatch));
    const steps = isInParts
      ? movesInParts(strata, ofBatch, count, width, kept)
      : movesOf(decks, isExact ? everyDraw(decks) : randomDraw(decks, randomLcg(SEED)), count, width);
    const moves = yield* stretch(from / topics, (from + width) / topics, steps);
    for (let topic = 0; topic < width; topic++) tested.push(testedFrom(moves, topic, width, weight));
  }
  return tested;
}

export function benjaminiHochberg(pValues: number[]): number[] {
  const adjusted = [...pValues];
  let least = 1;
  range(pValues.length)
    .sort((a, b) => pValues[b] - pValues[a])
    .forEach((index, larger) => {
      least = Math.min(least, (pValues[index] * pValues.length) / (pValues.length - larger));
      adjusted[index] = least;
    });
  return adjusted;
}
