import { ESTIMATED } from "../answers/summary.ts";
import { InputError } from "../model/errors.ts";
import { MALLET_KEYS, WORD_MEASURE_KEYS } from "../model/scores.ts";
import type { Metrics, TopicMetrics, WordMetrics } from "./outputShapes.ts";

/** XML cannot hold most control characters, not even as references. */
const escaped = (text: string): string =>
  text
    .replaceAll("&", "&amp;")
    .replaceAll("<", "&lt;")
    .replaceAll(">", "&gt;")
    .replace(/(?![\t\u007f-\u009f])\p{Cc}|[\ufffe\uffff]/gu, "\ufffd");

const attribute = (key: string, value: number | null, decimals: number): string =>
  ` ${key}='${value?.toFixed(decimals) ?? (key === "eff_num_words" ? "Infinity" : "NaN")}'`;

function wordElement(word: WordMetrics): string {
  const own = (["count", "prob", "cumulative", "docs"] as const).map((key) =>
    attribute(key, word[key], key === "count" || key === "docs" ? 0 : 5),
  );
  const scores = WORD_MEASURE_KEYS.map((key) => attribute(key, word[key], 4));
  return `<word rank='${word.rank}'${own.join("")}${scores.join("")}>${escaped(word.word)}</word>\n`;
}

const topicElement = (topic: TopicMetrics): string =>
  `<topic id='${topic.id}'${MALLET_KEYS.map((key) => attribute(key, topic[key], 4)).join("")}>\n` +
  `${topic.words.map(wordElement).join("")}</topic>\n`;

export function malletXml({ model, topics }: Metrics): string {
  const lacking = MALLET_KEYS.filter((key) => !model.measures.includes(key));
  if (lacking.length > 0) {
    throw new InputError(
      `MALLET's XML needs all twelve measures, and these files do not give ${lacking.join(", ")}. They need a state file if the model is MALLET's, and otherwise --estimate, with a document-topic table, a topic-word table and the texts.`,
    );
  }
  const comment = model.estimated.length > 0 ? `<!-- ${ESTIMATED} -->\n` : "";
  return `<?xml version="1.0" encoding="UTF-8"?>\n${comment}<model>\n${topics.map(topicElement).join("")}</model>\n`;
}
