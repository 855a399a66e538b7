import type { ScaleContinuousNumeric } from "d3";
import { Lines } from "./marks.tsx";
import { LINE_HEIGHT, textWidth } from "./textWidth.ts";

export type Scale = ScaleContinuousNumeric<number, number>;

interface Tick {
  at: number;
  text: string;
}

/** Two ticks give a scale, and a third shows whether it is even. */
const FEWEST_TICKS = 3;
const MOST_TRIES = 12;

/** Leaves out the ticks whose text would run into the one before. */
export function uncrowded(ticks: Tick[], scale: Scale): Tick[] {
  const [from, to] = scale.range();
  let last: Tick | undefined;
  return ticks.filter((tick) => {
    const room = from < to ? (textWidth(tick.text) + textWidth(last?.text ?? "")) / 2 + 8 : 16;
    if (tick.text === "" || (last && Math.abs(tick.at - last.at) < room)) return false;
    last = tick;
    return true;
  });
}

/** About one tick in every `spacing` pixels, and more where that would leave too few to read the axis by. */
export function readableTicks(scale: Scale, spacing: number, ticksFor: (count: number) => Tick[]): Tick[] {
  const [from, to] = scale.range();
  const first = Math.max(2, Math.floor(Math.abs(to - from) / spacing));
  let best: Tick[] = [];
  for (let count = first; count < first + MOST_TRIES && best.length < FEWEST_TICKS; count++) {
    const ticks = uncrowded(ticksFor(count), scale);
    if (ticks.length > best.length) best = ticks;
  }
  return best;
}

/** A specifier for whole numbers, which ends in d, gets ticks only at those. */
export const ticksOf = (scale: Scale, spacing: number, specifier?: string): Tick[] =>
  readableTicks(scale, spacing, (count) => {
    const format = scale.tickFormat(count, specifier ?? ("base" in scale ? ",~r" : undefined));
    return scale
      .ticks(count)
      .filter((value) => !specifier?.endsWith("d") || Number.isInteger(value))
      .map((value) => ({ at: scale(value), text: format(value) }));
  });

interface AxisProps {
  ticks: Tick[];
  /** Where the grid lines start and end. The numbers stand at the start. */
  from: number;
  to: number;
}

export const XAxis = ({ ticks, from, to }: AxisProps) => (
  <g className="x-axis" fill="var(--soft)" fontSize={11} textAnchor="middle">
    {ticks.map(({ at, text }) => (
      <g key={at}>
        <line x1={at} x2={at} y1={from} y2={to} stroke="var(--rule)" />
        <text x={at} y={from > to ? from + 15 : from - 6}>
          {text}
        </text>
      </g>
    ))}
  </g>
);

export const YAxis = ({ ticks, from, to }: AxisProps) => (
  <g className="y-axis" fill="var(--soft)" fontSize={11} textAnchor="end">
    {ticks.map(({ at, text }) => (
      <g key={at}>
        <line x1={from} x2={to} y1={at} y2={at} stroke="var(--rule)" />
        <text x={from - 6} y={at + 4}>
          {text}
        </text>
      </g>
    ))}
  </g>
);

/** It begins at the chart's left edge, or else ends at `right`. */
export const AxisName = ({ text, y, right }: { text: string; y: number; right?: number }) => (
  <text x={right} y={y} textAnchor={right === undefined ? undefined : "end"} fill="var(--soft)">
    {text}
  </text>
);

/** Under the ticks of an axis that runs along `bottom`. */
export const XAxisName = ({ lines, right, bottom }: { lines: string[]; right: number; bottom: number }) => (
  <Lines
    lines={lines}
    x={right}
    y={bottom + 22 + (LINE_HEIGHT * lines.length) / 2}
    textAnchor="end"
    fill="var(--soft)"
  />
);
