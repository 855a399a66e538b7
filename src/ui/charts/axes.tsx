import { cumsum, type ScaleContinuousNumeric } from "d3";
import type { SVGProps } from "react";
import { LINE_HEIGHT, textWidth } from "./text.ts";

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

/** Text that stays legible over lines and dots. The outline is drawn apart, since not every editor knows paint-order. */
export function Haloed({
  children,
  ...place
}: {
  x: number;
  y: number;
  children: string;
  fill?: string;
  fontWeight?: number;
  textAnchor?: "start" | "middle" | "end";
}) {
  return (
    <g pointerEvents="none">
      <text {...place} aria-hidden stroke="var(--paper)" strokeWidth={3} strokeLinejoin="round" opacity={0.85}>
        {children}
      </text>
      <text {...place}>{children}</text>
    </g>
  );
}

/** Lines of text whose middle is at `y`. */
export const Lines = ({ lines, x, y, ...style }: { lines: string[]; x: number; y: number } & SVGProps<SVGGElement>) => (
  <g {...style}>
    {lines.map((line, index) => (
      <text key={index} x={x} y={y + 4 + (index - (lines.length - 1) / 2) * LINE_HEIGHT}>
        {line}
      </text>
    ))}
  </g>
);

/** Where each row begins, and then where the last ends. A name of several lines makes its row taller. */
export const rowEdges = (names: string[][], top: number, step: number): number[] => [
  ...cumsum([top, ...names.map(({ length }) => step + Math.max(0, length - 1) * LINE_HEIGHT)]),
];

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
