import { max, mean, range } from "d3";
import { useContext, useState } from "react";
import type { LinkProps } from "../link.ts";
import { Legend, legendHeight } from "./Legend.tsx";
import { Canvas } from "./marks.tsx";
import { IsOnPaper } from "./paper.ts";
import { clipped, textWidth, widestOf } from "./textWidth.ts";

export interface Generation {
  title: string;
  name: string;
  nodes: { id: number; name: string; hint: string; size?: number; link?: LinkProps }[];
  /** To the next generation, in which each node has at most one parent. */
  links: { from: number; to: number; share: number; isParent: boolean }[];
}

const STEP = 19;
const WIDEST_COLUMN = 440;
const LARGEST_DOT = 8;
const KINDS = {
  continues: { name: "continues", fill: "var(--mark)" },
  splits: { name: "splits", fill: "var(--accent)" },
  merges: { name: "merges into another (dashed)", fill: "var(--warm)" },
};

const childrenOf = ({ links }: Generation, id: number): Generation["links"] =>
  links.filter(({ from, isParent }) => isParent && from === id).sort((a, b) => b.share - a.share);

/** For each generation, the row of each node. A node with no children takes a row, and a parent stands amid its own. */
function rowsOf(generations: Generation[]): { rows: Map<number, number>[]; count: number } {
  const rows = generations.map(() => new Map<number, number>());
  let count = 0;
  function place(column: number, id: number): number {
    const below = childrenOf(generations[column], id).map(({ to }) => place(column + 1, to));
    rows[column].set(id, mean(below) ?? count++);
    return rows[column].get(id)!;
  }
  generations.forEach(({ nodes }, column) => {
    for (const { id } of nodes) if (!rows[column].has(id)) place(column, id);
  });
  return { rows, count };
}

/** On paper the columns are as wide as their names need. */
function layOut(room: number, generations: Generation[], isOnPaper: boolean) {
  const { rows, count } = rowsOf(generations);
  const names = generations.flatMap(({ name, nodes }) => [name, ...nodes.map((node) => node.name)]);
  const needed = isOnPaper ? (widestOf(names) + 3 * LARGEST_DOT) / 0.6 : 0;
  const columnWidth = Math.max(needed, Math.min(WIDEST_COLUMN, room / (generations.length - 0.35)));
  const width = Math.max(room, columnWidth * (generations.length - 0.35));
  const top = legendHeight(Object.values(KINDS), width) + 54;
  const largest = max(generations, (generation) => max(generation.nodes, ({ size }) => size)) || 1;
  const nodes = generations.map(
    ({ nodes: own }, column) =>
      new Map(
        own.map((node) => {
          const x = LARGEST_DOT + column * columnWidth;
          const text = clipped(node.name, 0.65 * columnWidth - 3 * LARGEST_DOT);
          const radius = node.size === undefined ? 3 : LARGEST_DOT * Math.sqrt(node.size / largest);
          const end = x + LARGEST_DOT + 8 + textWidth(text);
          return [node.id, { ...node, text, radius, x, end, y: top + STEP * rows[column].get(node.id)! }];
        }),
      ),
  );
  const links = generations.flatMap((generation, column) =>
    generation.links.map(({ from, to, share, isParent }) => ({
      from: nodes[column].get(from)!,
      to: nodes[column + 1].get(to)!,
      share,
      kind: !isParent ? KINDS.merges : childrenOf(generation, from).length > 1 ? KINDS.splits : KINDS.continues,
    })),
  );
  const height = top + STEP * count;
  return { nodes: nodes.flatMap((own) => [...own.values()]), links, top, width, columnWidth, height };
}

interface Props {
  width: number;
  generations: Generation[];
}

function Diagram({ generations, layout }: Props & { layout: ReturnType<typeof layOut> }) {
  const { nodes, links, top, width, columnWidth, height } = layout;
  const [hovered, setHovered] = useState<(typeof nodes)[number]>();
  return (
    <Canvas width={width} height={height} rows={range(top - STEP / 2, height, STEP)}>
      <Legend keys={Object.values(KINDS)} width={width} />
      {generations.map(({ title, name }, column) => (
        <g key={column} transform={`translate(${column * columnWidth} ${top - 38})`}>
          <text fontWeight={600}>{title}</text>
          <text y={16} fill="var(--soft)">
            {clipped(name, 0.6 * columnWidth)}
          </text>
        </g>
      ))}
      {links.map(({ from, to, share, kind }, index) => {
        const bend = to.x - 0.2 * columnWidth;
        return (
          <path
            key={index}
            d={`M${from.end} ${from.y}H${Math.max(from.end, to.x - 0.36 * columnWidth)}C${bend} ${from.y} ${bend} ${to.y} ${to.x - to.radius - 2} ${to.y}`}
            fill="none"
            stroke={kind.fill}
            strokeWidth={9 * share}
            strokeDasharray={kind === KINDS.merges ? "5 3" : undefined}
            strokeOpacity={hovered && hovered !== from && hovered !== to ? 0.15 : 0.7}
          />
        );
      })}
      {nodes.map((node, index) => (
        <a
          key={index}
          {...node.link}
          onPointerEnter={() => setHovered(node)}
          onPointerLeave={() => setHovered(undefined)}
        >
          <title>{node.hint}</title>
          <circle
            cx={node.x}
            cy={node.y}
            r={node.radius}
            {...(node.size === undefined ? { fill: "none", stroke: "var(--soft)" } : { fill: "var(--soft)" })}
          />
          <text x={node.x + LARGEST_DOT + 4} y={node.y + 4}>
            {node.text}
          </text>
        </a>
      ))}
    </Canvas>
  );
}

/** Laid out here, so that hovering does not place everything again. */
export const Lineage = (props: Props) => (
  <Diagram {...props} layout={layOut(props.width, props.generations, useContext(IsOnPaper))} />
);
