import type { Answers } from "../../core/answers/types.ts";
import { harmfulWords } from "../../core/measures/harm.ts";
import { WORD_COLUMNS } from "../../core/measures/list.ts";
import type { TopicRow } from "../../core/model/results.ts";
import { WORD_KEYS, type Values, type WordKey } from "../../core/model/scores.ts";
import { useAnswer } from "../../state/answers.ts";
import { setStopped } from "../../state/decisions.ts";
import { go, useChoice, useParam } from "../../state/route.ts";
import { Segments } from "../../ui/controls.tsx";
import type { Column } from "../../ui/DataTable.tsx";
import { Answered } from "../parts/Answered.tsx";
import { stopColumn } from "../parts/decisionFields.tsx";
import { RouteCheck } from "../parts/routeControls.tsx";
import { numberColumn, Table, withDecimals, wordColumn } from "../parts/Table.tsx";
import { takeOutColumn, useCanRepair } from "../repair/RepairButton.tsx";

/** A column for each per-word measure that some row has. */
export const wordMeasureColumns = <Row extends { values: Values<WordKey> }>(
  rows: Row[],
  keys: readonly WordKey[] = WORD_KEYS,
): Column<Row>[] =>
  keys
    .filter((key) => rows.some(({ values }) => values[key] !== undefined))
    .map((key) => {
      const { name, decimals, reading } = WORD_COLUMNS[key];
      const isBarred = !["cumulative", "word-length"].includes(key) && WORD_COLUMNS[key].harms !== "high";
      const column = numberColumn(
        name,
        ({ values }: Row) => values[key],
        withDecimals(decimals),
        isBarred ? rows : undefined,
      );
      return { ...column, key, className: "barred", help: <p>{reading}</p> };
    });

function nameColumns<Row extends { word: string; rank: number }>(
  topic: number,
  rankName: string,
  atFault: string[] = [],
): Column<Row>[] {
  const words = wordColumn<Row>(topic);
  return [
    { ...numberColumn(rankName, ({ rank }: Row) => rank), key: "rank", className: "id" },
    {
      ...words,
      cell: (row) =>
        atFault.includes(row.word) ? <span className="harms">{words.cell!(row)}</span> : words.cell!(row),
    },
  ];
}

const HARM_NAMES: Partial<Record<WordKey, string>> = {
  "token-doc-diff": "Bursty",
  exclusivity: "Shared with other topics",
};

const USUAL_COLUMNS: string[] = ["count", "docs", "coherence", "exclusivity"] satisfies WordKey[];

const NAMED_WORDS = 8;

const finding = (name: string, words: string[]): string[] =>
  words.length > 0
    ? [`${name}: ${words.slice(0, NAMED_WORDS).join(", ")}${words.length > NAMED_WORDS ? "…" : "."}`]
    : [];

function TopWords({ topic: own, words }: { topic: TopicRow; words: Answers["topicWords"] }) {
  const { id: topic, wordsAtFault = [] } = own;
  const rows = words.map((word, index) => ({ ...word, rank: index + 1 }));
  const repairs = useCanRepair() ? [takeOutColumn(topic)] : [];
  const harmful = harmfulWords(rows);
  const asked = [useParam("show"), useParam("order")?.replace(/^-/, "")];
  const showsAll = useParam("details") !== undefined;
  const usual = rows[0].values.count === undefined ? ["prob", ...USUAL_COLUMNS] : USUAL_COLUMNS;
  const keys = WORD_KEYS.filter((key) => showsAll || usual.includes(key) || asked.includes(key));
  const columns = wordMeasureColumns(rows, keys).map((column): Column<(typeof rows)[number]> => ({
    ...column,
    cell: (row) =>
      harmful.get(column.key as WordKey)?.has(row) ? (
        <strong className="harms">{column.cell!(row)}</strong>
      ) : (
        column.cell!(row)
      ),
  }));
  const findings = [
    ...finding("Seldom with the others", wordsAtFault),
    ...[...harmful].flatMap(([key, found]) =>
      finding(
        HARM_NAMES[key]!,
        Array.from(found, ({ word }) => word),
      ),
    ),
  ];
  const heading = (
    <p className={findings.length > 0 ? "harms" : "soft"}>
      {findings.join(" ") ||
        (columns.length > 0 ? "No word stands out as harming the topic." : "These files give the words no numbers.")}
    </p>
  );
  return (
    <Table
      label={`Top words of topic ${topic}`}
      heading={heading}
      sortKey="order"
      className={showsAll ? undefined : "narrow"}
      rows={rows}
      columns={[...nameColumns(topic, "Rank", wordsAtFault), ...columns, stopColumn(), ...repairs]}
    />
  );
}

function RankedWords({ topic, by, rows }: { topic: number; by: string; rows: Answers["rankedWords"] }) {
  type Row = (typeof rows)[number];
  const reading =
    by === "frex"
      ? "FREX is the harmonic mean of a word’s ranks by probability and by exclusivity, here with no shrinkage (Bischof and Airoldi 2012)."
      : "At λ = 1 relevance is probability. Toward 0 it favours words that are rare outside the topic (Sievert and Shirley 2014).";
  const columns = [
    ...nameColumns<Row>(topic, "Rank by probability"),
    numberColumn(by === "frex" ? "FREX" : "Relevance", ({ score }: Row) => score, withDecimals(4)),
    numberColumn("Probability", ({ probability }: Row) => probability, withDecimals(4), rows),
    numberColumn("Exclusivity", ({ exclusivity }: Row) => exclusivity, withDecimals(3), rows),
    stopColumn<Row>(),
    ...(useCanRepair() ? [takeOutColumn<Row>(topic)] : []),
  ];
  return (
    <Table
      label={`Words of topic ${topic} by ${by}`}
      heading={<p className="soft">{reading}</p>}
      className="narrow"
      rows={rows}
      columns={columns}
    />
  );
}

export function WordTable({ topic: row }: { topic: TopicRow }) {
  const topic = row.id;
  const by = useChoice("rank", ["probability", "relevance", "frex"]);
  const asked = Number(useParam("lambda") ?? NaN);
  const lambda = asked >= 0 && asked <= 1 ? asked : 0.6;
  const top = useAnswer("topicWords", by === "probability" ? { topic } : undefined);
  const ranked = useAnswer(
    "rankedWords",
    by === "probability" ? undefined : { topic, by, lambda: by === "frex" ? undefined : lambda },
  );
  const isAside = useParam("tab") === "pairs";
  const shown = (top.answer ?? ranked.answer ?? []).map(({ word }) => word);
  if (top.answer?.length === 0) return null;
  return (
    <>
      <div className="controls tools">
        <Segments
          label="Rank words by"
          value={by}
          options={[
            ["probability", "Probability"],
            ["relevance", "Relevance"],
            ["frex", "FREX"],
          ]}
          onChange={(rank) => go({ rank })}
        />
        {by === "relevance" && (
          <label className="field">
            λ = {lambda.toFixed(2)}
            <input
              type="range"
              min={0}
              max={1}
              step={0.05}
              value={lambda}
              onChange={({ target }) => go({ lambda: target.value }, "replace")}
            />
          </label>
        )}
        {by === "probability" && <RouteCheck label="All columns" name="details" />}
        <span className="grow" />
        <button onClick={() => setStopped(shown, true)}>Add all to the stoplist</button>
      </div>
      {by === "probability" ? (
        <Answered isBrief={isAside} asked={top}>
          {(words) => <TopWords topic={row} words={words} />}
        </Answered>
      ) : (
        <Answered asked={ranked}>{(rows) => <RankedWords topic={topic} by={by} rows={rows} />}</Answered>
      )}
    </>
  );
}
