import { MEASURE } from "../measures/list.ts";
import { MEASURE_KEYS } from "../model/scores.ts";
import { markEstimates, toCsv } from "../text/csv.ts";
import { plainFixed } from "../text/numbers.ts";
import { malletXml } from "./malletXml.ts";
import type { Metrics, TopicMetrics } from "./outputShapes.ts";
import { textTable } from "./textTable.ts";

/** Released columns keep their places, so stability comes last. */
const MEASURES_OF_A_RUN = MEASURE_KEYS.filter((key) => key !== "stability");

const wordsOf = ({ words }: TopicMetrics, count?: number): string =>
  words
    .slice(0, count)
    .map(({ word }) => word)
    .join(" ");
const kindsOf = ({ notes }: TopicMetrics): string => notes.map(({ kind }) => kind).join(" ");

/** Adds two last columns to a header and the topics' rows, where there are themes. */
function withThemeColumns<Value>(topics: TopicMetrics[], rows: Value[][]): (Value | string)[][] {
  if (!topics.some(({ theme }) => theme)) return rows;
  const added = [["theme", "members"], ...topics.map(({ theme = "", members = [] }) => [theme, members.join(" ")])];
  return rows.map((row, index) => [...row, ...added[index]]);
}

function metricsTable({ model: { measures, estimated }, topics }: Metrics): string {
  const header = ["id", ...measures.map((key) => (estimated.includes(key) ? `~${key}` : key)), "notes", "words"];
  const rows = topics.map((topic) => [
    String(topic.id),
    ...measures.map((key) => plainFixed(topic[key], MEASURE[key].decimals) ?? "-"),
    kindsOf(topic),
    wordsOf(topic, 8),
  ]);
  return textTable(withThemeColumns(topics, [header, ...rows]), 1 + measures.length);
}

function metricsCsv({ model, topics }: Metrics): string {
  const header = ["id", ...MEASURES_OF_A_RUN, "notes", "words", "stability"];
  const rows = topics.map((topic) => [
    topic.id,
    ...MEASURES_OF_A_RUN.map((key) => topic[key]),
    kindsOf(topic),
    wordsOf(topic),
    topic.stability,
  ]);
  return toCsv(markEstimates(withThemeColumns(topics, [header, ...rows]), model.estimated));
}

export const toJson = (value: unknown): string => `${JSON.stringify(value, null, 2)}\n`;

export const METRICS_FORMATS = { table: metricsTable, csv: metricsCsv, json: toJson, xml: malletXml };
