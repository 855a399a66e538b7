import { symbolDiamond, symbolCross } from "d3";
import type { RunRow } from "../../core/answers/types.ts";
import { fixed } from "../../core/text/numbers.ts";
import { counted } from "../../core/text/counts.ts";
import { Figure } from "../../ui/charts/Figure.tsx";
import type { Key } from "../../ui/charts/Legend.tsx";
import { Scatter, type Dot } from "../../ui/charts/Scatter.tsx";
import { useRunLink } from "./runLinks.tsx";

interface RunMeasure {
  key: "topics" | "logLikelihood" | "npmi" | "exclusivity" | "coherence" | "stability" | "mixed" | "background";
  name: string;
  decimals: number;
  reading: string;
}

const SIZE: RunMeasure = { key: "topics", name: "Topics", decimals: 0, reading: "" };
const COHERENCE: RunMeasure = {
  key: "coherence",
  name: "Coherence",
  decimals: 1,
  reading: "Whether the top words occur in the same documents. It falls as topics get smaller.",
};
const EXCLUSIVITY: RunMeasure = {
  key: "exclusivity",
  name: "Exclusivity",
  decimals: 3,
  reading: "How far each topic’s top words are its own. It falls as more topics share them.",
};

export const RUN_MEASURES: RunMeasure[] = [
  {
    key: "logLikelihood",
    name: "Log-likelihood",
    decimals: 4,
    reading: "Per token, as MALLET prints it. It tells how well the run fits its own corpus, and is no held-out score.",
  },
  {
    key: "npmi",
    name: "NPMI",
    decimals: 3,
    reading: "Whether each topic’s top words belong together. Higher is better.",
  },
  COHERENCE,
  EXCLUSIVITY,
  {
    key: "stability",
    name: "Stability",
    decimals: 3,
    reading: "How like its topics are to those of the other seeds of its family.",
  },
  { key: "mixed", name: "Mixed topics", decimals: 0, reading: "The topics that are noted as mixed." },
  {
    key: "background",
    name: "Background topics",
    decimals: 0,
    reading: "The topics that are noted as background language or near-stopwords.",
  },
];

const TYPICAL: Key = { name: "most typical", fill: "var(--ink)", shape: symbolDiamond };
const APART: Key = { name: "not comparable", fill: "var(--warm)", shape: symbolCross };
const OPEN: Key = { name: "this run", fill: "var(--accent)" };

interface Props {
  rows: RunRow[];
  open: string;
}

function RunChart({ rows, open, x, y }: Props & { x: RunMeasure; y: RunMeasure }) {
  const linkOf = useRunLink();
  const plotted = rows.filter((row) => row[x.key] !== undefined && row[y.key] !== undefined);
  if (plotted.length < 2) return null;
  const dots = plotted.map((row, id): Dot => ({
    ...(row.isApart ? APART : row.isTypical && TYPICAL),
    ...(row.id === open && { fill: OPEN.fill }),
    id,
    name: row.name,
    x: row[x.key]!,
    y: row[y.key]!,
    hint: `${row.family ?? counted(row.topics, "topic")}: ${y.name} ${fixed(row[y.key]!, y.decimals)}`,
    label: x === SIZE ? undefined : "if room",
    link: linkOf(row.id) ?? linkOf(open)!,
  }));
  const keys = [
    OPEN,
    ...(plotted.some((row) => row.isTypical) ? [TYPICAL] : []),
    ...(plotted.some((row) => row.isApart) ? [APART] : []),
  ];
  return (
    <Figure
      isExact
      title={x === SIZE ? `${y.name} by size` : `${y.name} against ${x.name.toLowerCase()}`}
      caption={
        x === SIZE ? y.reading : "Of two runs of one family, the one further up and to the right does better on both."
      }
      table={() => [["run", x.name, y.name], ...dots.map((dot) => [dot.name, dot.x, dot.y])]}
    >
      {(width) => <Scatter width={width} height={250} dots={dots} x={x} y={y} keys={keys} />}
    </Figure>
  );
}

export const RunCharts = (props: Props) => (
  <div className="columns three">
    {RUN_MEASURES.filter((measure) => measure !== COHERENCE).map((measure) => (
      <RunChart key={measure.key} {...props} x={SIZE} y={measure} />
    ))}
    <RunChart {...props} x={EXCLUSIVITY} y={COHERENCE} />
  </div>
);
