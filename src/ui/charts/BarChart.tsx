import { extent, scaleLinear } from "d3";
import type { LinkProps } from "../link.ts";
import { AxisName, ticksOf, XAxis } from "./axes.tsx";
import { Legend, legendHeight, shapePath, type Key } from "./Legend.tsx";
import { Canvas, Lines, Mark, plotBetween, rowEdges, SELECTED_TEXT } from "./marks.tsx";
import { useLines } from "./paper.ts";
import { clipped } from "./textWidth.ts";

interface BarItem {
  name: string;
  value: number;
  text: string;
  hint?: string;
  isSelected?: boolean;
  /** Its entry in the legend. */
  key?: Key;
  link: LinkProps;
}

interface Props {
  width: number;
  items: BarItem[];
  axis: string;
  specifier?: string;
  reference?: number;
  /** For values far from zero, whose bars would all look alike. */
  asDots?: boolean;
  keys?: Key[];
}

export function BarChart({ width, items, axis, specifier, reference, asDots, keys = [] }: Props) {
  const linesOf = useLines();
  const top = legendHeight(keys, width) + 40;
  const step = items.length <= 20 ? 24 : 17;
  const [left, right] = plotBetween(items, width, 0.46);
  const [low = 0, high = 1] = extent([...items.map(({ value }) => value), ...(asDots ? [] : [0, reference ?? 0])]);
  const margin = asDots ? (high - low) / 30 : 0;
  const x = scaleLinear([low - margin, high > low ? high : low + 1], [left + 4, right]);
  const names = items.map(({ name }) => linesOf(name, left - 8));
  const edges = rowEdges(names, top, step);
  const bottom = edges.at(-1)!;
  const ticks = ticksOf(x, 80, specifier);
  return (
    <Canvas width={width} height={bottom + 22} rows={edges}>
      <Legend keys={keys} width={width} />
      <AxisName right={width} y={top - 29} text={`${clipped(axis, width - 16)} →`} />
      <XAxis ticks={ticks} from={top - 2} to={bottom} />
      {items.length > 20 && <XAxis ticks={ticks} from={bottom} to={bottom - 1} />}
      {items.map(({ name, value, text, hint, isSelected, key, link }, index) => {
        const y = (edges[index] + edges[index + 1]) / 2;
        const fill = key?.fill ?? (isSelected ? "var(--accent)" : "var(--mark)");
        return (
          <Mark key={index} {...link} label={`${name}: ${text}`} hint={hint ?? name} isSelected={isSelected}>
            <rect className="screen-only hit" y={y - step / 2} width={width} height={step} />
            <Lines lines={names[index]} x={left - 4} y={y} textAnchor="end" {...(isSelected && SELECTED_TEXT)} />
            {asDots ? (
              <>
                <line x1={left + 4} x2={x(value)} y1={y} y2={y} stroke="var(--rule)" strokeDasharray="1 3" />
                <path transform={`translate(${x(value)} ${y})`} d={shapePath(key?.shape, 4.5)} fill={fill} />
              </>
            ) : (
              <rect
                x={x(Math.min(0, value))}
                y={y - 0.34 * step}
                width={Math.abs(x(value) - x(0))}
                height={0.68 * step}
                fill={fill}
              />
            )}
            {key?.shape && !asDots && (
              <path
                transform={`translate(${x(0) + (value < 0 ? -8 : 8)} ${y})`}
                d={shapePath(key.shape, 3.2)}
                fill="var(--paper)"
                stroke="var(--ink)"
                strokeWidth={0.6}
              />
            )}
            <text
              x={width - 2}
              y={y + 4}
              textAnchor="end"
              fontSize={11}
              fill={isSelected ? "var(--accent)" : "var(--soft)"}
            >
              {text}
            </text>
          </Mark>
        );
      })}
      {reference !== undefined && (
        <line
          x1={x(reference)}
          x2={x(reference)}
          y1={top - 2}
          y2={bottom}
          stroke="var(--ink)"
          strokeDasharray="4 3"
          pointerEvents="none"
        />
      )}
    </Canvas>
  );
}
