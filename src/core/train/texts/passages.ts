import { range } from "d3";
import type { SourceText } from "./sources/sourceTypes.ts";
import type { Tokenised } from "../../recipe/tokenise.ts";

export interface Passage {
  name: string;
  /** The index of its text. */
  text: number;
  /** Its tokens, among all those of the texts. */
  first: number;
  end: number;
  /** Its characters, within its text. */
  from: number;
  to: number;
}

/** The word before the stop has some length, so that “Mr.” ends no sentence. */
const SENTENCE_END = /^\p{L}{4,}[^\p{L}]*[.!?]|[。！？]|\n\s*\n/u;
/** How far past its length a passage may go to finish a sentence. */
const LEEWAY = 0.2;
const LONGEST_GAP = 200;

/** The tokens at which a text's passages begin. They are of nearly one length, with no scrap left at the end. */
function cutsOf(text: string, starts: Uint32Array, length: number): number[] {
  const count = length > 0 ? Math.max(1, Math.round(starts.length / length)) : 1;
  return range(count).map((passage) => {
    const even = Math.round((passage * starts.length) / count);
    for (let token = even; passage > 0 && token < even + LEEWAY * length && token < starts.length; token++) {
      if (SENTENCE_END.test(text.slice(starts[token - 1], Math.min(starts[token], starts[token - 1] + LONGEST_GAP))))
        return token;
    }
    return even;
  });
}

/** Names are made unique, since metadata is joined by them. */
function uniqueNames(texts: SourceText[]): string[] {
  const taken = new Map<string, number>();
  return texts.map(({ name }) => {
    taken.set(name, (taken.get(name) ?? 0) + 1);
    return taken.get(name) === 1 ? name : `${name} (${taken.get(name)})`;
  });
}

export function cutIntoPassages(texts: SourceText[], { starts, offsets }: Tokenised, length: number): Passage[] {
  const names = uniqueNames(texts);
  return texts.flatMap(({ text, isCounts }, index) => {
    const own = starts.subarray(offsets[index], offsets[index + 1]);
    const cuts = cutsOf(text, own, isCounts ? 0 : length);
    // An opening quotation mark goes with the word that follows it.
    const placeOf = (token: number): number =>
      own[token] -
      /[\p{Pi}\p{Ps}"'_]*$/u.exec(text.slice(Math.max(own[token - 1], own[token] - 8), own[token]))![0].length;
    const places = [0, ...cuts.slice(1).map(placeOf), text.length];
    const digits = Math.max(3, String(cuts.length).length);
    return cuts.map((cut, passage) => ({
      name: cuts.length > 1 ? `${names[index]}_${String(passage + 1).padStart(digits, "0")}` : names[index],
      text: index,
      first: offsets[index] + cut,
      end: offsets[index] + (cuts[passage + 1] ?? own.length),
      from: places[passage],
      to: places[passage + 1],
    }));
  });
}
