import { sum } from "d3";
import { withRoom } from "../model/growable.ts";
import { WITHOUT_SPACES } from "../text/wordLists.ts";
import { CHUNK, IN_CHUNK, LONGEST_WORD, type Piece } from "./splitting.ts";
import { HASH_START, hashOn, Spellings } from "./spellings.ts";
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
const SHORT_CHUNK = 3;

function gapOf(text: string, from: number, to: number, before: string): number {
  if (to - from > LONGEST_GAP) return GAP.sentence;
  const gap = text.slice(from, to);
  if (gap === ". ") return before.length <= 3 && TITLE.test(before) ? GAP.punctuation : GAP.sentence;
  return CLOSE.test(gap) ? GAP.space : COMMA.test(gap) ? GAP.punctuation : GAP.sentence;
}

/** Nearly every word is plain letters between separators, and needs none of the rules for splitting. */
const UNKNOWN = 0;
const LETTER = 1;
const SEPARATOR = 2;
const SPECIAL = 3;
const kinds = new Uint8Array(1 << 16);

function learnKind(code: number): number {
  const character = String.fromCharCode(code);
  const isLetter = /\p{L}/u.test(character) && !WITHOUT_SPACES.test(character);
  return (kinds[code] = isLetter ? LETTER : IN_CHUNK.test(character) ? SPECIAL : SEPARATOR);
}

const kindOf = (code: number): number => (kinds[code] === UNKNOWN ? learnKind(code) : kinds[code]);

const SPACE = 32;
const COMMA_CODE = 44;

/** With a space after them. Strings come in many inner forms, and an array is read much faster. */
function codesOf(text: string, room: Uint16Array): Uint16Array {
  const { length } = text;
  const codes = withRoom(room, length + 1);
  for (let at = 0; at < length; at++) codes[at] = String.prototype.charCodeAt.call(text, at);
  codes[length] = SPACE;
  return codes;
}

class Tokeniser {
  readonly spellings = new Spellings();
  readonly tooLong = new Tally(`words of more than ${LONGEST_WORD} letters`);
  /** Room that is never written to takes no memory. */
  tokens: Uint32Array;
  starts: Uint32Array;
  gaps: Uint8Array;
  length = 0;
  private readonly split: (chunk: string) => Piece[];
  private readonly splits = new Map<string, Piece[]>();
  private readonly chunk = new RegExp(CHUNK.source, "uy");
  /** Where the text's last token ended. Before its first, this is negative. */
  private end = 0;
  private codes: Uint16Array = new Uint16Array(0);

  constructor(split: (chunk: string) => Piece[], likelyTokens: number) {
    this.split = split;
    [this.tokens, this.starts, this.gaps] = [
      new Uint32Array(likelyTokens),
      new Uint32Array(likelyTokens),
      new Uint8Array(likelyTokens),
    ];
  }

  read(text: string): void {
    const most = this.length + text.length;
    [this.tokens, this.starts, this.gaps] = [
      withRoom(this.tokens, most),
      withRoom(this.starts, most),
      withRoom(this.gaps, most),
    ];
    const codes = (this.codes = codesOf(text, this.codes));
    this.end = -2;
    const { length } = text;
    for (let start = 0; start < length;) {
      let end = start;
      let hash = HASH_START;
      for (; kindOf(codes[end]) === LETTER; end++) hash = hashOn(hash, codes[end]);
      if (kindOf(codes[end]) === SPECIAL || end - start > LONGEST_WORD) start = this.readChunk(text, start);
      else {
        if (end > start) this.add(text, start, end, hash);
        start = end + 1;
      }
    }
  }

  /** Returns where to read on. */
  private readChunk(text: string, start: number): number {
    this.chunk.lastIndex = start;
    const [chunk] = this.chunk.exec(text) ?? [];
    if (!chunk) return start + (text.codePointAt(start)! > 0xffff ? 2 : 1);
    const pieces = this.splits.get(chunk) ?? this.split(chunk);
    // Without spaces a chunk is a whole clause, which will not come again.
    if (chunk.length <= SHORT_CHUNK || !WITHOUT_SPACES.test(chunk)) this.splits.set(chunk, pieces);
    for (const { spelling, start: within } of pieces) {
      if (spelling.length > LONGEST_WORD) this.tooLong.add(spelling);
      else {
        const [from, to] = [start + within, start + within + spelling.length];
        let hash = HASH_START;
        for (let at = from; at < to; at++) hash = hashOn(hash, this.codes[at]);
        this.add(text, from, to, hash);
      }
    }
    return start + chunk.length;
  }

  private add(text: string, start: number, end: number, hash: number): void {
    const at = this.length++;
    this.gaps[at] = this.gapBefore(text, start, at);
    this.tokens[at] = this.spellings.indexAt(text, this.codes, start, end, hash);
    this.starts[at] = start;
    this.end = end;
  }

  private gapBefore(text: string, start: number, at: number): number {
    const { codes, end } = this;
    if (end < 0) return GAP.sentence;
    if (start - end === 1 && codes[end] === SPACE) return GAP.space;
    if (start - end === 2 && codes[end] === COMMA_CODE && codes[end + 1] === SPACE) return GAP.punctuation;
    return gapOf(text, end, start, this.spellings.all[this.tokens[at - 1]]);
  }
}

export function tokenise(texts: string[], split: (chunk: string) => Piece[]): Tokenised {
  const tokeniser = new Tokeniser(split, Math.ceil(sum(texts, ({ length }) => length) / 5));
  const offsets = new Uint32Array(texts.length + 1);
  texts.forEach((text, index) => {
    tokeniser.read(text);
    offsets[index + 1] = tokeniser.length;
  });
  const { spellings, tokens, starts, gaps, length, tooLong } = tokeniser;
  return {
    spellings: spellings.all,
    tokens: tokens.subarray(0, length),
    starts: starts.subarray(0, length),
    gaps: gaps.subarray(0, length),
    offsets,
    tooLong,
  };
}
