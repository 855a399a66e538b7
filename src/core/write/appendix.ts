import { range, sum } from "d3";
import { estimatedMeasures } from "../answers/summary.ts";
import { MEASURE, shortName, valueOf } from "../measures/list.ts";
import type { Decisions } from "../model/decisions.ts";
import type { Facts, TopicRow } from "../model/results.ts";
import type { MeasureKey } from "../model/scores.ts";
import { themesOf } from "../model/themes.ts";
import type { Cell } from "../text/csv.ts";
import { plainFixed } from "../text/numbers.ts";
import { SHOWN_WORDS } from "../text/search.ts";

export interface Appendix {
  header: string[];
  rows: string[][];
  isNumeric: boolean[];
  /** What the table's measures are. */
  definitions: { name: string; formula: string; text: string }[];
}

/** The reference page says how to change the thresholds. A paper says what they were. */
function definitionOf(key: MeasureKey, { thresholds: [count, high, low] }: Facts): Appendix["definitions"][number] {
  const { name, formula, symbols, reading } = MEASURE[key];
  if (key !== "allocation_count" && key !== "allocation_ratio") return { name, formula, text: `${reading} ${symbols}` };
  const used: Record<string, number> = { "0.3": count, "0.5": high, "0.02": low };
  return {
    name,
    formula: formula.replace(/0\.\d+/g, (usual) => String(used[usual])),
    text: "θ is the topic's share of a document, smoothed by α.",
  };
}

export function appendixOf(topics: TopicRow[], decisions: Decisions, keys: MeasureKey[], facts: Facts): Appendix {
  const estimated = estimatedMeasures(facts);
  const themeOf = new Map(themesOf(decisions).flatMap(({ name, members }) => members.map((id) => [id, name])));
  const ifThemed = <Cell>(cell: Cell): Cell[] => (themeOf.size > 0 ? [cell] : []);
  const names = keys.map((key) => shortName(key) + (estimated.includes(key) ? " (estimated)" : ""));
  return {
    header: ["Topic", "Label", "Verdict", "Top words", ...names, "Note", ...ifThemed("Theme")],
    isNumeric: [true, false, false, false, ...keys.map(() => true), false, ...ifThemed(false)],
    rows: topics.map((topic) => {
      const { label = "", verdict = "", note = "" } = decisions.topics[topic.id] ?? {};
      const values = keys.map((key) => plainFixed(valueOf(topic, key), MEASURE[key].decimals) ?? "");
      const words = topic.words.slice(0, SHOWN_WORDS).join(" ");
      return [String(topic.id), label, verdict, words, ...values, note, ...ifThemed(themeOf.get(topic.id) ?? "")];
    }),
    definitions: keys.map((key) => definitionOf(key, facts)),
  };
}

export interface PrintedTable {
  /** `width` is a share of the page's. */
  columns: { name: string; width: number; isNumeric: boolean }[];
  rows: { cells: string[]; note?: string }[];
}

const MEASURES_ACROSS = 5;
const ID_WIDTH = 0.1;
const TEXT_WIDTHS: Record<string, number> = { Label: 0.21, Theme: 0.18, Verdict: 0.17 };

/** No page is wide enough for every column, so the words get a table, and so do each few measures. Notes go under their rows. */
export function printedTables({ header, rows, isNumeric }: Appendix): PrintedTable[] {
  const at = (name: string): number => header.indexOf(name);
  const tableOf = (widths: [column: number, width: number][], hasNotes?: boolean): PrintedTable => ({
    columns: widths.map(([column, width]) => ({ name: header[column], width, isNumeric: isNumeric[column] })),
    rows: rows.map((row) => ({
      cells: widths.map(([column]) => oneLine(row[column])),
      note: hasNotes ? oneLine(row[at("Note")]).trim() : undefined,
    })),
  });
  const texts = Object.entries(TEXT_WIDTHS)
    .map(([name, width]): [number, number] => [at(name), width])
    .filter(([column]) => rows.some((row) => row[column]));
  const measures = range(1, header.length).filter((column) => isNumeric[column]);
  const across = Math.ceil(measures.length / Math.ceil(measures.length / MEASURES_ACROSS));
  return [
    tableOf([[0, ID_WIDTH], ...texts, [at("Top words"), 1 - ID_WIDTH - sum(texts, ([, width]) => width)]], true),
    ...range(0, measures.length, across || 1).map((first) =>
      tableOf([
        [0, ID_WIDTH],
        ...measures
          .slice(first, first + across)
          .map((column): [number, number] => [column, (1 - ID_WIDTH) / MEASURES_ACROSS]),
      ]),
    ),
  ];
}

export const appendixCells = ({ header, rows, isNumeric }: Appendix): Cell[][] => [
  header,
  ...rows.map((row) => row.map((cell, column) => (isNumeric[column] && cell !== "" ? Number(cell) : cell))),
];

const oneLine = (text: string): string => text.replace(/[\s\p{Cc}]+/gu, " ");

/** Colons, at signs and dots too, since GitHub makes links and emoji of bare text. */
const markdownText = (text: string): string => oneLine(text).replace(/[\\`*_{}[\]()<>#|!~&$^@:]|(?<=www)\./g, "\\$&");

export function toMarkdown({ header, rows, isNumeric, definitions }: Appendix): string {
  const line = (cells: string[]): string => `| ${cells.join(" | ")} |\n`;
  const rule = isNumeric.map((numeric) => (numeric ? "--:" : ":--"));
  const defined = definitions.map(({ name, formula, text }) => `\n**${markdownText(name)}.** $${formula}$. ${text}\n`);
  return [
    line(header.map(markdownText)),
    line(rule),
    ...rows.map((row) => line(row.map(markdownText))),
    ...defined,
  ].join("");
}
