import { bisectLeft, max, range, sort, sum } from "d3";
import * as v from "valibot";
import { checkLimit } from "../../model/limits.ts";
import { repeatedCell, rowSums, transpose } from "../../model/sparse.ts";
import type { ParsedFile } from "../../model/contents.ts";
import { integersFrom, misshapen, numbersFrom, shaped, wholeObject, Word } from "../json.ts";
import { divideRows } from "../tables/cellList.ts";

const TW = "dfr-browser's tw.json";
const DT = "dfr-browser's dt.json";

const TopWords = v.object({
  alpha: v.optional(numbersFrom(0)),
  // Weights may be logarithms, which rank the words just as well.
  tw: v.pipe(v.array(v.object({ words: v.array(Word), weights: numbersFrom(-Infinity) })), v.minLength(1)),
});

export function readTopWords(text: string): ParsedFile {
  const { alpha, tw } = shaped(TopWords, wholeObject(text), TW);
  checkLimit("topics", tw.length);
  if (alpha && alpha.length !== tw.length) throw misshapen(TW, `it has ${alpha.length} alphas for ${tw.length} topics`);
  if (tw.some(({ words, weights }) => words.length !== weights.length))
    throw misshapen(TW, "a topic's words and weights differ in number");
  const ranks = tw.map(({ weights }) => sort(range(weights.length), (place) => -weights[place]));
  const areCounts = tw.every(({ weights }) => weights.every((weight) => Number.isInteger(weight) && weight >= 0));
  return {
    kind: "topic keys",
    topicIds: range(tw.length),
    alpha: alpha && Float64Array.from(alpha),
    keys: tw.map(({ words }, topic) => ranks[topic].map((place) => words[place])),
    keyValues: areCounts
      ? tw.map(({ weights }, topic) => ranks[topic].map((place) => ({ count: weights[place] })))
      : undefined,
    notices: ["Topics are counted from 0 here, as in the model. dfr-browser's own page shows each number plus 1."],
  };
}

/** A matrix compressed by column: `p` has where each topic starts in `i`, the documents, and `x`, their counts. */
const Counts = v.object({ i: integersFrom(0), p: integersFrom(0), x: numbersFrom(0) });

export function readCounts(text: string): ParsedFile {
  const { i, p, x } = shaped(Counts, wholeObject(text), DT);
  const isInOrder = p[0] === 0 && p.every((start, topic) => topic === 0 || start >= p[topic - 1]);
  if (!isInOrder || p.at(-1) !== i.length || x.length !== i.length) throw misshapen(DT, "its three lists disagree");
  const documentCount = (max(i) ?? 0) + 1;
  checkLimit("topics", p.length - 1);
  checkLimit("documents", documentCount);

  // A zero that is written out would count as the topic's presence in a document.
  const kept = Uint32Array.from(x.keys()).filter((cell) => x[cell] > 0);
  if (kept.length === 0) throw misshapen(DT, "it has no counts");
  const areCounts = x.every(Number.isInteger);
  const byTopic = {
    offsets: Uint32Array.from(p, (start) => bisectLeft(kept, start)),
    columns: kept.map((cell) => i[cell]),
    values: areCounts ? kept.map((cell) => x[cell]) : Float64Array.from(kept, (cell) => x[cell]),
  };
  if (areCounts) checkLimit("tokens", sum(x));
  const all = transpose(byTopic, documentCount);
  if (repeatedCell(all)) throw misshapen(DT, "it has two counts for one topic in one document");

  // As in a state, a document with no tokens has no row.
  const numbers = Uint32Array.from(range(documentCount)).filter((row) => all.offsets[row + 1] > all.offsets[row]);
  const rows = { ...all, offsets: Uint32Array.from([0, ...numbers.map((row) => all.offsets[row + 1])]) };
  const totals = rowSums(rows);
  if (!areCounts) divideRows(rows, totals);
  const lengths = areCounts ? Uint32Array.from(totals) : undefined;
  return {
    kind: "document-topic table",
    topicIds: range(p.length - 1),
    documents: { numbers, rows, lengths, complete: true, precision: 0 },
    notices: areCounts ? [] : ["Its weights are not counts of tokens, so each document's were scaled to sum to 1."],
  };
}
