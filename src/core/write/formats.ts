import { MEASURE } from "../measures/list.ts";
import { MEASURE_KEYS } from "../model/scores.ts";
import { markEstimates, toCsv } from "../text/csv.ts";
import { plainFixed } from "../text/numbers.ts";
import { malletXml } from "./malletXml.ts";
import type { Metrics, TopicMetrics } from "./report.ts";
import { textTable } from "./textTable.ts";

/** Released columns keep their places, so stability comes last. */
const MEASURES_OF_A_RUN = MEASURE_KEYS.filter((key) => key !== "stability");

const wordsOf = ({ words }: TopicMetrics, count?: number): string =>
  words
    .slice(0, count)
    .map(({ word }) => word)
    .join(" ");
const kindsOf = ({ notes }: TopicMetrics): string => notes.map(({ kind }) => kind).join(" ");

/** Two last columns, where there are themes. */
const themeCells = (topics: TopicMetrics[], topic?: TopicMetrics): string[] =>
  topics.some(({ theme }) => theme)
    ? topic
      ? [topic.theme ?? "", topic.members?.join(" ") ?? ""]
      : ["theme", "members"]
    : [];

export const toJson = (value: unknown): string => `${JSON.stringify(value, null, 2)}\n`;

export const METRICS_FORMATS = {
  table: ({ model: { measures, estimated }, topics }: Metrics): string =>
    textTable(
      [
        [
          "id",
          ...measures.map((key) => (estimated.includes(key) ? `~${key}` : key)),
          "notes",
          "words",
          ...themeCells(topics),
        ],
        ...topics.map((topic) => [
          String(topic.id),
          ...measures.map((key) => plainFixed(topic[key], MEASURE[key].decimals) ?? "-"),
          kindsOf(topic),
          wordsOf(topic, 8),
          ...themeCells(topics, topic),
        ]),
      ],
      1 + measures.length,
    ),
  csv: ({ model, topics }: Metrics): string =>
    toCsv(
      markEstimates(
        [
          ["id", ...MEASURES_OF_A_RUN, "notes", "words", "stability", ...themeCells(topics)],
          ...topics.map((topic) => [
            topic.id,
            ...MEASURES_OF_A_RUN.map((key) => topic[key]),
            kindsOf(topic),
            wordsOf(topic),
            topic.stability,
            ...themeCells(topics, topic),
          ]),
        ],
        model.estimated,
      ),
    ),
  json: toJson,
  xml: malletXml,
};
