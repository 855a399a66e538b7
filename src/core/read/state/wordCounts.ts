import { withRoom } from "../../model/growable.ts";
import { transpose, type SparseRows } from "../../model/sparse.ts";

const FEWEST_WAITING = 256;

/**
 * Counts tokens by topic and word. A table of all the pairs would miss the processor's cache at almost every token.
 * Here a token only joins its topic's queue, and a full queue is counted in a tally the size of the vocabulary.
 */
export class WordCounts {
  private readonly queues: Uint32Array[] = [];
  private waiting = new Int32Array(0);
  private readonly rows: { words: Uint32Array; counts: Uint32Array }[] = [];
  private tally = new Uint32Array(0);
  private found = new Uint32Array(0);

  /** The bounds are above every word and topic that has been added. */
  reserve(wordBound: number, topicBound: number): void {
    this.tally = withRoom(this.tally, wordBound);
    this.found = withRoom(this.found, wordBound + 1);
    this.waiting = withRoom(this.waiting, topicBound);
    while (this.queues.length < topicBound) {
      this.queues.push(new Uint32Array(FEWEST_WAITING));
      this.rows.push({ words: new Uint32Array(0), counts: new Uint32Array(0) });
    }
  }

  add(words: Uint32Array, topics: Uint16Array, size: number): void {
    const { queues, waiting } = this;
    for (let i = 0; i < size; i++) {
      const topic = topics[i];
      const queue = queues[topic];
      queue[waiting[topic]] = words[i];
      if (++waiting[topic] === queue.length) this.count(topic);
    }
  }

  private count(topic: number): void {
    const { tally, found } = this;
    const { words, counts } = this.rows[topic];
    const [queue, waiting] = [this.queues[topic], this.waiting[topic]];
    let size = words.length;
    found.set(words);
    for (let i = 0; i < size; i++) tally[words[i]] = counts[i];
    for (let i = 0; i < waiting; i++) if (tally[queue[i]]++ === 0) found[size++] = queue[i];
    const row = { words: found.slice(0, size), counts: new Uint32Array(size) };
    for (let i = 0; i < size; i++) {
      row.counts[i] = tally[found[i]];
      tally[found[i]] = 0;
    }
    this.rows[topic] = row;
    this.waiting[topic] = 0;
    // Counting takes time for each word of the topic, so the queue stays longer than they are many.
    if (queue.length < 2 * size) this.queues[topic] = new Uint32Array(4 * size);
  }

  finish(wordCount: number, topicCount: number): SparseRows {
    this.reserve(wordCount, topicCount);
    const offsets = new Uint32Array(topicCount + 1);
    for (let topic = 0; topic < topicCount; topic++) {
      this.count(topic);
      offsets[topic + 1] = offsets[topic] + this.rows[topic].words.length;
    }
    const [columns, values] = [new Uint32Array(offsets[topicCount]), new Uint32Array(offsets[topicCount])];
    this.rows.forEach(({ words, counts }, topic) => {
      columns.set(words, offsets[topic]);
      values.set(counts, offsets[topic]);
    });
    // There and back puts each row in word order.
    return transpose(transpose({ offsets, columns, values }, wordCount), topicCount);
  }
}
