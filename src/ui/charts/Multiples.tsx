import { max, range } from "d3";
import { useContext } from "react";
import type { LinkProps } from "../link.ts";
import { Canvas, Lines, SELECTED_TEXT } from "./marks.tsx";
import { IsOnPaper, useLines } from "./paper.ts";
import { clipped, LINE_HEIGHT, textWidth, widestOf } from "./textWidth.ts";

interface Multiple {
  name: string;
  values: (number | null)[];
  /** A few letters, opposite the top of its scale. */
  remark?: string;
  isSelected?: boolean;
  link: LinkProps;
}

interface Props {
  width: number;
  panels: Multiple[];
  ticks: string[];
  format: (value: number) => string;
  isShared: boolean;
  /** For each bin: whether it rests on so little that it is drawn hollow. */
  thin: boolean[];
  /** A single panel, as wide as there is room. */
  isAlone?: boolean;
}

const [GAP, TOP, BOTTOM, ROW] = [22, 32, 82, 114];
/** Two fit across a printed column. */
const LEAST_WIDTH = { screen: 168, paper: 140 };

const tallestOf = ({ values }: Multiple): number => max(values, (value) => value ?? 0) ?? 0;

/** As many of the bins as there is room to name, at even steps. */
function namedBins(ticks: string[], width: number) {
  const step = width / ticks.length;
  const widest = Math.min(widestOf(ticks, 10), width / 2 - 8);
  const namesAll = step > Math.min(34, widest + 3);
  const every = namesAll ? 1 : Math.ceil((widest + 8) / step);
  return range(0, ticks.length, every)
    .filter((bin) => namesAll || bin * step + widest <= width + GAP / 3)
    .map((bin) => ({
      text: clipped(ticks[bin], namesAll ? step - 2 : widest, 10),
      middle: (bin + 0.5) * step,
      x: (bin + (namesAll ? 0.5 : 0)) * step,
      anchor: namesAll ? ("middle" as const) : ("start" as const),
    }));
}

/** One small column chart for each topic, all over the same bins. */
export function Multiples({ width, panels, ticks, format, isShared, isAlone, thin }: Props) {
  const least = LEAST_WIDTH[useContext(IsOnPaper) ? "paper" : "screen"];
  const columns = isAlone
    ? 1
    : Math.min(Math.max(3, panels.length), Math.max(1, Math.floor((width + GAP) / (least + GAP))));
  const inner = (width + GAP) / columns - GAP;
  const step = inner / ticks.length;
  const overall = max(panels, tallestOf) ?? 0;
  const linesOf = useLines();
  const names = panels.map(({ name }) => linesOf(name, inner));
  const extra = ((max(names, ({ length }) => length) ?? 1) - 1) * LINE_HEIGHT;
  const row = ROW + extra;
  const named = namedBins(ticks, inner);
  const rows = Math.ceil(panels.length / columns);
  const height = rows * row - 12;
  return (
    <Canvas width={width} height={height} rows={[...range(rows).map((index) => index * row), height]}>
      {panels.map(({ name, values, remark, isSelected, link }, index) => {
        const tallest = isShared ? overall : tallestOf(panels[index]);
        const bar = (value: number | null, bin: number): string =>
          value
            ? `M${((bin + 0.08) * step).toFixed(1)} ${BOTTOM}v${((value / tallest) * (TOP - BOTTOM)).toFixed(1)}h${(0.84 * step).toFixed(1)}V${BOTTOM}z`
            : "";
        return (
          <a key={index} {...link} aria-label={name} aria-current={isSelected || undefined}>
            <g
              transform={`translate(${(index % columns) * (inner + GAP)} ${Math.floor(index / columns) * row + extra})`}
            >
              <rect className="screen-only hit" x={-4} width={inner + 8} height={ROW - 12} />
              <Lines
                lines={names[index]}
                x={0}
                y={9 - ((names[index].length - 1) * LINE_HEIGHT) / 2}
                {...(isSelected && SELECTED_TEXT)}
              />
              <path
                d={`M${textWidth(format(tallest), 10) + 4} ${TOP}H${inner}M0 ${BOTTOM}H${inner}${named.map(({ middle }) => `M${middle.toFixed(1)} ${BOTTOM}v3`).join("")}`}
                stroke="var(--rule)"
              />
              <path
                d={values.map((value, bin) => (thin[bin] ? "" : bar(value, bin))).join("")}
                fill={isSelected ? "var(--accent)" : "var(--mark)"}
              />
              <path
                d={values.map((value, bin) => (thin[bin] ? bar(value, bin) : "")).join("")}
                fill="none"
                stroke="var(--mark)"
                strokeWidth={0.8}
              />
              <g fontSize={10} fill="var(--soft)">
                <text y={TOP - 3}>{format(tallest)}</text>
                {remark && (
                  <text x={inner} y={TOP - 3} textAnchor="end">
                    {remark}
                  </text>
                )}
                {named.map(({ text, x, anchor }) => (
                  <text key={x} x={x} y={BOTTOM + 13} textAnchor={anchor}>
                    {text}
                  </text>
                ))}
              </g>
            </g>
          </a>
        );
      })}
    </Canvas>
  );
}
