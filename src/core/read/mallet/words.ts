import { range } from "d3";
import { InputError, noTokens, quote } from "../../model/errors.ts";
import { checkLimit } from "../../model/limits.ts";
import { repeatedCell } from "../../model/sparse.ts";
import type { Reader } from "../format.ts";
import type { Chunks } from "../input.ts";
import { CellList } from "../tables/cellList.ts";
import { detached, wholeLines } from "../text.ts";
import { KEYS_ROW } from "./recognise.ts";

const COUNTS_ROW = /^(\d+) (.*?)((?: \d+:\d+)*) *$/;

/** Visits rows that must be numbered 0, 1, 2 and so on. */
async function eachRow(
  chunks: Chunks,
  encoding: string | undefined,
  pattern: RegExp,
  visit: (fields: string[], line: number) => void,
): Promise<void> {
  let [line, expected] = [0, 0];
  for await (const text of wholeLines(chunks, encoding)) {
    for (const row of text.split("\n").slice(0, -1)) {
      line++;
      if (row.trim() === "") continue;
      const [, number, ...fields] = pattern.exec(row) ?? [];
      if (Number(number) !== expected++) {
        throw new InputError(`This row is broken or out of order: ${quote(row)}. Write the file again.`, { line });
      }
      visit(fields, line);
    }
  }
}

/** --output-topic-keys: id, alpha, words. */
export const topicKeysReader: Reader = {
  async read({ chunks, options: { encoding } }) {
    const keys: string[][] = [];
    await eachRow(chunks, encoding, KEYS_ROW, ([, words = ""], line) => {
      checkLimit("topics", keys.push(words.split(" ").filter(Boolean).map(detached)), line);
    });
    return { kind: "topic keys", tool: "mallet", topicIds: range(keys.length), keys };
  },
};

/** --word-topic-counts-file: index, word, then topic:count for each topic that has the word. */
export const wordCountsReader: Reader = {
  async read({ chunks, options: { encoding } }) {
    const vocabulary: string[] = [];
    const counts = new CellList();
    let [topicCount, tokens] = [0, 0];
    await eachRow(chunks, encoding, COUNTS_ROW, ([word, pairs], line) => {
      if (pairs === "" && / \d+:?$/.test(word))
        throw new InputError("This row is cut off. Write the file again.", { line });
      for (const pair of pairs.split(" ").slice(1)) {
        const [topic, count] = pair.split(":").map(Number);
        checkLimit("topics", (topicCount = Math.max(topicCount, topic + 1)), line);
        checkLimit("tokens", (tokens += count), line);
        if (count > 0) counts.add(topic, vocabulary.length, count);
      }
      checkLimit("words", vocabulary.push(detached(word)), line);
    });
    if (tokens === 0) throw noTokens();
    const matrix = counts.toRows(topicCount, vocabulary.length);
    const doubled = repeatedCell(matrix);
    if (doubled)
      throw new InputError(`The word ${quote(vocabulary[doubled[1]])} lists a topic twice. Write the file again.`);
    const rows = { ...matrix, values: Uint32Array.from(matrix.values) };
    return {
      kind: "topic-word table",
      tool: "mallet",
      topicIds: range(topicCount),
      openEnded: true,
      words: { vocabulary, rows, kind: "counts" },
    };
  },
};
