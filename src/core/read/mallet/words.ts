import { range } from "d3";
import { InputError, noTokens, quote } from "../../model/errors.ts";
import { checkLimit } from "../../model/limits.ts";
import { repeatedCell } from "../../model/sparse.ts";
import type { Row } from "../../text/cells.ts";
import type { Reader } from "../format.ts";
import { areKeyLines, KEYS_ROW } from "../modelSignatures.ts";
import { CellList } from "../tables/cellList.ts";
import type { Layout } from "../tables/table.ts";
import { detached, eachLine } from "../text.ts";

const COUNTS_ROW = /^(\d+) (.*?)((?: \d+:\d+)*) *$/;

/** Gives the fields of one line after another, which must be numbered 0, 1, 2 and so on. */
function numberedLines(pattern: RegExp): (text: string, line: number) => string[] {
  let expected = 0;
  return (text, line) => {
    const [, number, ...fields] = pattern.exec(text) ?? [];
    if (Number(number) === expected++) return fields;
    throw new InputError(`This row is broken or out of order: ${quote(text)}. Write the file again.`, { line });
  };
}

export const areKeys = (rows: Row[]): boolean => areKeyLines(rows.map(({ cells }) => cells.join("\t")));

/** --output-topic-keys: id, alpha, words. */
export function keysLayout(): Layout {
  const keys: string[][] = [];
  const fieldsOf = numberedLines(KEYS_ROW);
  return {
    add({ cells, line }) {
      const [, words = ""] = fieldsOf(cells.join("\t"), line);
      checkLimit("topics", keys.push(words.split(" ").filter(Boolean).map(detached)), line);
    },
    finish: () => ({ kind: "topic keys", tool: "mallet", topicIds: range(keys.length), keys }),
  };
}

export const topicKeysReader: Reader = async ({ chunks, options: { encoding } }) => {
  const layout = keysLayout();
  await eachLine(chunks, encoding, (text, line) => {
    if (text.trim() !== "") layout.add({ cells: text.split("\t"), line });
  });
  return layout.finish();
};

/** --word-topic-counts-file: index, word, then topic:count for each topic that has the word. */
export const wordCountsReader: Reader = async ({ chunks, options: { encoding } }) => {
  const vocabulary: string[] = [];
  const counts = new CellList();
  let [topicCount, tokens] = [0, 0];
  const fieldsOf = numberedLines(COUNTS_ROW);
  await eachLine(chunks, encoding, (text, line) => {
    if (text.trim() === "") return;
    const [word, pairs] = fieldsOf(text, line);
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
};
