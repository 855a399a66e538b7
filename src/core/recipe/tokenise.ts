import { sum } from "d3";
import { withRoom } from "../model/growable.ts";
import { WITHOUT_SPACES } from "../text/wordLists.ts";
import { LONGEST_SCAN, MOST_NUMBERED, OTHER_GAP, RUN, RunScanner, UNNUMBERED } from "./runScanner.ts";
import { CHUNK, LONGEST_WORD, type Piece } from "./splitting.ts";
import { Tally } from "./removals.ts";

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
  if (gap === " ") return GAP.space;
  if (gap === ". ") return before.length <= 3 && TITLE.test(before) ? GAP.punctuation : GAP.sentence;
  return CLOSE.test(gap) ? GAP.space : COMMA.test(gap) ? GAP.punctuation : GAP.sentence;
}

/** Most runs are such, and need none of the rules for splitting. */
const PLAIN_WORD = new RegExp(`^[A-Za-z]{1,${LONGEST_WORD}}$`);
const BLANK = /[ \n]/g;

/** A long text is scanned in parts, which end where no word can go on. */
function endOfPart(text: string, from: number): number {
  BLANK.lastIndex = from + LONGEST_SCAN / 2;
  return BLANK.exec(text)?.index ?? text.length;
}

/** One serves all, since its memory is slow to make and a single short text is often tokenised. */
let scanner: RunScanner | undefined;

interface KnownPiece extends Piece {
  /** Of its spelling. A word that is too long has none. */
  index: number | undefined;
}

class Tokeniser {
  readonly spellings: string[] = [];
  readonly tooLong = new Tally(`words of more than ${LONGEST_WORD} letters`);
  /** Room that is never written to takes no memory. */
  tokens: Uint32Array;
  starts: Uint32Array;
  gaps: Uint8Array;
  length = 0;
  private readonly splits = new Map<string, KnownPiece[]>();
  private readonly chunk = new RegExp(CHUNK);
  private readonly indexes = new Map<string, number>();
  private readonly scanner = (scanner ??= new RunScanner());
  /** By the number of a run that is one whole word: one more than its spelling's index. */
  private readonly wholeWords = new Int32Array(MOST_NUMBERED);
  /** By the number of any other run. */
  private readonly piecesOfRuns = new Map<number, KnownPiece[]>();
  /** Where the text's last token ended. Before its first, this is negative. */
  private end = 0;

  constructor(
    private readonly split: (chunk: string) => Piece[],
    likelyTokens: number,
  ) {
    this.tokens = new Uint32Array(likelyTokens);
    this.starts = new Uint32Array(likelyTokens);
    this.gaps = new Uint8Array(likelyTokens);
  }

  read(text: string): void {
    const most = this.length + text.length;
    this.tokens = withRoom(this.tokens, most);
    this.starts = withRoom(this.starts, most);
    this.gaps = withRoom(this.gaps, most);
    this.end = -1;
    for (let from = 0, to = 0; from < text.length; from = to) {
      to = endOfPart(text, from);
      if (to - from <= LONGEST_SCAN) this.readRuns(text, from, to);
      else this.addPieces(text, from, this.piecesOf(text.slice(from, to)));
    }
  }

  private readRuns(text: string, from: number, to: number): void {
    const { scanner, wholeWords } = this;
    if (scanner.isFull) {
      scanner.startAfresh();
      wholeWords.fill(0);
      this.piecesOfRuns.clear();
    }
    const { runs } = scanner;
    const fields = RUN.fields * scanner.scan(text.slice(from, to));
    for (let run = 0; run < fields; run += RUN.fields) {
      const end = from + runs[run + RUN.end];
      this.readRun(text, from + runs[run + RUN.start], end, runs[run + RUN.number]);
      if (this.end === end) run = this.readUsualRuns(from, run, fields);
    }
  }

  /** Reads on from a run that ends with a token, while known words follow a space or a comma. Returns the last of them. */
  private readUsualRuns(from: number, last: number, fields: number): number {
    const { wholeWords, tokens, starts, gaps } = this;
    const { runs } = this.scanner;
    let at = this.length;
    for (let run = last + RUN.fields; run < fields; last = run, run += RUN.fields, at++) {
      const spelling = wholeWords[runs[run + RUN.number]] - 1;
      if (spelling < 0 || runs[run + RUN.gap] === OTHER_GAP) break;
      tokens[at] = spelling;
      starts[at] = from + runs[run + RUN.start];
      gaps[at] = runs[run + RUN.gap];
    }
    this.length = at;
    this.end = from + runs[last + RUN.end];
    return last;
  }

  private readRun(text: string, start: number, end: number, number: number): void {
    if (this.wholeWords[number] > 0) return this.add(text, start, end, this.wholeWords[number] - 1);
    const known = this.piecesOfRuns.get(number);
    const pieces = known ?? this.piecesOf(text.slice(start, end));
    this.addPieces(text, start, pieces);
    if (known || number === UNNUMBERED) return;
    const [first] = pieces;
    if (first?.index !== undefined && first.spelling.length === end - start) this.wholeWords[number] = first.index + 1;
    else this.piecesOfRuns.set(number, pieces);
  }

  private piecesOf(run: string): KnownPiece[] {
    if (PLAIN_WORD.test(run)) return [this.known({ spelling: run, start: 0 })];
    const all: KnownPiece[] = [];
    for (let found = this.chunk.exec(run); found; found = this.chunk.exec(run)) {
      const [chunk] = found;
      const pieces = this.splits.get(chunk) ?? this.split(chunk).map((piece) => this.known(piece));
      // Without spaces a chunk is a whole clause, which will not come again.
      if (chunk.length <= SHORT_CHUNK || !WITHOUT_SPACES.test(chunk)) this.splits.set(chunk, pieces);
      for (const { spelling, start, index } of pieces) all.push({ spelling, start: found.index + start, index });
    }
    return all;
  }

  private addPieces(text: string, from: number, pieces: KnownPiece[]): void {
    for (const { spelling, start, index } of pieces) {
      if (index === undefined) this.tooLong.add(spelling);
      else this.add(text, from + start, from + start + spelling.length, index);
    }
  }

  private known({ spelling, start }: Piece): KnownPiece {
    let index = this.indexes.get(spelling);
    if (index === undefined && spelling.length <= LONGEST_WORD) {
      index = this.spellings.push(spelling) - 1;
      this.indexes.set(spelling, index);
    }
    return { spelling, start, index };
  }

  private add(text: string, start: number, end: number, spelling: number): void {
    const at = this.length++;
    this.gaps[at] = this.end < 0 ? GAP.sentence : gapOf(text, this.end, start, this.spellings[this.tokens[at - 1]]);
    this.tokens[at] = spelling;
    this.starts[at] = start;
    this.end = end;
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
    spellings,
    tokens: tokens.subarray(0, length),
    starts: starts.subarray(0, length),
    gaps: gaps.subarray(0, length),
    offsets,
    tooLong,
  };
}
