import { Growable } from "../model/growable.ts";
import { WITHOUT_SPACES } from "../text/wordLists.ts";
import { CHUNK, LONGEST_WORD, type Piece } from "./splitting.ts";
import { Tally } from "./tally.ts";

/** What lies before a token. Only across the first can two words be a phrase, and after the last a capital tells nothing. */
export const GAP = { space: 0, punctuation: 1, sentence: 2 } as const;

/** Every word of some texts as it is written, before any is changed or left out. */
export interface Tokenised {
  spellings: string[];
  /** Each token's spelling. */
  tokens: Uint32Array;
  /** Where each token begins in its text. */
  starts: Uint32Array;
  gaps: Uint8Array;
  /** How many tokens come before each text, and then how many there are in all. */
  offsets: Uint32Array;
  tooLong: Tally;
}

const CLOSE = /^(?:[^\S\n]*\n?[^\S\n]*|['’‐‑.-])$/;
const COMMA = /^[,;，、][^\S\n]*\n?[^\S\n]*$/;
const TITLE = /^\p{Lu}\p{Ll}{1,2}$/u;
const LONGEST_GAP = 40;

function gapOf(text: string, from: number, to: number, before: string): number {
  if (to - from === 1 && text.charCodeAt(from) === 32) return GAP.space;
  if (to - from > LONGEST_GAP) return GAP.sentence;
  const gap = text.slice(from, to);
  if (CLOSE.test(gap)) return GAP.space;
  return COMMA.test(gap) || (gap === ". " && TITLE.test(before)) ? GAP.punctuation : GAP.sentence;
}

export function tokenise(texts: string[], split: (chunk: string) => Piece[]): Tokenised {
  const spellings: string[] = [];
  const indexes = new Map<string, number>();
  const splits = new Map<string, Piece[]>();
  const [tokens, starts, gaps] = [new Growable(Uint32Array), new Growable(Uint32Array), new Growable(Uint8Array)];
  const offsets = new Uint32Array(texts.length + 1);
  const tooLong = new Tally(`words of more than ${LONGEST_WORD} letters`);

  function piecesOf(chunk: string): Piece[] {
    const pieces = splits.get(chunk) ?? split(chunk);
    // Without spaces a chunk is a whole clause, which will not come again.
    if (pieces[0]?.spelling !== chunk && !WITHOUT_SPACES.test(chunk)) splits.set(chunk, pieces);
    return pieces;
  }
  function indexOf(spelling: string): number {
    if (!indexes.has(spelling)) indexes.set(spelling, spellings.push(spelling) - 1);
    return indexes.get(spelling)!;
  }

  texts.forEach((text, index) => {
    let [end, before] = [-Infinity, ""];
    function add(token: number, start: number): void {
      tokens.push(token);
      starts.push(start);
      gaps.push(gapOf(text, end, start, before));
      before = spellings[token];
      end = start + before.length;
    }
    const chunks = new RegExp(CHUNK);
    for (let match = chunks.exec(text); match; match = chunks.exec(text)) {
      const known = indexes.get(match[0]);
      if (known !== undefined) add(known, match.index);
      else
        for (const { spelling, start } of piecesOf(match[0])) {
          if (spelling.length <= LONGEST_WORD) add(indexOf(spelling), match.index + start);
          else tooLong.add(spelling);
        }
    }
    offsets[index + 1] = tokens.length;
  });
  return { spellings, tokens: tokens.finish(), starts: starts.finish(), gaps: gaps.finish(), offsets, tooLong };
}
