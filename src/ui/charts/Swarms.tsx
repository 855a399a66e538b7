import { max, scaleLinear } from "d3";
import type { LinkProps } from "../link.ts";
import { ticksOf, XAxis, XAxisName } from "./axes.tsx";
import { Canvas, Lines, Mark } from "./marks.tsx";
import { LINE_HEIGHT, wrapped } from "./textWidth.ts";

export interface Swarm {
  name: string;
  mean: number;
  /** In ascending order. */
  dots: { value: number; hint: string; link: LinkProps }[];
}

const BAND = 76;
const COLOURS = ["var(--accent)", "var(--soft)"];

/** Each dot takes the free lane nearest the middle. Where none is free, it overlaps in the one that has most room. */
function lanesOf(positions: number[], spacing: number): number[] {
  const ends = Array.from({ length: 2 * Math.floor((BAND / spacing - 1) / 2) + 1 }, () => -Infinity);
  return positions.map((at) => {
    const free = ends.findIndex((end) => at - end >= spacing);
    const lane = free >= 0 ? free : ends.indexOf(Math.min(...ends));
    ends[lane] = at;
    return Math.ceil(lane / 2) * (lane % 2 ? -spacing : spacing);
  });
}

/** A band of dots for each group, on one scale from zero, with a line at its mean. */
export function Swarms({ width, swarms, axis }: { width: number; swarms: Swarm[]; axis: string }) {
  const highest = max(swarms, ({ dots }) => dots.at(-1)?.value) || 1;
  const x = scaleLinear([0, highest], [12, width - 14]).nice();
  const radius = swarms.some(({ dots }) => dots.length > 60) ? 2.5 : 4;
  const names = swarms.map(({ name }) => wrapped(name, width - 8));
  const headHeight = LINE_HEIGHT * Math.max(...names.map(({ length }) => length)) + 6;
  const bottom = swarms.length * (headHeight + BAND);
  const ticks = ticksOf(x, 50);
  const axisLines = wrapped(axis, width);
  return (
    <Canvas width={width} height={bottom + 26 + LINE_HEIGHT * axisLines.length}>
      <XAxis ticks={ticks} from={bottom} to={bottom - 1} />
      {swarms.map(({ mean, dots }, index) => {
        const top = index * (headHeight + BAND) + headHeight;
        const lanes = lanesOf(
          dots.map(({ value }) => x(value)),
          2 * radius + 1,
        );
        return (
          <g key={index}>
            <Lines lines={names[index]} x={0} y={top - headHeight / 2} fontWeight={600} />
            {ticks.map(({ at }) => (
              <line key={at} x1={at} x2={at} y1={top} y2={top + BAND} stroke="var(--rule)" />
            ))}
            <line x1={x(mean)} x2={x(mean)} y1={top} y2={top + BAND} stroke="var(--ink)" strokeWidth={1.5} />
            {dots.map(({ value, hint, link }, dot) => (
              <Mark key={dot} {...link} label={hint}>
                <circle cx={x(value)} cy={top + BAND / 2 + lanes[dot]} r={radius} fill={COLOURS[index]} opacity={0.8} />
              </Mark>
            ))}
          </g>
        );
      })}
      <XAxisName lines={axisLines} right={width} bottom={bottom} />
    </Canvas>
  );
}
