// Gives a model without a state the tokens that it lacks: for each word of each text, one draw of a topic.
import { bisectRight, cumsum, randomLcg } from "d3";
import { InputError } from "../model/errors.ts";
import type { NumberArray } from "../model/growable.ts";
import { checkLimit } from "../model/limits.ts";
import { memo } from "../model/memo.ts";
import { Phi } from "../model/phi.ts";
import { fromCells, transpose, type SparseRows } from "../model/sparse.ts";
import { Theta } from "../model/theta.ts";
import { packWords } from "../model/tokens.ts";
import type { DocumentTopics, Model } from "../model/contents.ts";
import { listed } from "../text/counts.ts";
import { textWordsOf } from "./textPairs.ts";

const SEED = 1;

interface Estimate {
  /** The model with tokens and word counts. Its documents keep the shares of their table. */
  model: Model;
  counts: DocumentTopics;
}

/** What the files lack for an estimate. */
export function lacksForEstimate({ documents, words, texts }: Model): string[] {
  const needs: [isHeld: unknown, name: string][] = [
    [documents?.complete, "a complete document-topic table"],
    [words, "the topics’ word probabilities"],
    [documents && texts, "the texts"],
  ];
  return needs.flatMap(([isHeld, name]) => (isHeld ? [] : [name]));
}

/** Each token's topic, drawn in proportion to θ × φ. */
function drawTopics(theta: Theta, phi: Phi, texts: Uint32Array[], into: Uint16Array): void {
  const random = randomLcg(SEED);
  const { offsets, columns, values } = transpose(phi.words.rows, phi.words.vocabulary.length);
  const topicCount = theta.alpha.length;
  const unsmoothed = theta.alpha.map((_, topic) => phi.of(topic, 1) - phi.of(topic, 0));
  const sums = new Float64Array(topicCount);
  let at = 0;
  texts.forEach((words, document) => {
    const shares = theta.ofDocument(document);
    const scales = shares.map((share, topic) => share * unsmoothed[topic]);
    // β gives every topic some weight for every word. Where nothing has any, θ alone decides.
    const smoothing = cumsum(phi.beta > 0 ? scales : shares);
    const smoothed = phi.beta * smoothing[topicCount - 1];
    for (const word of words) {
      const from = offsets[word];
      let total = 0;
      for (let i = from; i < offsets[word + 1]; i++) sums[i - from] = total += values[i] * scales[columns[i]];
      const draw = random() * (total + smoothed);
      into[at++] =
        draw < total
          ? columns[from + bisectRight(sums, draw, 0, offsets[word + 1] - from - 1)]
          : bisectRight(smoothing, random() * smoothing[topicCount - 1], 0, topicCount - 1);
    }
  });
}

/** How often each column stands with each row, from a row and a column for every token. */
function tally(rows: NumberArray, columns: NumberArray, rowTotal: number, columnTotal: number): SparseRows {
  const sorted = fromCells({ rows, columns, values: new Uint32Array(rows.length) }, rowTotal, columnTotal);
  const offsets = new Uint32Array(rowTotal + 1);
  const { columns: distinct, values } = sorted;
  let size = 0;
  for (let row = 0; row < rowTotal; row++) {
    for (let i = sorted.offsets[row]; i < sorted.offsets[row + 1]; i++) {
      if (size === offsets[row] || distinct[size - 1] !== distinct[i]) distinct[size++] = distinct[i];
      values[size - 1]++;
    }
    offsets[row + 1] = size;
  }
  return { offsets, columns: distinct.slice(0, size), values: values.slice(0, size) };
}

export const estimateOf = memo((model: Model): Estimate => {
  const theta = new Theta(model.documents!, model.topicIds.length, model.alpha);
  const phi = new Phi(model.words!, model.beta);
  const { vocabulary, words: texts } = textWordsOf(model)!;
  const lengths = Uint32Array.from(texts, ({ length }) => length);
  const offsets = Uint32Array.from([0, ...cumsum(lengths)]);
  const total = offsets[texts.length];
  if (total === 0)
    throw new InputError("No word of the texts is in the model’s vocabulary, so nothing can be estimated.");
  checkLimit("estimatedTokens", total);
  const words = new Uint32Array(total);
  const holders = new Uint32Array(total);
  const topics = new Uint16Array(total);
  texts.forEach((own, document) => {
    words.set(own, offsets[document]);
    holders.fill(document, offsets[document], offsets[document + 1]);
  });
  drawTopics(theta, phi, texts, topics);

  const topicCount = model.topicIds.length;
  const rows = tally(topics, words, topicCount, vocabulary.length);
  const block = { firstDocument: 0, endDocument: texts.length, topics, ...packWords(words) };
  return {
    model: {
      ...model,
      tokens: { blocks: [block], offsets },
      words: { vocabulary, kind: "counts", rankedBy: phi.words.rows, rows },
    },
    counts: { ...model.documents!, lengths, rows: tally(holders, topics, texts.length, topicCount) },
  };
});

/** Refuses a request for an estimate that the files can neither give nor do without. */
export function checkEstimate(model: Model): void {
  const lacks = lacksForEstimate(model);
  if (!model.tokens && !model.reported && lacks.length > 0)
    throw new InputError(`An estimate also needs ${listed(lacks)}.`);
}
