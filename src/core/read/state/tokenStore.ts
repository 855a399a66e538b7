import { Growable, withRoom } from "../../model/growable.ts";
import { checkLimit, LIMITS } from "../../model/limits.ts";
import { PairTable } from "../../model/pairTable.ts";
import { fromCells } from "../../model/sparse.ts";
import type { Contents, TokenBlock } from "../../model/types.ts";

/** Small enough that a block is counted while it is still in the processor's cache. */
const BLOCK_TOKENS = 1 << 16;

/** Collects tokens into blocks and counts them as it goes, so that little is left to do after the last byte. */
export class TokenStore {
  /** The open block. The scanner writes here directly, after `reserve`. */
  words = new Uint32Array(2 * BLOCK_TOKENS);
  topics = new Uint16Array(2 * BLOCK_TOKENS);
  size = 0;
  total = 0;
  largestTopic = 0;

  private documentStart = 0;
  private readonly blocks: TokenBlock[] = [];
  private readonly offsets = new Growable(Uint32Array);
  private readonly numbers = new Growable(Uint32Array);
  private readonly names: string[] = [];
  private readonly wordCounts = new PairTable();
  private readonly rowOffsets = new Growable(Uint32Array);
  private readonly rowTopics = new Growable(Uint16Array);
  private readonly rowCounts = new Growable(Uint32Array);
  private readonly tally = new Uint32Array(LIMITS.topics.most);
  private readonly present = new Uint16Array(LIMITS.topics.most);

  constructor() {
    this.offsets.push(0);
    this.rowOffsets.push(0);
  }

  reserve(tokens: number): void {
    checkLimit("tokens", this.total + this.size - this.documentStart);
    this.words = withRoom(this.words, this.size + tokens);
    this.topics = withRoom(this.topics, this.size + tokens);
  }

  add(word: number, topic: number): void {
    this.words[this.size] = word;
    this.topics[this.size++] = topic;
  }

  endDocument(number: number, name: string): void {
    const { topics, tally, present, size, documentStart } = this;
    if (size === documentStart) return;
    let count = 0;
    for (let i = documentStart; i < size; i++) if (tally[topics[i]]++ === 0) present[count++] = topics[i];
    for (const topic of present.subarray(0, count).sort()) {
      this.rowTopics.push(topic);
      this.rowCounts.push(tally[topic]);
      tally[topic] = 0;
    }
    this.largestTopic = Math.max(this.largestTopic, present[count - 1]);
    this.rowOffsets.push(this.rowTopics.length);
    this.offsets.push((this.total += size - documentStart));
    if (name !== "") this.names[this.numbers.length] = name;
    this.numbers.push(number);
    if (size >= BLOCK_TOKENS) this.closeBlock();
    this.documentStart = this.size;
  }

  private closeBlock(): void {
    const { words, topics, size, wordCounts } = this;
    let wordBits = 0;
    for (let i = 0; i < size; i++) {
      wordCounts.add(words[i], topics[i], 1);
      wordBits |= words[i];
    }
    this.blocks.push({
      firstDocument: this.blocks.at(-1)?.endDocument ?? 0,
      endDocument: this.numbers.length,
      words: wordBits > 0xffff ? words.slice(0, size) : new Uint16Array(words.subarray(0, size)),
      topics: this.largestTopic > 0xff ? topics.slice(0, size) : new Uint8Array(topics.subarray(0, size)),
    });
    this.size = 0;
  }

  finish(topicCount: number, vocabulary: string[]): Contents {
    if (this.size > 0) this.closeBlock();
    const [offsets, numbers] = [this.offsets.finish(), this.numbers.finish()];
    const rows = {
      offsets: this.rowOffsets.finish(),
      columns: this.rowTopics.finish(),
      values: this.rowCounts.finish(),
    };
    const lengths = numbers.map((_, document) => offsets[document + 1] - offsets[document]);
    return {
      tokens: { blocks: this.blocks, offsets },
      documents: { numbers, rows, lengths, complete: true, precision: 0 },
      names: this.names.length > 0 ? Array.from(numbers, (_, document) => this.names[document] ?? "") : undefined,
      words: { vocabulary, kind: "counts", rows: fromCells(this.wordCounts.toCells(), topicCount, vocabulary.length) },
    };
  }
}
