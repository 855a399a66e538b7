import { line, max, scaleLinear } from "d3";
import { thinBins } from "../../core/model/claims.ts";
import { whole } from "../../core/text/numbers.ts";
import { counted } from "../../core/text/counts.ts";
import type { LinkProps } from "../link.ts";
import { AxisName, ticksOf, YAxis } from "./axes.tsx";
import { Legend, legendHeight } from "./Legend.tsx";
import { Canvas, Mark } from "./marks.tsx";
import { clipped, widestOf } from "./textWidth.ts";

interface ColumnItem {
  name: string;
  tick: string;
  value: number | null;
  text: string;
  /** How many works or documents it rests on. */
  size: number;
  link: LinkProps;
}

interface Props {
  width: number;
  items: ColumnItem[];
  names: { x: string; y: string };
  specifier: string;
  unit: string;
  /** A second series, drawn as a line. */
  beside?: { name: string; values: number[] };
}

const [HEIGHT, BOTTOM, COUNTS_TOP, COUNTS_BOTTOM, LEFT] = [380, 262, 312, 356, 46];

/** Values over ordered bins, above the number of works or documents that each rests on. Thin bins are hollow. */
export function Columns({ width, items, names, specifier, unit, beside }: Props) {
  const keys = beside
    ? [
        { name: names.y, fill: "var(--mark)" },
        { name: `${beside.name} (line)`, fill: "var(--ink)" },
      ]
    : [];
  const top = legendHeight(keys, width) + 24;
  const step = (width - LEFT - 8) / items.length;
  const thin = thinBins(items.map(({ size }) => size));
  const tallest = max([...items.map(({ value }) => value ?? 0), ...(beside?.values ?? [])]) || 1;
  const y = scaleLinear([0, tallest], [BOTTOM, top]).nice(5);
  const counts = scaleLinear([0, max(items, ({ size }) => size)!], [COUNTS_BOTTOM, COUNTS_TOP]);
  const ticks = items.map(({ tick }) => tick);
  const every = Math.ceil((widestOf(ticks, 11) + 10) / step);
  const middle = (index: number): number => LEFT + (index + 0.5) * step;
  const half = Math.min(36, 0.42 * step);
  return (
    <Canvas width={width} height={HEIGHT}>
      <Legend keys={keys} width={width} />
      <AxisName y={top - 12} text={`↑ ${names.y}`} />
      <AxisName y={COUNTS_TOP - 10} text={`↑ ${unit === "work" ? "Works" : "Documents"} in each bin`} />
      <AxisName right={width} y={HEIGHT - 4} text={`${clipped(names.x, width - 20)} →`} />
      <YAxis ticks={ticksOf(y, 45, specifier)} from={LEFT} to={width - 8} />
      <YAxis
        ticks={counts.domain().map((count) => ({ at: counts(count), text: whole(count) }))}
        from={LEFT}
        to={width - 8}
      />
      {items.map(({ name, tick, value, text, size, link }, index) => {
        const hint = `${name}: ${text}, from ${counted(size, unit)}`;
        const column = (from: number, to: number) => ({
          x: middle(index) - half,
          width: 2 * half,
          y: to,
          height: from - to,
        });
        return (
          <Mark key={index} {...link} label={hint}>
            <rect className="screen-only hit" {...column(COUNTS_BOTTOM, top)} />
            <rect
              {...column(BOTTOM, y(value ?? 0))}
              {...(thin[index]
                ? { fill: "none", stroke: "var(--mark)" }
                : { fill: beside ? "var(--mark)" : "var(--accent)" })}
            />
            <rect {...column(COUNTS_BOTTOM, counts(size))} fill="var(--mark)" fillOpacity={0.55} />
            {index % every === 0 && middle(index) + (every * step) / 2 < width + 8 && (
              <text x={middle(index)} y={BOTTOM + 15} textAnchor="middle" fontSize={11} fill="var(--soft)">
                {tick}
              </text>
            )}
          </Mark>
        );
      })}
      {beside && (
        <path
          d={line<number>((_, index) => middle(index), y)(beside.values)!}
          fill="none"
          stroke="var(--ink)"
          strokeWidth={1.5}
          pointerEvents="none"
        />
      )}
    </Canvas>
  );
}
