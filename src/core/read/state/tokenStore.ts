import { Growable, withRoom } from "../../model/growable.ts";
import { checkLimit, LIMITS } from "../../model/limits.ts";
import { packWords } from "../../model/tokens.ts";
import type { Contents, TokenBlock } from "../../model/contents.ts";
import { WordCounts } from "./wordCounts.ts";

/** Small enough that a block is counted while it is still in the processor's cache. */
const BLOCK_TOKENS = 1 << 16;

/** Collects tokens into blocks and counts them as it goes, so that little is left to do after the last byte. */
export class TokenStore {
  /** The open block. `reserve` makes room in it. */
  private words = new Uint32Array(2 * BLOCK_TOKENS);
  private topics = new Uint16Array(2 * BLOCK_TOKENS);
  private size = 0;
  total = 0;
  largestTopic = 0;

  private documentStart = 0;
  private readonly blocks: TokenBlock[] = [];
  private readonly offsets = new Growable(Uint32Array);
  private readonly numbers = new Growable(Uint32Array);
  private readonly names: string[] = [];
  /** No topic reaches it. The header may lower it before the first token. */
  mostTopics: number = LIMITS.topics.most;
  private readonly wordCounts = new WordCounts();
  private readonly rowOffsets = new Growable(Uint32Array);
  private readonly rowTopics = new Growable(Uint16Array);
  private readonly rowCounts = new Growable(Uint32Array);
  private readonly tally = new Uint32Array(LIMITS.topics.most);
  /** A bit for each topic of the open document, which lists them in order with no sort. */
  private readonly present = new Int32Array(Math.ceil(LIMITS.topics.most / 32));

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

  addAll(words: Uint32Array, topics: Uint16Array, count: number): void {
    // Making views costs more than copying a few numbers.
    if (count < 40) for (let i = 0; i < count; i++) this.add(words[i], topics[i]);
    else {
      this.words.set(words.subarray(0, count), this.size);
      this.topics.set(topics.subarray(0, count), this.size);
      this.size += count;
    }
  }

  private countTopics(): void {
    const { topics, tally, present, size, rowTopics, rowCounts } = this;
    const { documentStart, mostTopics } = this;
    for (let i = documentStart; i < size; i++) tally[topics[i]]++;
    if (size - documentStart > mostTopics) {
      for (let topic = 0; topic < mostTopics; topic++) present[topic >> 5] |= (-tally[topic] >>> 31) << topic;
    } else for (let i = documentStart; i < size; i++) present[topics[i] >> 5] |= 1 << topics[i];
    for (let group = 0; 32 * group < mostTopics; group++) {
      for (let bits = present[group]; bits !== 0; bits &= bits - 1) {
        const topic = 32 * group + 31 - Math.clz32(bits & -bits);
        rowTopics.push(topic);
        rowCounts.push(tally[topic]);
        tally[topic] = 0;
      }
      present[group] = 0;
    }
    this.largestTopic = Math.max(this.largestTopic, rowTopics.items[rowTopics.length - 1]);
  }

  endDocument(number: number, name: string, wordCount: number): void {
    const { size, documentStart } = this;
    if (size === documentStart) return;
    this.countTopics();
    this.rowOffsets.push(this.rowTopics.length);
    this.offsets.push((this.total += size - documentStart));
    if (name !== "") this.names[this.numbers.length] = name;
    this.numbers.push(number);
    if (size >= BLOCK_TOKENS) this.closeBlock(wordCount);
    this.documentStart = this.size;
  }

  private closeBlock(wordCount: number): void {
    const { words, topics, size, wordCounts } = this;
    wordCounts.reserve(wordCount, this.largestTopic + 1);
    wordCounts.add(words, topics, size);
    this.blocks.push({
      firstDocument: this.blocks.at(-1)?.endDocument ?? 0,
      endDocument: this.numbers.length,
      ...packWords(words.subarray(0, size)),
      topics: this.largestTopic > 0xff ? topics.slice(0, size) : new Uint8Array(topics.subarray(0, size)),
    });
    this.size = 0;
  }

  finish(topicCount: number, vocabulary: string[]): Contents {
    if (this.size > 0) this.closeBlock(vocabulary.length);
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
      words: { vocabulary, kind: "counts", rows: this.wordCounts.finish(vocabulary.length, topicCount) },
    };
  }
}
