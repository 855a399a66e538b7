import { extent, scaleLinear } from "d3";
import type { LinkProps } from "../link.ts";
import { AxisName, ticksOf, XAxis } from "./axes.tsx";
import { Legend, legendHeight, shapePath, type Key } from "./Legend.tsx";
import { Canvas, Lines, Mark, rowEdges, SELECTED_TEXT } from "./marks.tsx";
import { useLines } from "./paper.ts";
import { widestOf } from "./textWidth.ts";

export interface Leaf {
  name: string;
  key?: Key;
  isChosen: boolean;
  link: LinkProps;
}

export interface Fork {
  /** It joins the leaves from `from` up to `at` with those from `at` up to `to`. */
  from: number;
  at: number;
  to: number;
  value: number;
  hint: string;
  link: LinkProps;
}

interface Props {
  width: number;
  leaves: Leaf[];
  forks: Fork[];
  axis: string;
  keys: Key[];
}

/** Names down the side, joined the further to the right the lower their value is. */
export function Tree({ width, leaves, forks, axis, keys }: Props) {
  const linesOf = useLines();
  const top = legendHeight(keys, width) + 40;
  const left = Math.min(0.55 * width, widestOf(leaves.map(({ name }) => name)) * 1.04 + 20);
  const names = leaves.map(({ name }) => linesOf(name, left - 16));
  const edges = rowEdges(names, top, leaves.length <= 20 ? 24 : 19);
  const [low = 0, high = 1] = extent(forks, ({ value }) => value);
  const x = scaleLinear([high, low], [left + 22, width - 14]);
  const ends = new Map(
    leaves.map((_, leaf) => [`${leaf} ${leaf + 1}`, { x: left, y: (edges[leaf] + edges[leaf + 1]) / 2 }]),
  );
  const placed = forks
    .toSorted((a, b) => a.to - a.from - (b.to - b.from))
    .map((fork) => {
      const upper = ends.get(`${fork.from} ${fork.at}`)!;
      const lower = ends.get(`${fork.at} ${fork.to}`)!;
      const end = { x: x(fork.value), y: (upper.y + lower.y) / 2 };
      ends.set(`${fork.from} ${fork.to}`, end);
      const isChosen = leaves.slice(fork.from, fork.to).every((leaf) => leaf.isChosen);
      const colour = isChosen ? "var(--accent)" : "var(--mark)";
      return { ...fork, ...end, isChosen, colour, path: `M${upper.x} ${upper.y}H${end.x}V${lower.y}H${lower.x}` };
    });
  return (
    <Canvas width={width} height={edges.at(-1)! + 4} rows={edges}>
      <Legend keys={keys} width={width} />
      <AxisName right={width} y={top - 29} text={`← ${axis}`} />
      <XAxis ticks={ticksOf(x, 70)} from={top - 2} to={edges.at(-1)!} />
      {placed.map(({ path, colour, isChosen }, index) => (
        <path key={index} d={path} fill="none" stroke={colour} strokeWidth={isChosen ? 2 : 1.2} />
      ))}
      {leaves.map(({ name, key, isChosen, link }, leaf) => {
        const y = (edges[leaf] + edges[leaf + 1]) / 2;
        return (
          <a key={leaf} {...link} aria-label={name} aria-current={isChosen || undefined}>
            <rect className="screen-only hit" y={edges[leaf]} width={left + 6} height={edges[leaf + 1] - edges[leaf]} />
            <Lines lines={names[leaf]} x={left - 10} y={y} textAnchor="end" {...(isChosen && SELECTED_TEXT)} />
            <path
              transform={`translate(${left} ${y})`}
              d={shapePath(key?.shape, key ? 4.5 : 2.5)}
              fill={key?.fill ?? "var(--mark)"}
            />
          </a>
        );
      })}
      {placed.map((fork, index) => (
        <Mark key={index} {...fork.link} label={fork.hint} className="screen-only">
          <circle className="hit" cx={fork.x} cy={fork.y} r={10} />
          <circle cx={fork.x} cy={fork.y} r={3.5} fill={fork.colour} />
        </Mark>
      ))}
    </Canvas>
  );
}
