import { range } from "d3";
import { InputError, noTokens, quote } from "../model/errors.ts";
import { checkLimit } from "../model/limits.ts";
import { extentOf, isWhole } from "../text/cells.ts";
import type { Reader } from "./format.ts";
import { JSLDA_HEADER } from "./modelSignatures.ts";
import { TokenStore } from "./state/tokenStore.ts";
import type { Layout } from "./tables/table.ts";
import { detached, eachLine } from "./text.ts";

/** jsLDA puts every word in quotation marks and escapes nothing. A spreadsheet may have taken them off. */
const ROW = /^(\d+),(?:"(.*)"|([^",]+)),(\d+)$/s;

function brokenRow(text: string, line: number): InputError {
  const fault = `${quote(text)} is not a document's number, a word and a topic, so the file may be cut off.`;
  return new InputError(`${fault} Download the state again.`, { line });
}

/** A row for each token: its document, its word and its topic. */
function tokensLayout(): Layout {
  const store = new TokenStore();
  const indexes = new Map<string, number>();
  let document = 0;
  return {
    add({ cells, line }) {
      const [number, word, topic] = [Number(cells[0]), cells[1], Number(cells[2])];
      if (number < document)
        throw new InputError("The rows are not in the order of their documents. Sort them by DocID.", { line });
      checkLimit("documents", number + 1, line);
      checkLimit("topics", topic + 1, line);
      if (number > document) store.endDocument(document, "", indexes.size);
      document = number;
      if (!indexes.has(word)) indexes.set(detached(word), indexes.size);
      checkLimit("words", indexes.size, line);
      store.reserve(1);
      store.add(indexes.get(word)!, topic);
    },
    finish() {
      store.endDocument(document, "", indexes.size);
      if (store.total === 0) throw noTokens();
      const topicCount = store.largestTopic + 1;
      const contents = store.finish(topicCount, [...indexes.keys()]);
      return { kind: "state", topicIds: range(topicCount), openEnded: true, ...contents };
    },
  };
}

export const isJsldaHeader = (cells: string[]): boolean =>
  JSLDA_HEADER.test(`${cells.slice(0, extentOf(cells)).join()}\n`);

/** It takes the header too, which may run on into the first token. */
export function resavedJsldaLayout(): Layout {
  const tokens = tokensLayout();
  let isFirst = true;
  return {
    ...tokens,
    add({ cells: given, line }) {
      const cells = isFirst ? [given[2].slice("Topic".length), ...given.slice(3)] : given;
      isFirst = false;
      const width = extentOf(cells);
      if (width === 0) return;
      if (width !== 3 || !isWhole(cells[0]) || !isWhole(cells[2])) throw brokenRow(cells.join(), line);
      tokens.add({ cells, line });
    },
  };
}

export const jsldaReader: Reader = async ({ chunks, options }) => {
  const tokens = tokensLayout();
  await eachLine(chunks, options.encoding, (whole, line) => {
    const text = line === 1 ? `${whole}\n`.replace(JSLDA_HEADER, "").trimEnd() : whole;
    if (text === "") return;
    const row = ROW.exec(text);
    if (!row) throw brokenRow(text, line);
    tokens.add({ cells: [row[1], row[2] ?? row[3], row[4]], line });
  });
  return tokens.finish();
};
