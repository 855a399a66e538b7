// Lines that many texts share, such as a publisher's notice or the foot of every letter.
import { sum } from "d3";
import { hash } from "../text/hash.ts";
import { blank, type Tally } from "./removals.ts";

/** A line recurs if it is in so many texts and such a share of them, or else in a great many. */
const MANY = { texts: 5, share: 0.2, greatMany: 100 };
const LONGEST_LINE = 2_000;
/** A text that is little else, such as a post that was sent on, keeps its lines. */
const MOST_OF_TEXT = 0.9;
/** It has three words or more, and is no line of dialogue. */
const TELLING = /^[^\p{Pi}\p{Pf}"'„—].*?\p{L}\S*\s+\S*\p{L}\S*\s+\S*\p{L}/u;

/** Dates and page numbers differ from one use of a line to the next. */
const gistOf = (line: string): string => (line.length > LONGEST_LINE ? "" : line.trim().replace(/\d+/g, "0"));

export function recurringLinesIn(texts: string[]): string[] {
  const least = Math.min(MANY.greatMany, Math.max(MANY.texts, MANY.share * texts.length));
  if (texts.length < least) return [];
  // Most lines occur once. Counting by a rough hash first keeps those out of the map.
  const buckets = new Uint8Array(2 ** Math.ceil(Math.log2(1_000 + sum(texts, ({ length }) => length) / 100)));
  const counts = new Map<string, number>();
  const linesOf = (text: string): Set<string> => new Set(text.includes("\n") ? text.split("\n").map(gistOf) : []);
  const bucketOf = (line: string): number => roughHash(line) & (buckets.length - 1);
  for (const text of texts)
    for (const line of linesOf(text)) buckets[bucketOf(line)] += +(buckets[bucketOf(line)] < least);
  for (const text of texts)
    for (const line of linesOf(text))
      if (buckets[bucketOf(line)] >= least) counts.set(line, (counts.get(line) ?? 0) + 1);
  return [...counts].flatMap(([line, count]) => (count >= least && TELLING.test(line) ? [line] : []));
}

function roughHash(line: string): number {
  let mixed = line.length;
  for (let at = 0; at < line.length; at += 3) mixed = Math.imul(mixed ^ line.charCodeAt(at), 0x01000193);
  return mixed ^ (mixed >>> 15);
}

export const isAmongHashes =
  (hashes: Set<string>) =>
  (line: string): boolean =>
    hashes.size > 0 && hashes.has(hash(line));

export function withoutLines(text: string, recurs: (line: string) => boolean, tally: Tally): string {
  const lines = text.split("\n");
  const gone = new Set<number>();
  lines.forEach((line, index) => {
    // A line that goes on with a sentence of the text's own is part of that sentence.
    const goesOn = /^\s*\p{Ll}/u.test(line) && index > 0 && lines[index - 1].trim() !== "" && !gone.has(index - 1);
    if (!goesOn && recurs(gistOf(line))) gone.add(index);
  });
  if (gone.size === 0 || sum(gone, (index) => lines[index].length) > MOST_OF_TEXT * text.trim().length) return text;
  for (const index of gone) tally.add(lines[index]);
  return lines.map((line, index) => (gone.has(index) ? blank(line) : line)).join("\n");
}
