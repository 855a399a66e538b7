import { useContext } from "react";
import type { Answers } from "../../core/answers/types.ts";
import { shortName, valueOf } from "../../core/measures/list.ts";
import type { MeasureKey } from "../../core/model/scores.ts";
import { fixed } from "../../core/text/numbers.ts";
import { counted, listed } from "../../core/text/counts.ts";
import { useAnswer } from "../../state/answers.ts";
import { go, linkTo, useParam } from "../../state/route.ts";
import { useSummary } from "../../state/study.ts";
import { listIn, useSorted, useVisibleTopics } from "../../state/topics.ts";
import { Figure } from "../../ui/charts/Figure.tsx";
import { Matrix, type MatrixCell } from "../../ui/charts/Matrix.tsx";
import { Check } from "../../ui/controls.tsx";
import { IsPresenting } from "../../ui/presenting.ts";
import { Answered } from "../parts/Answered.tsx";
import { MeasureSelect, measureTable, useMeasure } from "../parts/measureParts.tsx";
import { MeasureScatter } from "../parts/MeasureScatter.tsx";
import { topicLink, useTopicNames } from "../parts/namedLinks.tsx";
import { ColourByTheme } from "../parts/showingThemes.tsx";
import { CsvButton } from "../parts/Table.tsx";
import { TopicsTable } from "../topics/TopicsTable.tsx";

const FOLLOWS_SIZE = 0.7;

function sizeSentence({ keys, rows }: Answers["correlations"]): string {
  const size = keys.includes("tokens") ? "tokens" : "w";
  const row = rows[keys.indexOf(size)];
  if (!row) return "";
  const followers = keys.flatMap((key, i) =>
    key !== size && Math.abs(row[i] ?? 0) >= FOLLOWS_SIZE ? [`${shortName(key)} (${fixed(row[i]!, 2)})`] : [],
  );
  return followers.length > 0
    ? `These largely follow topic size, and say little more than it does: ${listed(followers)}.`
    : "No measure here merely follows topic size.";
}

function Correlations({ answer, x, y }: { answer: Answers["correlations"]; x: MeasureKey; y: MeasureKey }) {
  const { keys, rows } = answer;
  function cellAt(row: number, column: number): MatrixCell | undefined {
    const value = rows[row][column];
    if (column >= row || value === null) return;
    return {
      strength: Math.sign(value) * value ** 2,
      text: fixed(value, 1).replace("0.", ".").replace("1.0", "1"),
      hint: `${shortName(keys[row])} against ${shortName(keys[column])}: ${fixed(value, 2)}`,
      isMarked: [x, y].includes(keys[row]) && [x, y].includes(keys[column]),
      link: linkTo({ x: keys[column], y: keys[row], log: undefined }),
    };
  }
  if (useContext(IsPresenting) || keys.length < 2) return null;
  return (
    <Figure
      title="Rank correlations between the measures"
      caption={sizeSentence(answer)}
      minWidth={120 + 20 * keys.length}
      table={() => [["", ...keys], ...rows.map((row, i) => [keys[i], ...row])]}
    >
      {(width) => <Matrix width={width} names={keys.map(shortName)} cellAt={cellAt} markColour="var(--ink)" />}
    </Figure>
  );
}

function Brushed({ keys }: { keys: MeasureKey[] }) {
  const chosen = new Set(listIn(useParam("ids")).map(Number));
  const rows = useSorted(useVisibleTopics().filter(({ id }) => chosen.has(id)));
  const nameOf = useTopicNames();
  return (
    <div className="block">
      <div className="heading">
        <h2>{counted(rows.length, "topic")} chosen</h2>
        <div className="controls tools">
          <a {...linkTo({ view: "topics", q: undefined, note: undefined })}>See them in the full table</a>
          <button onClick={() => go({ ids: undefined })}>Clear</button>
          <CsvButton label="Chosen topics" table={() => measureTable(rows, keys, nameOf)} />
        </div>
      </div>
      <TopicsTable rows={rows} keys={[...keys, "verdict"]} />
    </div>
  );
}

export default function ScatterView() {
  const [x, y] = [useMeasure("x", ["tokens", "w"]), useMeasure("y", ["coherence", "p", "corpus_dist"])];
  const { topics } = useSummary();
  const hasPositives = (axis: string): boolean =>
    topics.some((topic) => (valueOf(topic, axis === "x" ? x : y) ?? 0) > 0);
  const asked = useParam("log") ?? "";
  const log = ["x", "y"].filter((axis) => asked.includes(axis) && hasPositives(axis)).join("");
  const isBrushed = useParam("ids") !== undefined;
  const logCheck = (axis: string) => (
    <Check
      checked={log.includes(axis)}
      disabled={!hasPositives(axis)}
      onChange={(isOn) => go({ log: (isOn ? log + axis : log.replace(axis, "")) || undefined })}
    >
      Log {axis}
      {!hasPositives(axis) && <small> needs values above 0</small>}
    </Check>
  );
  return (
    <>
      <h1>Any two measures</h1>
      <p className="lead tools">Drag across the plot to filter the table. A cell of the matrix picks the axes.</p>
      <div className="controls tools">
        <MeasureSelect label="x axis" value={x} onChange={(key) => go({ x: key })} />
        {logCheck("x")}
        <MeasureSelect label="y axis" value={y} onChange={(key) => go({ y: key })} />
        {logCheck("y")}
        <ColourByTheme />
      </div>
      <div className="columns">
        <MeasureScatter
          axes={{ x, y, logX: log.includes("x") || undefined, logY: log.includes("y") || undefined }}
          linkOf={topicLink}
          onBrush={(ids) => go({ ids: ids.sort((a, b) => a - b).join() || undefined })}
        />
        <Answered asked={useAnswer("correlations", {})}>
          {(answer) => <Correlations answer={answer} x={x} y={y} />}
        </Answered>
      </div>
      {isBrushed && <Brushed keys={[...new Set([x, y])]} />}
    </>
  );
}
