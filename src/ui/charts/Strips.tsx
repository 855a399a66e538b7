import { extent, range, scaleLinear } from "d3";
import type { LinkProps } from "../link.ts";
import { Legend, legendHeight, type Key } from "./Legend.tsx";
import { Canvas } from "./marks.tsx";
import { clipped, textWidth } from "./textWidth.ts";

export interface Strip {
  name: string;
  text: string;
  /** One line of ticks for each, on one scale. */
  series: number[][];
  marked?: number;
  /** Under its two ends, or in place of a strip that has no values. */
  feet: [string, string];
  link: LinkProps;
}

const [LEAST_WIDTH, GAP] = [165, 26];

function Panel({ strip, width, colours }: { strip: Strip; width: number; colours: string[] }) {
  const { name, text, series, marked, feet, link } = strip;
  const [low = 0, high = 0] = extent(series.flat());
  const x = scaleLinear([low, high], [5, width - 5]);
  const foot = 33 + 13 * series.length;
  return (
    <a {...link}>
      <rect className="screen-only hit" x={-4} y={-2} width={width + 8} height={foot + 6} />
      <text y={12}>{clipped(name, width - textWidth(text) - 6)}</text>
      <text x={width} y={12} textAnchor="end" fontWeight={600}>
        {text}
      </text>
      {series.map((values, line) => (
        <path
          key={line}
          d={values.map((value) => `M${x(value).toFixed(1)} ${20 + 13 * line}v10`).join("")}
          stroke={colours[line]}
          strokeWidth={values.length > 200 ? 0.4 : 1}
        />
      ))}
      {marked !== undefined && (
        <circle cx={x(marked)} cy={25} r={5} fill="var(--accent)" stroke="var(--paper)" strokeWidth={1.5} />
      )}
      <g fontSize={10.5} fill="var(--soft)">
        <text y={foot - 1}>{clipped(feet[0], width, 10.5)}</text>
        <text x={width} y={foot - 1} textAnchor="end">
          {feet[1]}
        </text>
      </g>
    </a>
  );
}

/** A grid of small scales, each with a tick for every topic. */
export function Strips({ width, strips, keys = [] }: { width: number; strips: Strip[]; keys?: Key[] }) {
  const columns = Math.min(6, Math.max(1, Math.floor((width + GAP) / (LEAST_WIDTH + GAP))));
  const step = (width + GAP) / columns;
  const [top, rowHeight] = [legendHeight(keys, width) + 4, 47 + 13 * Math.max(1, keys.length)];
  const colours = keys.length > 0 ? keys.map(({ fill }) => fill) : ["var(--mark)"];
  const height = top + Math.ceil(strips.length / columns) * rowHeight - 8;
  return (
    <Canvas width={width} height={height} rows={[...range(top, height, rowHeight), height]}>
      <Legend keys={keys} width={width} />
      {strips.map((strip, index) => (
        <g
          key={strip.name}
          transform={`translate(${(index % columns) * step} ${top + Math.floor(index / columns) * rowHeight})`}
        >
          <Panel strip={strip} width={step - GAP} colours={colours} />
        </g>
      ))}
    </Canvas>
  );
}
