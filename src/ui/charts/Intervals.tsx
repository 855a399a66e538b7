import { extent, scaleLinear } from "d3";
import { useContext } from "react";
import type { LinkProps } from "../link.ts";
import { ticksOf, XAxis, XAxisName } from "./axes.tsx";
import { Canvas, Lines, Mark, plotBetween, rowEdges, SELECTED_TEXT } from "./marks.tsx";
import { IsOnPaper, useLines } from "./paper.ts";
import { LINE_HEIGHT, widestOf, wrapped } from "./textWidth.ts";

export interface Interval {
  name: string;
  value: number;
  low: number;
  high: number;
  text: string;
  hint: string;
  /** Drawn solid. The rest are hollow. */
  isClear: boolean;
  isSelected?: boolean;
  link: LinkProps;
}

interface Props {
  width: number;
  items: Interval[];
  axis: string;
  /** What lies to the left of zero, and what to the right. */
  sides: [string, string];
}

/** How much wider than measured a heading is, being bold. */
const BOLD = 1.18;

/** A dot with its interval for each item, on one scale around zero. */
export function Intervals({ width, items, axis, sides }: Props) {
  const linesOf = useLines();
  const isOnPaper = useContext(IsOnPaper);
  const [left, right] = plotBetween(items, width, 0.42);
  const [low = 0, high = 0] = extent([0, ...items.flatMap((item) => [item.low, item.high])]);
  const x = scaleLinear([low, high > low ? high : 1], [left + 6, right]);
  const heads = [`←\u00a0${sides[0]}`, `${sides[1]}\u00a0→`].map((side) => wrapped(side, (width / 2 - 8) / BOLD));
  const [leftHead, rightHead] = heads.map((lines) => BOLD * widestOf(lines));
  const headHeight = LINE_HEIGHT * Math.max(...heads.map(({ length }) => length));
  const split = Math.min(width - rightHead - 8, Math.max(x(0), leftHead + 8));
  const top = headHeight + 26;
  const names = items.map(({ name }) => linesOf(name, left - 8));
  const edges = rowEdges(names, top, items.length <= 20 && !isOnPaper ? 24 : 17);
  const bottom = edges.at(-1)!;
  const ticks = ticksOf(x, right - left < 300 ? 35 : 60);
  const axisLines = wrapped(axis, width);
  return (
    <Canvas width={width} height={bottom + 26 + LINE_HEIGHT * axisLines.length} rows={edges}>
      <Lines lines={heads[0]} x={split - 8} y={headHeight / 2} textAnchor="end" fontWeight={600} />
      <Lines lines={heads[1]} x={split + 8} y={headHeight / 2} fontWeight={600} />
      <XAxis ticks={ticks} from={top - 2} to={bottom} />
      <XAxis ticks={ticks} from={bottom} to={bottom - 1} />
      <XAxisName lines={axisLines} right={width} bottom={bottom} />
      <line x1={x(0)} x2={x(0)} y1={top - 2} y2={bottom} stroke="var(--ink)" />
      {items.map((item, index) => {
        const y = (edges[index] + edges[index + 1]) / 2;
        const colour = item.isClear ? "var(--accent)" : "var(--soft)";
        return (
          <Mark key={index} {...item.link} label={item.hint} isSelected={item.isSelected}>
            <rect className="screen-only hit" y={edges[index]} width={width} height={edges[index + 1] - edges[index]} />
            <Lines lines={names[index]} x={left - 4} y={y} textAnchor="end" {...(item.isSelected && SELECTED_TEXT)} />
            <line x1={x(item.low)} x2={x(item.high)} y1={y} y2={y} stroke={colour} strokeWidth={item.isClear ? 2 : 1} />
            <circle
              cx={x(item.value)}
              cy={y}
              r={3.6}
              fill={item.isClear ? colour : "var(--paper)"}
              stroke={colour}
              strokeWidth={1.2}
            />
            <text x={width - 2} y={y + 4} textAnchor="end" fontSize={11} fill="var(--soft)">
              {item.text}
            </text>
          </Mark>
        );
      })}
    </Canvas>
  );
}
